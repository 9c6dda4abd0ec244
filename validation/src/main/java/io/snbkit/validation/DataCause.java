package io.snbkit.validation;

import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import java.util.Collection;
import java.util.List;

/**
 * Says that the data explains a run's mismatches. Such a run fails, like any with a mismatch.
 *
 * @param explanation the cause, its evidence and the remedy, a line for each
 * @param lines the lines of the mismatches that it explains
 */
public record DataCause(Kind kind, String explanation, List<Long> lines) {
  /** Says how the data differs from what the expected answers were made on. */
  public enum Kind {
    ANOTHER_GRAPH,
    /** The backend shows no person and no message at all. */
    NO_GRAPH,
    /** The expected answers show updates that neither the backend nor the file has. */
    MISSING_UPDATES,
    /** The backend has updates that the expected answers do not show. */
    LATER_UPDATES,
    /** An update of the file is also in the graph's own files. */
    REPEATED_UPDATE,
    LIKES_TEN_SECONDS;

    /** Tells whether nearly every line would differ, so that a run stops before any update. */
    public boolean endsTheRun() {
      return this != REPEATED_UPDATE && this != LIKES_TEN_SECONDS;
    }

    /** Returns the stable name that reports use, such as {@code another-graph}. */
    public String id() {
      return EnumNames.id(this);
    }
  }

  public DataCause {
    lines = List.copyOf(lines);
  }

  public String inOneLine() {
    return Display.withoutControls(explanation.replace('\n', ' '));
  }

  /** Returns the same cause as that of these lines. */
  public DataCause withLines(Collection<Long> explained) {
    return new DataCause(kind, explanation, List.copyOf(explained));
  }
}
