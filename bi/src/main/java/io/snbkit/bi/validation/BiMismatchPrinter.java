package io.snbkit.bi.validation;

import io.snbkit.bi.validation.AnswerDifference.Kind;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Prints the first few mismatches of each variant, and of each way in which a line can be absent.
 */
public final class BiMismatchPrinter implements Consumer<BiMismatch> {
  private static final int PRINTED_OF_A_GROUP = 3;

  private final Consumer<String> out;
  private final Map<Enum<?>, Integer> seen = new HashMap<>();
  private long leftOut;

  public BiMismatchPrinter(Consumer<String> out) {
    this.out = out;
  }

  @Override
  public void accept(BiMismatch mismatch) {
    AnswerDifference difference = mismatch.difference();
    boolean wasAnswered = difference.row() > 0 || difference.kind() == Kind.ERROR;
    Enum<?> group = wasAnswered ? mismatch.variant() : difference.kind();
    if (seen.merge(group, 1, Integer::sum) <= PRINTED_OF_A_GROUP) {
      out.accept(mismatch.toString());
    } else {
      leftOut++;
    }
  }

  /** Ends the list, once the run is over. */
  public void finish() {
    if (leftOut > 0) {
      out.accept("... and " + leftOut + " more; --json FILE lists them all");
    }
    if (!seen.isEmpty()) {
      out.accept("");
    }
  }
}
