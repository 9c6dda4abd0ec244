package io.snbkit.acid.internal.schedule;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Finding;
import io.snbkit.acid.internal.run.Interleaving;
import io.snbkit.acid.internal.run.SerialStore;
import io.snbkit.acid.internal.run.StaleReads;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.Subject;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.transaction.Observation;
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
import java.util.stream.Stream;

/** Runs one schedule until it shows its anomaly, or there is evidence that it was prevented. */
public final class ScheduleRunner {
  private static final int ATTEMPTS = 5;
  private static final int SERIAL_ATTEMPTS = 10;
  // A server may abort a transaction for no reason, just where it would have shown the anomaly.
  private static final int REPLAYS_AFTER_AN_ABORT = 2;
  private static final int GROWTH = 3;
  private static final long MIN_UNIT_MILLIS = 20;
  private static final long MAX_FIRST_UNIT_MILLIS = 250;
  private static final Duration MAX_UNIT = Duration.ofSeconds(4);

  private final Subject subject;
  private final Schedule schedule;
  private final Random random;

  private ScheduleRunner(Subject subject, Schedule schedule) {
    this.subject = subject;
    this.schedule = schedule;
    random = subject.random(schedule.name());
  }

  public static Finding run(Subject subject, Schedule schedule) {
    return new ScheduleRunner(subject, schedule).run();
  }

  private Finding run() {
    Optional<Finding> finding = Optional.empty();
    for (int attempt = 1; finding.isEmpty(); attempt++) {
      finding = runFromControl(attempt == SERIAL_ATTEMPTS);
    }
    return finding.get();
  }

  /** Empty if the serial control run was spoiled by something that need not happen again. */
  private Optional<Finding> runFromControl(boolean isLastAttempt) {
    Cast cast = Cast.draw(subject, random);
    List<Execution> setup = subject.create(cast.fixture());
    Map<Step, Observation> stored = subject.observe(Steps.probesFor(cast.fixture().stream()));
    if (new SerialStore(cast.fixture()).firstDifference(stored).isPresent()) {
      return Optional.of(
          schedule.equals(Schedules.COMMITS)
              ? Finding.anomaly(
                  schedule.anomaly(), Interleaving.of(List.of(), setup, stored, stored.keySet()))
              : Finding.inconclusive(
                  "the test's items were committed, and could not be read back"));
    }
    Script script = schedule.script().apply(cast);
    Trace serial = finish(cast, script, oneByOne(script));
    Optional<String> wrongAlone =
        Evidence.serialDifference(cast, serial)
            .map(difference -> "the transactions go wrong even one at a time: " + difference);
    boolean spoiled =
        serial.anyEnded(Execution.Ending.CONFLICT)
            || serial.anyEnded(Execution.Ending.UNKNOWN)
            || (subject.lags() && wrongAlone.isPresent());
    boolean isAlone = script.actors().size() == 1;
    Optional<Finding> anomaly = isAlone ? anomaly(cast, serial) : Optional.empty();
    if (anomaly.isPresent() || (spoiled && !isLastAttempt)) {
      return anomaly;
    }
    return Optional.of(
        isAlone
            ? wrongAlone
                .map(Finding::inconclusive)
                .orElse(Finding.prevented("", "a list, a node and an edge are as they should be"))
            : interleaved(unit(serial), wrongAlone));
  }

  private Trace oneByOne(Script script) {
    List<Execution> executions = new ArrayList<>();
    for (String actor : script.actors()) {
      if (subject.lags() && !executions.isEmpty()) {
        subject.catchUp();
      }
      executions.add(subject.executeAlone(actor, subject.program(script.stepsOf(actor))));
    }
    return new Trace(executions, Trace.Timing.PROVEN, Map.of(), Map.of());
  }

  private static Duration unit(Trace serial) {
    long slowest =
        serial.executions().stream().mapToLong(one -> one.end() - one.start()).max().orElse(0);
    long millis = 2 * TimeUnit.NANOSECONDS.toMillis(slowest);
    return Duration.ofMillis(Math.max(MIN_UNIT_MILLIS, Math.min(millis, MAX_FIRST_UNIT_MILLIS)));
  }

