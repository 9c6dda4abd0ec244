package io.snbkit.audit.check;

import io.snbkit.sdk.text.EnumNames;

/** The steps of a check, in the order in which they run. */
public enum CheckStep {
  EDGE_CASES,
  LOAD,
  VALIDATE,
  COMPARE,
  ACID,
  DURABILITY,
  BENCH;

  /** Returns the name on the command line and in the results, such as {@code edge-cases}. */
  @Override
  public String toString() {
    return EnumNames.id(this);
  }
}
