package io.snbkit.sdk.transaction;

import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.OutcomeUnknownException;
import java.util.List;

/**
 * One open transaction. Its methods are called one at a time, but not always by the same thread.
 *
 * <p>Each call must have finished in the database when it returns: no caching, no batching and no
 * retry. After any failure the caller calls {@link #rollback}, and nothing else.
 *
 * <p>Throw {@link ConflictException} only if a concurrent transaction has made this one fail and it
 * is certain not to commit: that counts as preventing an anomaly, and no other failure does. A
 * change to an item that does not exist is a {@link NotFoundException}.
 */
public interface Transaction {
  /** Adds an item with an empty list. The item is new, and the ends of an edge exist. */
  void create(Item item, long value);

  /** Returns the item's value and list, or {@link Observation#NOTHING}. */
  Observation read(Item item);

  /** Replaces the item's value. */
  void write(Item item, long value);

  /** Raises the item's value in one statement, without fetching it. */
  void add(Item item, long amount);

  /** Extends the item's list in one statement, without fetching it. */
  void append(Item item, long element);

  /** Returns the ids at the other ends of the node's edges, in any order. */
  List<Long> neighbours(Item node, Direction direction);

  /** Raises the value of every edge that ends at the node, in one statement, and counts them. */
  int addToEdges(Item node, long amount);

  /**
   * Returns when the changes are visible to later transactions.
   *
   * @throws OutcomeUnknownException if it may or may not have committed
   */
  void commit();

  /** Does nothing if the transaction has ended. */
  void rollback();

  /**
   * Tells whether the database says that this transaction is waiting for a lock right now. Unlike
   * the other methods, it is called while a step is running, and only if {@link
   * TransactionInfo#reportsWaits} is set.
   */
  default boolean isWaiting() {
    return false;
  }
}
