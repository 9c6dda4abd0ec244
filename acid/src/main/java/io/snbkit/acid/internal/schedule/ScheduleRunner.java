package io.snbkit.acid.internal.schedule;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.SerialStore;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.acid.internal.schedule.ScheduleTrace.Timing;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;

/**
 * Runs one schedule until it shows its anomaly, or there is evidence that it was prevented. On a
 * cluster it does so for each placement.
 */
public final class ScheduleRunner {
  static final Duration MAX_UNIT = Duration.ofSeconds(4);

  private static final int ATTEMPTS = 5;
  private static final int SERIAL_ATTEMPTS = 10;
  // A server may abort a transaction for no reason, just where it would have shown the anomaly.
  private static final int REPLAYS_AFTER_AN_ABORT = 2;
  private static final int GROWTH = 3;
  private static final long MIN_UNIT_MILLIS = 20;
  private static final long MAX_FIRST_UNIT_MILLIS = 250;
  // A race is repeated, and doubles its unit when that is too short, so it can start lower.
  private static final long MIN_RACE_UNIT_MILLIS = 5;
  private static final long MIN_RACE_PAUSE_MILLIS = 10;

  private final TestedBackend backend;
  private final Schedule schedule;
  private final Placement placement;
  private final Random random;

  private ScheduleRunner(
      TestedBackend backend, Schedule schedule, Placement placement, Random random) {
    this.backend = backend;
    this.schedule = schedule;
    this.placement = placement;
    this.random = random;
  }

  /** One anomaly decides, and otherwise every placement must have its evidence. */
  public static TestVerdict run(TestedBackend backend, Schedule schedule) {
    Random random = backend.random(schedule.name());
    Script shape = schedule.script().apply(ScheduleItems.draw(backend, backend.random("shape")));
    List<TestVerdict> verdicts = new ArrayList<>();
    for (Placement placement : Placement.all(backend, shape)) {
      if (placement.isUsable(backend)) {
        TestVerdict verdict = new ScheduleRunner(backend, schedule, placement, random).run();
        // A node that was left out halfway may have lacked the test's items.
        if (placement.isUsable(backend)) {
          if (verdict.outcome() == Outcome.ANOMALY) {
            return verdict;
          }
          verdicts.add(backend.isCluster() ? verdict.after(placement.describe()) : verdict);
        }
      }
    }
    TestVerdict last = verdicts.get(verdicts.size() - 1);
    return verdicts.stream()
        .filter(verdict -> verdict.outcome() != Outcome.PREVENTED)
        .findFirst()
        .orElse(verdicts.size() == 1 ? last : last.after(verdicts.size() + " placements, last "));
  }

  private TestVerdict run() {
    Optional<TestVerdict> verdict = Optional.empty();
    for (int attempt = 1; verdict.isEmpty(); attempt++) {
      verdict = runWithSerialControl(attempt == SERIAL_ATTEMPTS);
    }
    return verdict.get();
  }

