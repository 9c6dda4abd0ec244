package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.sdk.InvalidArgumentException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Records one transaction of a history. Times are microseconds since the history began.
 *
 * @param client the session that ran it, if that is known. A session's transactions never overlap,
 *     and one with an unknown ending may still take effect after the session's next has begun.
 * @param node the name of the node that it was sent to, if that is known
 * @param failed true if an error or a timeout ended it, and not a conflict or its own rollback
 * @param last whether this is a final read, begun after all the others had ended
 */
public record RecordedTransaction(
    long id,
    @Nullable Long client,
    @Nullable String node,
    Ending ending,
    @Nullable Boolean failed,
    boolean last,
    long start,
    long end,
    List<Access> steps) {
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

  /** Records a transaction that is not known to have failed. */
  public RecordedTransaction(
      long id,
      @Nullable Long client,
      @Nullable String node,
      Ending ending,
      boolean last,
      long start,
      long end,
      List<Access> steps) {
    this(id, client, node, ending, null, last, start, end, steps);
  }

  /** Records a transaction whose session and node are not known. */
  public RecordedTransaction(
      long id, Ending ending, boolean last, long start, long end, List<Access> steps) {
    this(id, null, null, ending, last, start, end, steps);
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

  Stream<WitnessText.Line> lines(Spelling spelling) {
    String fate =
        switch (ending) {
          case COMMITTED -> last ? "commit (the final read)" : "commit";
          case ABORTED -> "abort";
          case UNKNOWN -> "commit, with no answer";
        };
    return Stream.concat(
        steps.stream()
            .map(step -> new WitnessText.Line(step.at(), name(), describe(step, spelling))),
        Stream.of(new WitnessText.Line(end, name(), fate)));
  }

  private static String describe(Access step, Spelling spelling) {
    long[] read = step.read();
    String list = spelling.of(step.list());
    return read == null
        ? "append %s to list %s".formatted(spelling.of(requireNonNull(step.append())), list)
        : "read list %s: %s"
            .formatted(list, WitnessText.list(Arrays.stream(read).mapToObj(spelling::of).toList()));
  }

  /** Returns the transaction with only its steps on these lists. */
  RecordedTransaction on(Set<Long> lists) {
    List<Access> kept = steps.stream().filter(step -> lists.contains(step.list())).toList();
    return new RecordedTransaction(id, client, node, ending, failed, last, start, end, kept);
  }
}
