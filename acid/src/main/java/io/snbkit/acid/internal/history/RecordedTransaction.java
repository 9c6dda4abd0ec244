package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records one transaction of a history. Times are microseconds since the history began.
 *
 * @param last whether this is a final read, begun after all the others had ended
 */
public record RecordedTransaction(
    long id, Ending ending, boolean last, long start, long end, List<Access> steps) {
  /** Says what the client knows of the transaction's outcome. */
  public enum Ending {
    COMMITTED,
    ABORTED,
    UNKNOWN
  }

  /** A step either appends one element or reads the whole list. */
  @SuppressWarnings("ArrayRecordComponent") // A history has millions, and none is compared.
  public record Access(long list, @Nullable Long append, long @Nullable [] read, long at) {
    public Access {
      if ((append == null) == (read == null)) {
        throw new InvalidArgumentException("a step must have either append or read");
      }
    }
  }

  public RecordedTransaction {
    requireNonNull(ending, "ending");
    steps = List.copyOf(requireNonNull(steps, "steps"));
  }

  String name() {
    return "T" + id;
  }

  /** Tells whether the transaction counts towards the evidence that a verdict needs. */
  boolean isEvidence() {
    return ending == Ending.COMMITTED && !last && !steps.isEmpty();
  }

  boolean overlaps(RecordedTransaction other) {
    return start < other.end && other.start < end;
  }

  Stream<WitnessText.Line> lines() {
    String fate =
        switch (ending) {
          case COMMITTED -> last ? "commit (the final read)" : "commit";
          case ABORTED -> "abort";
          case UNKNOWN -> "commit, with no answer";
        };
    return Stream.concat(
        steps.stream().map(step -> new WitnessText.Line(step.at(), name(), describe(step))),
        Stream.of(new WitnessText.Line(end, name(), fate)));
  }

  private static String describe(Access step) {
    long[] read = step.read();
    return read == null
        ? "append %s to list %s".formatted(step.append(), step.list())
        : "read list %s: %s"
            .formatted(step.list(), WitnessText.list(Arrays.stream(read).boxed().toList()));
  }

  /** Returns the transaction with only its steps on one list. */
  RecordedTransaction on(long list) {
    return new RecordedTransaction(
        id, ending, last, start, end, steps.stream().filter(step -> step.list() == list).toList());
  }
}
