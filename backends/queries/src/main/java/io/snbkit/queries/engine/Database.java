package io.snbkit.queries.engine;

import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;

/** A database that runs statements. It is thread-safe, and reaches nothing until it is called. */
public interface Database extends AutoCloseable {
  /** Returns the URL without its secrets, for messages. */
  String address();

  /** Returns a session in autocommit mode. While all are in use, this waits for one. */
  Session open();

  /** Tells whether every connection is in use, so that {@link #open} may have to wait. */
  default boolean isBusy() {
    return false;
  }

  /** Begins a transaction at the database's own isolation level. */
  Session begin();

  /** Begins a transaction of the ACID suite. With {@link Isolation#NONE}, each step commits. */
  Session begin(Isolation isolation, boolean readOnly);

  /** Asks the database about itself. The operations are left empty. */
  BackendInfo describe();

  /** Returns the isolation settings that {@link #begin} takes. */
  TransactionInfo transactionInfo();

  @Override
  void close();
}
