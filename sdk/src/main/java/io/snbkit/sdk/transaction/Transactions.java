package io.snbkit.sdk.transaction;

import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;

/**
 * A backend's transactions on {@link Item}s, which it keeps apart from all its other data.
 * Implement {@link #begin} or, for a system that has only stored procedures, {@link #execute}.
 * Implementations must be thread-safe.
 */
public interface Transactions {
  /**
   * Says what is offered.
   *
   * @throws NotImplementedException from a remote backend whose server has no transactions
   */
  TransactionInfo transactionInfo();

  /** Makes an empty place for the items, such as a table. Items of an earlier run go. */
  void setUp();

  /** Removes the items and their place. */
  void tearDown();

  /**
   * Begins a transaction on a connection of its own. It may wait for its turn.
   *
   * @param readOnly a promise that the transaction changes nothing, which may be ignored
   */
  default Transaction begin(Isolation isolation, boolean readOnly) {
    throw new NotImplementedException("this backend runs whole programs only");
  }

  /**
   * Runs the program as one transaction, once.
   *
   * @throws ConflictException if it was rolled back because of a concurrent transaction
   * @throws OutcomeUnknownException if it may or may not have committed
   */
  default Program.Result execute(Program program) {
    return program.runOn(begin(program.isolation(), program.readOnly()));
  }
}
