package io.snbkit.sdk.transaction;

import io.snbkit.sdk.text.EnumNames;

/**
 * What an engine is told when a transaction begins, from weakest to strongest. What it then
 * guarantees is for the suite to find out.
 */
public enum Isolation {
  /** Autocommit: every step takes effect at once, and a rollback undoes nothing. */
  NONE,
  READ_UNCOMMITTED,
  READ_COMMITTED,
  REPEATABLE_READ,
  SNAPSHOT,
  SERIALIZABLE;

  /** Returns the name on the command line and the wire, such as {@code read-committed}. */
  @Override
  public String toString() {
    return EnumNames.id(this);
  }
}