  /** Returns nothing if the serial control run was spoiled by something that need not recur. */
  private Optional<TestVerdict> runWithSerialControl(boolean isLastAttempt) {
    ScheduleItems items = ScheduleItems.draw(backend, random);
    List<Execution> setup = backend.create(items.fixture());
    Map<Step, Observation> stored = backend.observe(Steps.queriesShowing(items.fixture().stream()));
    if (new SerialStore(items.fixture()).firstDifference(stored).isPresent()) {
      return Optional.of(
          schedule.equals(Schedules.COMMITS)
              ? TestVerdict.anomaly(
                  schedule.anomaly(), WitnessText.of(List.of(), setup, stored, stored.keySet()))
              : TestVerdict.inconclusive(
                  "the test's items were committed, and could not be read back"));
    }
    Script script = schedule.script().apply(items);
    ScheduleTrace serial = withFinalState(items, oneByOne(script));
    Optional<String> wrongAlone =
        SerialReplay.serialDifference(items, serial)
            .map(difference -> "the transactions go wrong even one at a time: " + difference);
    boolean spoiled =
        serial.anyEnded(Execution.Ending.CONFLICT)
            || serial.anyEnded(Execution.Ending.UNKNOWN)
            || (backend.lags() && wrongAlone.isPresent());
    boolean isAlone = script.actors().size() == 1;
    Optional<TestVerdict> anomaly = isAlone ? schedule.anomalyIn(items, serial) : Optional.empty();
    if (anomaly.isPresent() || (spoiled && !isLastAttempt)) {
      return anomaly;
    }
    if (script.commitsRace()) {
      Duration unit = unit(serial, backend.oneShot ? MIN_RACE_PAUSE_MILLIS : MIN_RACE_UNIT_MILLIS);
      TestVerdict raced = new RaceRunner(backend, schedule, placement, random, unit).run();
      return Optional.of(
          raced.outcome() == Outcome.ANOMALY
              ? raced
              : wrongAlone.map(TestVerdict::inconclusive).orElse(raced));
    }
    if (!isAlone) {
      return Optional.of(interleaved(unit(serial, MIN_UNIT_MILLIS), wrongAlone));
    }
    TestVerdict sound =
        TestVerdict.prevented("", "a list, a node and an edge are as they should be");
    return Optional.of(wrongAlone.map(TestVerdict::inconclusive).orElse(sound));
  }

  private ScheduleTrace oneByOne(Script script) {
    List<Execution> executions = new ArrayList<>();
    for (String actor : script.actors()) {
      if (!executions.isEmpty()) {
        backend.catchUpIfNeeded();
      }
      Program program = backend.program(script.stepsOf(actor));
      executions.add(backend.executeAlone(placement.of(actor), actor, program));
    }
    return new ScheduleTrace(executions, Timing.PROVEN, Map.of(), Map.of());
  }

  private static Duration unit(ScheduleTrace serial, long leastMillis) {
    long slowest =
        serial.executions().stream().mapToLong(one -> one.end() - one.start()).max().orElse(0);
    long millis = 2 * TimeUnit.NANOSECONDS.toMillis(slowest);
    return Duration.ofMillis(Math.max(leastMillis, Math.min(millis, MAX_FIRST_UNIT_MILLIS)));
  }

