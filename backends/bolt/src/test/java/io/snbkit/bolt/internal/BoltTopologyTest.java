package io.snbkit.bolt.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Topology;
import io.snbkit.testkit.Stubs;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.exceptions.ClientException;

class BoltTopologyTest {
  private static final List<Map<String, Object>> CLUSTER =
      List.of(
          row("neo4j", "a:7687", true),
          row("neo4j", "b:7687", false),
          row("neo4j", "c:7687", false),
          row("system", "a:7687", true),
          row("small", "b:7687", true));

  private static Map<String, Object> row(String name, String address, boolean writer) {
    return Map.of("name", name, "address", address, "writer", writer, "home", name.equals("neo4j"));
  }

  private static Topology of(String address, SessionConfig config, Supplier<List<?>> databases) {
    Session session =
        Stubs.of(
            Session.class,
            (method, arguments) ->
                Stubs.of(
                    Result.class,
                    (call, unused) ->
                        arguments.get(0).equals("SHOW DATABASES")
                            ? databases.get()
                            : List.of(Map.of("id", "7"))));
    Driver driver = Stubs.of(Driver.class, (method, arguments) -> session);
    return BoltTopology.of(new BoltSessions(address, driver, config), "Neo4j 5.26.0");
  }

  private static Topology at(String address) {
    return of(address, SessionConfig.defaultConfig(), () -> CLUSTER);
  }

  @Test
  void eachMemberNamesItselfAndTheSameCluster() {
    Topology writer = at("bolt://a:7687");
    Topology follower = at("bolt://b:7687");

    assertThat(writer.nodes()).isEqualTo(3);
    assertThat(writer.readOnly()).isFalse();
    assertThat(follower.readOnly()).isTrue();
    assertThat(writer.node()).isNotEmpty().isNotEqualTo(follower.node());
    assertThat(writer.cluster()).isNotEmpty().isEqualTo(follower.cluster());
  }

  @Test
  void routingOrAnUnknownAddressHidesTheNode() {
    assertThat(List.of(at("neo4j://a:7687"), at("bolt://proxy:7687")))
        .allMatch(topology -> topology.nodes() == 3 && topology.node().isEmpty());
  }

  @Test
  void aDatabaseOnOneServerOrARefusedQuestionIsASingleNode() {
    assertThat(of("bolt://b:7687", SessionConfig.forDatabase("small"), () -> CLUSTER))
        .isEqualTo(Topology.SINGLE);
    assertThat(
            of(
                "bolt://b:7687",
                SessionConfig.defaultConfig(),
                () -> {
                  throw new ClientException("Neo.ClientError.Statement.SyntaxError", "no");
                }))
        .isEqualTo(Topology.SINGLE);
  }
}
