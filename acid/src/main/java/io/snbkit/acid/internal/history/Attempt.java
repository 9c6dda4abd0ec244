package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.Interleaving;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One transaction of a history. Times are microseconds since the history began.
 *
 * @param last whether it is a final read, begun after all the others had ended
 */
public record Attempt(
    long id, Ending ending, boolean last, long start, long end, List<Access> steps) {
  /** What the client knows of its fate. */
  public enum Ending {
    COMMITTED,
    ABORTED,
    UNKNOWN
  }

  /** Either an append of one element, or a read of the whole list. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and a history has millions.
  public record Access(long list, @Nullable Long append, long @Nullable [] read, long at) {
    public Access {
      if ((append == null) == (read == null)) {
        throw new InvalidArgumentException("a step must have either append or read");
      }
    }
  }

  public Attempt {
    requireNonNull(ending, "ending");
    steps = List.copyOf(requireNonNull(steps, "steps"));
  }

  String name() {
    return "T" + id;
  }

  /** Whether it counts towards the {@link EvidenceFloor}. */
  boolean isEvidence() {
    return ending == Ending.COMMITTED && !last && !steps.isEmpty();
  }

  boolean overlaps(Attempt other) {
    return start < other.end && other.start < end;
  }

  Stream<Interleaving.Line> lines() {
    String fate =
        switch (ending) {
          case COMMITTED -> last ? "commit (the final read)" : "commit";
          case ABORTED -> "abort";
          case UNKNOWN -> "commit, with no answer";
        };
    return Stream.concat(
        steps.stream().map(step -> new Interleaving.Line(step.at(), name(), describe(step))),
        Stream.of(new Interleaving.Line(end, name(), fate)));
  }

  private static String describe(Access step) {
    long[] read = step.read();
    return read == null
        ? "append %s to list %s".formatted(step.append(), step.list())
        : "read list %s: %s"
            .formatted(step.list(), Interleaving.list(Arrays.stream(read).boxed().toList()));
  }

  /** Only its steps on one list. */
  Attempt on(long list) {
    return new Attempt(
        id, ending, last, start, end, steps.stream().filter(step -> step.list() == list).toList());
  }
}