  private Finding interleaved(Duration firstUnit, Optional<String> wrongAlone) {
    Duration unit = firstUnit;
    Map<String, Long> presumedBefore = Map.of();
    String obstacle = "";
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Cast cast = Cast.draw(subject, random);
      Trace trace = attempt(cast, unit);
      Optional<Finding> decided =
          anomaly(cast, trace).or(() -> wrongAlone.map(Finding::inconclusive));
      if (decided.isPresent()) {
        return decided.get();
      }
      if (trace.anyEnded(Execution.Ending.UNKNOWN)) {
        obstacle = "a commit got no answer in every attempt";
        continue;
      }
      if (staleReads(cast, trace).missedFixture()) {
        obstacle = "a transaction's reads were older than the test's items in every attempt";
        continue;
      }
      if (trace.timing() == Trace.Timing.HASTY) {
        return Finding.inconclusive(
            "the backend cuts a program's pauses short, so nothing overlapped");
      }

      boolean presumed = trace.timing() == Trace.Timing.PRESUMED;
      if (trace.timing() == Trace.Timing.PROVEN
          || (presumed && trace.waitedLongerThan(presumedBefore))) {
        Finding weighed = weigh(cast, trace, unit);
        return weighed.outcome() == Outcome.PREVENTED && trace.anyEnded(Execution.Ending.CONFLICT)
            ? anomalyInReplays(unit).orElse(weighed)
            : weighed;
      }
      presumedBefore = presumed ? trace.waiting() : Map.of();
      obstacle = "the backend was too slow or uneven to keep the steps in order";
      unit = Collections.min(List.of(unit.multipliedBy(GROWTH), MAX_UNIT));
    }
    return Finding.inconclusive(obstacle);
  }

  private Trace attempt(Cast cast, Duration unit) {
    subject.create(cast.fixture());
    Script script = schedule.script().apply(cast);
    return finish(cast, script, play(script, unit));
  }

  private Optional<Finding> anomalyInReplays(Duration unit) {
    Optional<Finding> anomaly = Optional.empty();
    for (int replay = 0; replay < REPLAYS_AFTER_AN_ABORT && anomaly.isEmpty(); replay++) {
      Cast cast = Cast.draw(subject, random);
      anomaly = anomaly(cast, attempt(cast, unit));
    }
    return anomaly;
  }

  private static StaleReads staleReads(Cast cast, Trace trace) {
    return new StaleReads(cast.fixture(), trace.executions(), trace.after());
  }

  private Trace play(Script script, Duration unit) {
    return subject.oneShot
        ? SlottedRun.play(subject, script, unit)
        : SteppedRun.play(subject, script, unit);
  }

  private Trace finish(Cast cast, Script script, Trace trace) {
    trace.executions().forEach(Execution::requireNoError);
    Stream<Step> steps = script.moves.stream().map(Script.Move::step);
    Trace finished =
        trace.with(subject.observe(Steps.probesFor(Stream.concat(cast.fixture().stream(), steps))));
    subject.note(staleReads(cast, finished));
    return finished;
  }

  private Optional<Finding> anomaly(Cast cast, Trace trace) {
    if (trace.anyEnded(Execution.Ending.UNKNOWN)
        || staleReads(cast, trace).missedFixture()
        || !schedule.occurred().test(cast, trace)) {
      return Optional.empty();
    }
    List<Step> probes =
        Steps.probesFor(trace.executions().stream().flatMap(one -> one.program().steps().stream()));
    return Optional.of(
        Finding.anomaly(
            schedule.anomaly(),
            Interleaving.of(cast.fixture(), trace.executions(), trace.after(), probes)));
  }

  private Finding weigh(Cast cast, Trace trace, Duration unit) {
    if (!Evidence.finalStateFits(cast, trace)) {
      return Finding.inconclusive("what is stored afterwards does not match the commits");
    }
    if (!Evidence.readsAreReal(cast, trace)) {
      return Finding.inconclusive("a transaction read a value that nobody wrote");
    }
    boolean presumed = trace.timing() == Trace.Timing.PRESUMED;
    Trace apart = presumed || !trace.aWriterCommitted() ? onSeparateItems(unit) : trace;
    for (int again = 1; again < ATTEMPTS && isRefusedApart(trace, apart); again++) {
      apart = onSeparateItems(unit);
    }
    if (isRefusedApart(trace, apart)) {
      return Finding.inconclusive(
          "no writer committed, and concurrent transactions are refused even on unrelated items");
    }
    List<String> means = new ArrayList<>();
    if (presumed) {
      means.add(apart.timing() == Trace.Timing.PRESUMED ? "serial execution" : "presumed blocking");
    } else if (!trace.waiting().isEmpty()) {
      means.add("blocking");
    }
    if (trace.anyEnded(Execution.Ending.CONFLICT)) {
      means.add("abort");
    }
    return Finding.prevented(
        means.isEmpty() ? "snapshot" : String.join(" and ", means), fates(trace));
  }

  private static boolean isRefusedApart(Trace together, Trace apart) {
    return !together.aWriterCommitted() && apart.anyEnded(Execution.Ending.CONFLICT);
  }

  /** The same steps with nothing to conflict over, to tell locks from a general ban on overlap. */
  private Trace onSeparateItems(Duration unit) {
    Map<String, Script> own = new HashMap<>();
    Script shape = schedule.script().apply(Cast.draw(subject, random));
    for (String actor : shape.actors()) {
      Cast cast = Cast.draw(subject, random);
      subject.create(cast.fixture());
      own.put(actor, schedule.script().apply(cast));
    }
    Script apart = new Script();
    for (int i = 0; i < shape.moves.size(); i++) {
      apart.moves.add(requireNonNull(own.get(shape.moves.get(i).actor())).moves.get(i));
    }
    Trace trace = play(apart, unit);
    trace.executions().forEach(Execution::requireNoError);
    return trace;
  }

  private static String fates(Trace trace) {
    StringJoiner fates = new StringJoiner(", ");
    for (Execution execution : trace.executions()) {
      String ending =
          execution.ranToItsEnd() ? Names.id(execution.ending()).replace('-', ' ') : "was aborted";
      fates.add(
          execution.name()
              + (trace.waiting().containsKey(execution.name()) ? " waited and " : " ")
              + ending);
    }
    return fates.toString();
  }
}
