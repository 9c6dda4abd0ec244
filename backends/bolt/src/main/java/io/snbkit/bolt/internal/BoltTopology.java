package io.snbkit.bolt.internal;

import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.identity.InstanceIds;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the servers that host a Neo4j database. The list of databases has a row for each. */
final class BoltTopology {
  private static final String KIND = "Neo4j cluster";

  private BoltTopology() {}

  static Topology of(BoltSessions sessions, String product) {
    if (!product.startsWith("Neo4j")) {
      return Topology.SINGLE;
    }
    Optional<String> database = sessions.config().database();
    List<Map<String, Object>> hosts =
        rows(sessions, "SHOW DATABASES").stream()
            .filter(
                row ->
                    database
                        .map(name -> name.equalsIgnoreCase(String.valueOf(row.get("name"))))
                        .orElse(Boolean.TRUE.equals(row.get("home"))))
            .toList();
    if (hosts.size() < 2) {
      return Topology.SINGLE;
    }
    // With neo4j: the driver chooses the server. An address that the cluster does not advertise
    // may lead to any of them.
    Optional<Map<String, Object>> own =
        hosts.stream()
            .filter(row -> sessions.address().startsWith("bolt"))
            .filter(row -> sessions.address().endsWith("//" + row.get("address")))
            .findFirst();
    return new Topology(
        KIND,
        hosts.size(),
        own.map(row -> InstanceIds.of(List.of(String.valueOf(row.get("address"))))).orElse(""),
        own.filter(BoltTopology::refusesWrites).isPresent(),
        rows(sessions, "CALL db.info() YIELD id").stream()
            .map(row -> InstanceIds.of(List.of(product, String.valueOf(row.get("id")))))
            .findFirst()
            .orElse(""));
  }

  /** Version 4 has only the role. */
  private static boolean refusesWrites(Map<String, Object> host) {
    return Boolean.FALSE.equals(host.get("writer"))
        || List.of("follower", "read_replica").contains(String.valueOf(host.get("role")));
  }

  /** Another product may go by Neo4j's name and lack the statement, or the user the right. */
  private static List<Map<String, Object>> rows(BoltSessions sessions, String cypher) {
    try {
      return sessions.call(session -> session.run(cypher).list(row -> row.asMap()));
    } catch (InternalException | UnauthenticatedException e) {
      return List.of();
    }
  }
}
