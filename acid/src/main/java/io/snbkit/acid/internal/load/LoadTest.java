package io.snbkit.acid.internal.load;

import io.snbkit.acid.internal.run.Finding;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** One of the specification's tests: it fills in a round, and says how to judge it. */
public record LoadTest(String name, Function<Round, Judge> plan) {
  public static final List<LoadTest> ALL =
      List.of(
          new LoadTest("Atomicity-C", AtomicityTests::commit),
          new LoadTest("Atomicity-RB", AtomicityTests::rollback),
          new LoadTest("G0", DirtyTests::dirtyWrite),
          new LoadTest("G1a", DirtyTests::abortedRead),
          new LoadTest("G1b", DirtyTests::intermediateRead),
          new LoadTest("G1c", DirtyTests::circularFlow),
          new LoadTest("IMP", RereadTests::item),
          new LoadTest("PMP", RereadTests::predicate),
          new LoadTest("OTV", RereadTests::vanishing),
          new LoadTest("FR", RereadTests::fractured),
          new LoadTest("LU", WriteConflictTests::lostUpdate),
          new LoadTest("WS", WriteConflictTests::writeSkew));

  /** Looks for the test's anomaly in what a round did. */
  @FunctionalInterface
  interface Judge {
    Optional<Finding> anomalyIn(RoundResult result);
  }
}
