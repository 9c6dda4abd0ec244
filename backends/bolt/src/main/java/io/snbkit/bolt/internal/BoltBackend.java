package io.snbkit.bolt.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import java.util.List;
import java.util.Set;

/** A Neo4j database. It offers transactions, and none of the 29 operations. */
record BoltBackend(BoltSessions sessions) implements Backend, Transactions {
  private static final TransactionInfo INFO =
      new TransactionInfo(List.of(Isolation.NONE, Isolation.READ_COMMITTED), true, true);
  private static final String INDEX = "snbkit_acid_id";

  @Override
  public <R> R execute(Operation<R> operation) {
    throw new NotImplementedException(
        "a bolt: backend has transactions for 'snbkit acid', and no " + operation.type());
  }

  @Override
  public BackendInfo info() {
    return new BackendInfo(sessions.serverAgent().replace('/', ' '), Set.of());
  }

  @Override
  public TransactionInfo transactionInfo() {
    try {
      CypherTransaction.isWaiting(sessions, "");
      return INFO;
    } catch (InternalException e) {
      return new TransactionInfo(INFO.isolations(), true, false);
    }
  }

  @Override
  public void setUp() {
    deleteItems();
    run(
        "CREATE INDEX %s IF NOT EXISTS FOR (n:%s) ON (n.id)"
            .formatted(INDEX, CypherTransaction.LABEL));
    run("CALL db.awaitIndex('%s')".formatted(INDEX));
  }

  @Override
  public void tearDown() {
    deleteItems();
    run("DROP INDEX %s IF EXISTS".formatted(INDEX));
  }

  private void deleteItems() {
    run(
        "MATCH (n:%s) CALL { WITH n DETACH DELETE n } IN TRANSACTIONS"
            .formatted(CypherTransaction.LABEL));
  }

  private void run(String statement) {
    sessions.call(session -> session.run(statement).consume());
  }

  @Override
  public Transaction begin(Isolation isolation, boolean readOnly) {
    INFO.require(isolation);
    return new CypherTransaction(sessions, isolation);
  }

  @Override
  public void close() {
    sessions.close();
  }
}
