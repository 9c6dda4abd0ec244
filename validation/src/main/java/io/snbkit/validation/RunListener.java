package io.snbkit.validation;

import java.util.List;

/** Hears what a validation or a comparison finds, while it runs. */
public interface RunListener {
  /**
   * Takes each mismatch in the order of the lines, with all the rows of both sides. A known
   * difference that a later line could still rule out is named only in the result. A chosen line
   * that differs after an update which the backend did not apply comes here too, although the
   * result counts it as inconclusive. Those of {@link Validator#overlap} come after all others.
   */
  void mismatch(Mismatch mismatch, List<?> expectedRows, List<?> actualRows);

  /**
   * Hears that the data is a cause of mismatches. Those that it explains are then left to the
   * result, except for a shift of the likes in a run of chosen lines or up to the first mismatch.
   */
  default void cause(DataCause cause) {}

  /** Takes a remark, such as that a call has had no answer for seconds. Any thread may call it. */
  void notice(String text);
}
