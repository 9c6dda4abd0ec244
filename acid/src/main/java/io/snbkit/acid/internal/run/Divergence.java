package io.snbkit.acid.internal.run;

import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.transaction.Observation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares the final states of a cluster's nodes. Every model forbids that they stay different. */
public final class Divergence {
  public static final String NAME = "divergence";

  private @Nullable TestVerdict found;
  private long agreements;

  /**
   * Reads until the nodes agree or the time is up, since a node may apply commits out of order. The
   * time counts from the first difference, and only a reading that begins after it decides, so that
   * slow reads do not use it up.
   *
   * @param read returns the same reads as each node has answered them
   * @return the last answers
   */
  List<List<Execution>> compare(Supplier<List<List<Execution>>> read, Duration patience) {
    Deadline deadline = null;
    for (int tries = 0; ; tries++) {
      boolean isLastTry = deadline != null && deadline.hasPassed();
      List<List<Execution>> byNode = read.get();
      Optional<List<String>> witness = firstDifference(byNode);
      if (witness.isEmpty()) {
        agreements += byNode.size() > 1 ? 1 : 0;
        return byNode;
      }
      if (found == null && isLastTry) {
        found =
            TestVerdict.anomaly(
                "the nodes still differ %s s after the last commit has reached them all"
                    .formatted(patience.toSeconds()),
                witness.get());
      }
      if (found != null) {
        return byNode;
      }
      deadline = deadline == null ? Deadline.after(patience) : deadline;
      ReadBack.pause(tries);
    }
  }

  private static Optional<List<String>> firstDifference(List<List<Execution>> byNode) {
    List<List<Execution.Event>> answers =
        byNode.stream()
            .map(reads -> reads.stream().flatMap(Execution::observing).toList())
            .toList();
    for (int position = 0; position < answers.get(0).size(); position++) {
      int at = position;
      List<Observation> seen = answers.stream().map(own -> own.get(at).seen()).toList();
      if (seen.stream().distinct().count() > 1) {
        return Optional.of(
            IntStream.range(0, seen.size())
                .mapToObj(
                    node ->
                        "on %s  %s"
                            .formatted(
                                byNode.get(node).get(0).node(),
                                WitnessText.describe(
                                    answers.get(node).get(at).step(), seen.get(node))))
                .toList());
      }
    }
    return Optional.empty();
  }

  /** Returns the verdict on the comparisons since the last call. */
  TestVerdict takeVerdict() {
    TestVerdict verdict = found;
    if (verdict == null) {
      verdict =
          agreements == 0
              ? TestVerdict.inconclusive("no final state could be read on two nodes")
              : TestVerdict.prevented("", "the nodes agreed on each final state");
    }
    found = null;
    agreements = 0;
    return verdict;
  }
}
