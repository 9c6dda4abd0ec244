package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.Model;
import io.snbkit.sdk.transaction.Isolation;

/** Holds what a history's file says of the run that made it. */
public record SavedRun(
    String backend, Isolation isolation, boolean oneShot, Model claim, long seed) {
  public SavedRun {
    requireNonNull(backend, "backend");
    requireNonNull(isolation, "isolation");
    requireNonNull(claim, "claim");
  }
}