  private TestVerdict interleaved(Duration firstUnit, Optional<String> wrongAlone) {
    Duration unit = firstUnit;
    Map<String, Long> presumedBefore = Map.of();
    String obstacle = "";
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      ScheduleItems items = ScheduleItems.draw(backend, random);
      ScheduleTrace trace = attempt(items, unit);
      Optional<TestVerdict> decided =
          schedule.anomalyIn(items, trace).or(() -> wrongAlone.map(TestVerdict::inconclusive));
      if (decided.isPresent()) {
        return decided.get();
      }
      if (trace.anyEnded(Execution.Ending.UNKNOWN)) {
        obstacle = "a commit got no answer in every attempt";
        continue;
      }
      if (trace.staleReads(items).missedFixture()) {
        obstacle = "a transaction's reads were older than the test's items in every attempt";
        continue;
      }
      if (trace.timing() == Timing.PAUSES_CUT_SHORT) {
        return TestVerdict.inconclusive(
            "the backend cuts a program's pauses short, so nothing overlapped");
      }

      boolean presumed = trace.timing() == Timing.PRESUMED;
      if (trace.timing() == Timing.PROVEN || (presumed && trace.waitedLongerThan(presumedBefore))) {
        TestVerdict weighed = judgePrevention(items, trace, unit);
        return weighed.outcome() == Outcome.PREVENTED && trace.anyEnded(Execution.Ending.CONFLICT)
            ? anomalyInReplays(unit).orElse(weighed)
            : weighed;
      }
      presumedBefore = presumed ? trace.waiting() : Map.of();
      obstacle = "the backend was too slow or uneven to keep the steps in order";
      unit = Collections.min(List.of(unit.multipliedBy(GROWTH), MAX_UNIT));
    }
    return TestVerdict.inconclusive(obstacle);
  }

  private ScheduleTrace attempt(ScheduleItems items, Duration unit) {
    backend.create(items.fixture());
    return withFinalState(items, play(schedule.script().apply(items), unit));
  }

  private Optional<TestVerdict> anomalyInReplays(Duration unit) {
    Optional<TestVerdict> anomaly = Optional.empty();
    for (int replay = 0; replay < REPLAYS_AFTER_AN_ABORT && anomaly.isEmpty(); replay++) {
      ScheduleItems items = ScheduleItems.draw(backend, random);
      anomaly = schedule.anomalyIn(items, attempt(items, unit));
    }
    return anomaly;
  }

  private ScheduleTrace play(Script script, Duration unit) {
    return backend.oneShot
        ? SlottedRun.play(backend, script, placement, unit)
        : SteppedRun.play(backend, script, placement, unit);
  }

  private ScheduleTrace withFinalState(ScheduleItems items, ScheduleTrace trace) {
    trace.executions().forEach(Execution::requireNoError);
    ScheduleTrace finished = trace.with(backend.observe(schedule.queries(items)));
    backend.note(finished.staleReads(items));
    return finished;
  }

  private TestVerdict judgePrevention(ScheduleItems items, ScheduleTrace trace, Duration unit) {
    Optional<String> misfit = SerialReplay.misfit(items, trace);
    if (misfit.isPresent()) {
      return TestVerdict.inconclusive(misfit.get());
    }
    boolean presumed = trace.timing() == Timing.PRESUMED;
    ScheduleTrace apart = presumed || !trace.aWriterCommitted() ? onSeparateItems(unit) : trace;
    for (int again = 1; again < ATTEMPTS && isRefusedApart(trace, apart); again++) {
      apart = onSeparateItems(unit);
    }
    if (isRefusedApart(trace, apart)) {
      return TestVerdict.inconclusive(
          "no writer committed, and concurrent transactions are refused even on unrelated items");
    }
    List<String> means = new ArrayList<>();
    if (presumed) {
      boolean evenApart = apart.timing() == Timing.PRESUMED;
      means.add(evenApart ? "serial execution" : "presumed blocking");
    } else if (!trace.waiting().isEmpty()) {
      means.add("blocking");
    }
    if (trace.anyEnded(Execution.Ending.CONFLICT)) {
      means.add("abort");
    }
    return TestVerdict.prevented(
        means.isEmpty() ? "snapshot" : String.join(" and ", means), endings(trace));
  }

  private static boolean isRefusedApart(ScheduleTrace together, ScheduleTrace apart) {
    return !together.aWriterCommitted() && apart.anyEnded(Execution.Ending.CONFLICT);
  }

  /** Plays the steps with nothing to conflict over, to tell locks from a general ban on overlap. */
  private ScheduleTrace onSeparateItems(Duration unit) {
    Map<String, Script> own = new HashMap<>();
    Script shape = schedule.script().apply(ScheduleItems.draw(backend, random));
    for (String actor : shape.actors()) {
      ScheduleItems items = ScheduleItems.draw(backend, random);
      backend.create(items.fixture());
      own.put(actor, schedule.script().apply(items));
    }
    Script apart = new Script();
    for (int i = 0; i < shape.moves.size(); i++) {
      apart.moves.add(requireNonNull(own.get(shape.moves.get(i).actor())).moves.get(i));
    }
    ScheduleTrace trace = play(apart, unit);
    trace.executions().forEach(Execution::requireNoError);
    return trace;
  }

  private static String endings(ScheduleTrace trace) {
    StringJoiner endings = new StringJoiner(", ");
    for (Execution execution : trace.executions()) {
      String ending =
          execution.ranToItsEnd()
              ? EnumNames.id(execution.ending()).replace('-', ' ')
              : "was aborted";
      String waited = trace.waiting().containsKey(execution.name()) ? " waited and " : " ";
      endings.add(execution.name() + waited + ending);
    }
    return endings.toString();
  }
}
