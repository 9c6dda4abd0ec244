package io.snbkit.acid.internal.specification;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.SerialStore;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.transaction.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs one of the specification's tests, and weighs the evidence of each round. */
public final class SpecificationRunner {
  private static final int ROUNDS_FOR_EVIDENCE = 4;

  private static final int MIN_OVERLAPS = 8;

  private final TestedBackend backend;
  private final SpecificationTest test;
  private final Random random;
  private long committed;
  private long aborted;
  private long overlaps;

  private SpecificationRunner(TestedBackend backend, SpecificationTest test) {
    this.backend = backend;
    this.test = test;
    random = backend.random(test.name());
  }

  /** One anomaly decides, and otherwise every repeat must have its evidence. */
  public static TestVerdict run(TestedBackend backend, SpecificationTest test, int repeats) {
    SpecificationRunner runner = new SpecificationRunner(backend, test);
    List<TestVerdict> anomalies = new ArrayList<>();
    List<TestVerdict> doubts = new ArrayList<>();
    for (int repeat = 0; repeat < repeats; repeat++) {
      try {
        Optional<TestVerdict> found = runner.runOnce();
        found.ifPresent(one -> (one.outcome() == Outcome.ANOMALY ? anomalies : doubts).add(one));
      } catch (SnbException e) {
        if (anomalies.isEmpty()) {
          throw e;
        }
        // A later error takes nothing away from an anomaly.
        return anomalies.get(0);
      }
    }
    List<TestVerdict> worst = anomalies.isEmpty() ? doubts : anomalies;
    if (worst.isEmpty()) {
      String counts =
          "%s committed, %s aborted, %s overlaps"
              .formatted(runner.committed, runner.aborted, runner.overlaps);
      return TestVerdict.prevented("", counts + inRuns(repeats, repeats));
    }
    TestVerdict first = worst.get(0);
    return new TestVerdict(
        first.outcome(), "", first.detail() + inRuns(worst.size(), repeats), first.witness());
  }

  private static String inRuns(int count, int repeats) {
    return repeats == 1 ? "" : " (%s of %s runs)".formatted(count, repeats);
  }

  /** Returns nothing if the anomaly was prevented. A round with too little evidence is repeated. */
  private Optional<TestVerdict> runOnce() {
    Optional<String> lack = Optional.empty();
    for (int attempt = 0; attempt < ROUNDS_FOR_EVIDENCE; attempt++) {
      RoundPlan round = new RoundPlan(backend, random, attempt);
      SpecificationTest.Judge judge = test.plan().apply(round);
      RoundResult result = play(round);
      StaleReads stale = new StaleReads(result.fixture(), result.executions(), result.after());
      backend.note(stale);
      if (stale.missedFixture()) {
        lack = Optional.of("a transaction's reads were older than the test's items in every round");
        continue;
      }
      Optional<TestVerdict> anomaly = judge.anomalyIn(result);
      if (anomaly.isPresent()) {
        return anomaly;
      }
      // More rounds cannot make up for a wrong final state.
      if (CommitEffects.mismatch(result).isPresent()) {
        return Optional.of(
            TestVerdict.inconclusive("what is stored afterwards does not match the commits"));
      }
      long pairs = result.overlaps();
      lack = lackOfEvidence(result, pairs);
      if (lack.isEmpty()) {
        committed += result.committed().count();
        aborted += result.executions().stream().filter(one -> !one.ranToItsEnd()).count();
        overlaps += pairs;
        break;
      }
    }
    return lack.map(TestVerdict::inconclusive);
  }

  private RoundResult play(RoundPlan round) {
    backend.create(round.fixture);
    List<Execution> executions = new ArrayList<>();
    // The first writer runs alone, so readers have an effect to see even if they starve the rest.
    executions.add(backend.executeAlone("T1", round.programs.get(0)).requireNoError());
    backend.catchUpIfNeeded();
    backend.workers.runAll(
        IntStream.range(1, round.programs.size()).boxed(),
        i -> backend.execute("T" + (i + 1), round.programs.get(i)),
        execution -> executions.add(execution.requireNoError()));
    Stream<Step> steps = round.programs.stream().flatMap(program -> program.steps().stream());
    List<Step> queries = Steps.queriesShowing(Stream.concat(round.fixture.stream(), steps));
    return new RoundResult(round.fixture, executions, backend.observe(queries));
  }

  private static Optional<String> lackOfEvidence(RoundResult result, long overlaps) {
    if (result.hasUnknownCommit()) {
      return Optional.of("a commit got no answer in every round");
    }
    for (Step.Action ending :
        List.of(Step.Action.COMMIT, Step.Action.ROLLBACK, Step.Action.ROLLBACK_IF_BELOW)) {
      List<Execution> writers =
          result.having(step -> step.action() == ending).filter(one -> !one.readOnly()).toList();
      if (!writers.isEmpty()
          && writers.stream()
              .noneMatch(one -> endedBy(one, ending) && result.overlappedOthers(one))) {
        return Optional.of(
            "no writer that ran beside another transaction got as far as its "
                + (ending == Step.Action.COMMIT ? "commit" : "rollback"));
      }
    }
    if (overlaps < MIN_OVERLAPS) {
      return Optional.of("too few transactions overlapped");
    }
    return lackOfReads(result);
  }

  private static boolean endedBy(Execution execution, Step.Action action) {
    return execution.ranToItsEnd()
        && execution.events().get(execution.events().size() - 1).step().action() == action;
  }

  private static Optional<String> lackOfReads(RoundResult result) {
    if (!result.hasReaders()) {
      return Optional.empty();
    }
    List<Execution.Event> reads =
        result.committed().filter(Execution::readOnly).flatMap(Execution::observing).toList();
    if (reads.isEmpty() || !reads.stream().allMatch(event -> event.seen().found())) {
      return Optional.of("no reader committed, or one did not find its item");
    }
    SerialStore before = new SerialStore(result.fixture());
    boolean changed = result.committed().anyMatch(one -> !one.readOnly());
    boolean sawChange =
        reads.stream().anyMatch(event -> !event.seen().equals(before.apply(event.step())));
    if (changed == sawChange) {
      return Optional.empty();
    }
    return Optional.of(
        changed ? "no reader saw any writer's effect" : "a reader saw a value that nobody wrote");
  }
}
