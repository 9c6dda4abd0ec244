package io.snbkit.acid.internal.run;

import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;

/** Adds a node's label to a text. The only node of a run has an empty label, which adds nothing. */
public final class NodeNames {
  private NodeNames() {}

  /** Returns a text such as "A on n2". */
  public static String on(String actor, String label) {
    return label.isEmpty() ? actor : actor + " on " + label;
  }

  /** Returns a failure of the same kind that says where it happened. */
  public static SnbException at(String label, RuntimeException thrown) {
    SnbException failure = Failures.asReported(thrown);
    return label.isEmpty() || Thread.currentThread().isInterrupted()
        ? failure
        : failure.code().exception("node %s: %s".formatted(label, failure.getMessage()), failure);
  }
}
