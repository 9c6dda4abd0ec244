package io.snbkit.acid.internal.schedule;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.schedule.ScheduleTrace.Timing;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Repeats a schedule whose commits go out at one moment. A database that checks each commit only
 * against those that it has already heard of passes the fixed order, and fails here.
 */
final class RaceRunner {
  /** Bounds the races of one placement. {@code least} holds however long they take. */
  private record Effort(int least, int most, Duration time) {}

  private static final Effort ON_ONE_NODE = new Effort(1, 20, Duration.ofMillis(30));
  private static final Effort ACROSS_NODES = new Effort(10, 100, Duration.ofSeconds(1));

  // This many races share one set-up and one final read.
  private static final int BATCH = 5;
  private static final int TRIES_FOR_EVIDENCE = 12;
  private static final int RACES_AFTER_AN_ABORT = 3;
  // Each of these waits must be much longer than the one before, which mere slowness would not be.
  private static final int PRESUMED_WAITS = 3;

  private final TestedBackend backend;
  private final Schedule schedule;
  private final Placement placement;
  private final Random random;
  private final Effort effort;
  private final Deadline deadline;
  private Duration unit;
  private int races;
  private int overlaps;
  private int aborts;
  private int confirmedWaits;
  private int presumedWaits;
  private int growingWaits;
  private long lastWait;

  RaceRunner(
      TestedBackend backend, Schedule schedule, Placement placement, Random random, Duration unit) {
    this.backend = backend;
    this.schedule = schedule;
    this.placement = placement;
    this.random = random;
    this.unit = unit;
    effort = placement.spansNodes() ? ACROSS_NODES : ON_ONE_NODE;
    deadline = Deadline.after(effort.time());
  }

  TestVerdict run() {
    Optional<TestVerdict> decided = Optional.empty();
    while (decided.isEmpty() && needsRace() && placement.isUsable(backend)) {
      decided = runBatch();
    }
    return decided.orElseGet(this::evidence);
  }

  private boolean needsRace() {
    if (!hasEvidence()) {
      return races < TRIES_FOR_EVIDENCE;
    }
    return growingWaits < PRESUMED_WAITS
        && races < effort.most()
        && (races < effort.least() || mayBeChance() || !deadline.hasPassed());
  }

  /**
   * A server may abort for no reason, so a few more races follow. They are left out where they
   * could be slow: after a wait, and for programs, which may run into a deadlock.
   */
  private boolean mayBeChance() {
    return races < RACES_AFTER_AN_ABORT && confirmedWaits + presumedWaits == 0 && !backend.oneShot;
  }

  private boolean hasEvidence() {
    return overlaps + aborts + confirmedWaits > 0 || growingWaits >= PRESUMED_WAITS;
  }

  /** Returns an anomaly, or a doubt that further races cannot remove. */
  private Optional<TestVerdict> runBatch() {
    List<ScheduleItems> drawn =
        Stream.generate(() -> ScheduleItems.draw(backend, random)).limit(BATCH).toList();
    backend.create(drawn.stream().flatMap(items -> items.fixture().stream()).toList());
    Map<ScheduleItems, ScheduleTrace> played = new LinkedHashMap<>();
    for (int i = 0; i < BATCH && needsRace(); i++) {
      played.put(drawn.get(i), race(drawn.get(i)));
    }
    Map<Step, Observation> stored =
        backend.observe(
            played.keySet().stream().flatMap(items -> schedule.queries(items).stream()).toList());
    Optional<TestVerdict> doubt = Optional.empty();
    for (Map.Entry<ScheduleItems, ScheduleTrace> race : played.entrySet()) {
      ScheduleItems items = race.getKey();
      Map<Step, Observation> own = new LinkedHashMap<>(stored);
      own.keySet().retainAll(schedule.queries(items));
      ScheduleTrace trace = race.getValue().with(own);
      backend.note(trace.staleReads(items));
      Optional<TestVerdict> anomaly = schedule.anomalyIn(items, trace);
      if (anomaly.isPresent()) {
        return anomaly;
      }
      if (doubt.isEmpty() && trace.canBeJudged(items)) {
        doubt = SerialReplay.misfit(items, trace).map(TestVerdict::inconclusive);
      }
    }
    return doubt;
  }

  private ScheduleTrace race(ScheduleItems items) {
    Script script = schedule.script().apply(items);
    ScheduleTrace trace =
        backend.oneShot
            ? ProgramRace.play(backend, script, placement, unit)
            : SteppedRun.play(backend, script, placement, unit);
    trace.executions().forEach(Execution::requireNoError);
    races++;
    if (!trace.anyEnded(Execution.Ending.UNKNOWN) && !trace.missedAnItem()) {
      count(trace);
    }
    if (trace.timing() == Timing.PRESUMED || trace.timing() == Timing.SLOW) {
      unit = Collections.min(List.of(unit.multipliedBy(2), ScheduleRunner.MAX_UNIT));
    }
    return trace;
  }

  private void count(ScheduleTrace trace) {
    overlaps += !backend.oneShot && trace.waiting().isEmpty() && trace.commitsOverlapped() ? 1 : 0;
    aborts += trace.anyEnded(Execution.Ending.CONFLICT) ? 1 : 0;
    confirmedWaits += trace.timing() == Timing.PROVEN && !trace.waiting().isEmpty() ? 1 : 0;
    if (trace.timing() == Timing.PRESUMED) {
      long wait = Collections.max(trace.waiting().values());
      // A wait cannot grow beyond the longest timeout.
      boolean hasGrown =
          wait > ScheduleTrace.LONGER * lastWait || wait >= SteppedRun.MAX_TIMEOUT.toNanos();
      presumedWaits++;
      growingWaits = hasGrown ? growingWaits + 1 : 1;
      lastWait = wait;
    }
  }

  private TestVerdict evidence() {
    if (!hasEvidence()) {
      return TestVerdict.inconclusive(
          "in no race did the commits overlap, or a transaction wait or get aborted");
    }
    List<String> means = new ArrayList<>();
    if (confirmedWaits > 0) {
      means.add("blocking");
    } else if (growingWaits >= PRESUMED_WAITS) {
      means.add("presumed blocking");
    }
    if (aborts > 0) {
      means.add("abort");
    }
    String counts =
        "%s: %s with an abort, %s with a wait"
            .formatted(
                races == 1 ? "1 race" : races + " races", aborts, confirmedWaits + presumedWaits);
    return TestVerdict.prevented(
        means.isEmpty() ? "snapshot" : String.join(" and ", means),
        backend.oneShot ? counts : counts + ", %s with overlapping commits".formatted(overlaps));
  }
}
