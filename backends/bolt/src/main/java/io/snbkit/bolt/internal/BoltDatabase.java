package io.snbkit.bolt.internal;

import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.Session;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.util.List;
import java.util.Set;

/** A database that speaks Bolt and Cypher, as Neo4j does. */
record BoltDatabase(BoltSessions sessions) implements Database {
  private static final TransactionInfo INFO =
      new TransactionInfo(List.of(Isolation.NONE, Isolation.READ_COMMITTED), true, true);

  @Override
  public String address() {
    return sessions.address();
  }

  @Override
  public Session open() {
    return BoltSession.plain(sessions);
  }

  @Override
  public Session begin() {
    return BoltSession.plain(sessions).begin();
  }

  /** Bolt has no word for a level, so a project's own setting only names what the server does. */
  @Override
  public Session begin(Isolation isolation, boolean readOnly) {
    BoltSession session = BoltSession.limited(sessions);
    return isolation == Isolation.NONE ? session : session.begin();
  }

  @Override
  public BackendInfo describe() {
    return sessions.promptly(this::ask);
  }

  private BackendInfo ask() {
    String agent = sessions.call(session -> session.run("RETURN 1").consume().server().agent());
    String name = agent.replace('/', ' ');
    String place = address() + "/" + sessions.config().database().orElse("");
    return new BackendInfo(name, Set.of())
        .withInstance(InstanceIds.at(name, List.of(place)))
        .withTopology(BoltTopology.of(sessions, name));
  }

  @Override
  public TransactionInfo transactionInfo() {
    try {
      BoltSession.isWaiting(sessions, "");
      return INFO;
    } catch (InternalException e) {
      return new TransactionInfo(INFO.isolations(), true, false);
    }
  }

  @Override
  public void close() {
    sessions.close();
  }
}
