package io.snbkit.acid.internal.specification;

import io.snbkit.acid.internal.run.TestVerdict;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Defines one of the specification's tests, which plans a round and says how to judge it. */
public record SpecificationTest(String name, Function<RoundPlan, Judge> plan) {
  public static final List<SpecificationTest> ALL =
      List.of(
          new SpecificationTest("Atomicity-C", AtomicityTests::commit),
          new SpecificationTest("Atomicity-RB", AtomicityTests::rollback),
          new SpecificationTest("G0", UncommittedDataTests::dirtyWrite),
          new SpecificationTest("G1a", UncommittedDataTests::abortedRead),
          new SpecificationTest("G1b", UncommittedDataTests::intermediateRead),
          new SpecificationTest("G1c", UncommittedDataTests::circularFlow),
          new SpecificationTest("IMP", RereadTests::item),
          new SpecificationTest("PMP", RereadTests::predicate),
          new SpecificationTest("OTV", RereadTests::vanishing),
          new SpecificationTest("FR", RereadTests::fractured),
          new SpecificationTest("LU", WriteConflictTests::lostUpdate),
          new SpecificationTest("WS", WriteConflictTests::writeSkew));

  /** Looks for the test's anomaly in what a round did. */
  @FunctionalInterface
  interface Judge {
    Optional<TestVerdict> anomalyIn(RoundResult result);
  }
}
