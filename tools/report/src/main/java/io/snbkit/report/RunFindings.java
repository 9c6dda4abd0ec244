package io.snbkit.report;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.conversion.StreamPartitioner;
import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.results.MixMark;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.RunFinding.Topic;
import io.snbkit.report.rules.Rule;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.OperationType.Kind;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains a run: where it was late, what kept its threads busy, and what to change. */
final class RunFindings {
  private static final int FEWEST_FOR_A_SHARE = 20;
  private static final int TYPES_NAMED = 3;
  private static final double SATURATED = 0.6;
  private static final double IDLE = 0.25;
  private static final double USUAL_DIFFERENCE = 0.02;

  private final BenchmarkRun run;
  private final Phase measured;
  private final List<RunFinding> findings = new ArrayList<>();

  private RunFindings(BenchmarkRun run) {
    this.run = run;
    measured = run.measured();
  }

  static List<RunFinding> of(BenchmarkRun run) {
    RunFindings all = new RunFindings(run);
    run.measured().source().notes().forEach(note -> all.add(Topic.FILES, note));
    if (!run.measured().hasLog()) {
      all.add(
          Topic.FILES,
          "The log is missing, so the figures are those of results.json, and could not be checked."
              + " That file has no delays and nothing over time.");
    }
    if (run.measured().total() > 0) {
      all.explain();
    }
    return all.findings;
  }

  private void add(Topic topic, String message) {
    findings.add(new RunFinding(topic, message));
  }

  private void suggest(String change) {
    add(Topic.SETTING, change);
  }

  private void explain() {
    Rule mix = new MixRules(run).proportions();
    // The advice on lateness is about the benchmark's schedule, which a custom mix does not have.
    boolean hasSchedule = run.hasDelays() && run.customMix().isEmpty();
    if (run.customMix().isPresent()) {
      add(Topic.MIX, MixMark.NOTICE);
    } else if (mix.status() == Rule.Status.FAIL) {
      add(Topic.MIX, "The mix is wrong: " + mix.found() + ".");
    }
    if (hasSchedule) {
      hiddenLateness();
    }
    ThreadUsage readers = usage("read", run.readers(), Kind.COMPLEX_READ, Kind.SHORT_READ);
    ThreadUsage writers = usage("write", run.writers(), Kind.UPDATE);
    Stream.of(readers, writers).filter(threads -> threads.busy() > 0).forEach(this::occupancy);
    if (hasSchedule) {
      advise(readers, writers);
    }
    if (measured.unit().compareTo(TimeUnit.MICROSECONDS) > 0
        && measured.operations().values().stream().anyMatch(own -> own.service().p50() == 0)) {
      suggest(
          "Set time_unit=MICROSECONDS. The results show most calls of some types as 0, so their"
              + " times here are too low.");
    }
    long configured = run.configuredOperations().orElse(measured.total());
    if (run.customMix().isEmpty()
        && Math.abs(configured - measured.total()) > USUAL_DIFFERENCE * configured) {
      add(
          Topic.TOTAL,
          "%s operations ran, where operation_count is %s. That count includes short reads, whose number depends on chance and on the ids that earlier reads return; a large gap means empty answers or an abort."
              .formatted(Figures.count(measured.total()), Figures.count(configured)));
    }
  }

  private void hiddenLateness() {
    if (!measured.isOnTime()) {
      return;
    }
    List<String> late = new ArrayList<>();
    for (OperationType type : measured.operations().keySet()) {
      long count = measured.count(type);
      long missed = requireNonNull(measured.operations().get(type)).late();
      if (!AuditLimits.isOnTime(missed, count) && (count >= FEWEST_FOR_A_SHARE || missed > 1)) {
        late.add(type + " " + Figures.shareRoundedUp(missed, count));
      }
    }
    if (!late.isEmpty()) {
      add(
          Topic.HIDDEN_LATENESS,
          "The total is %s on time, but more than 5%% of these types were late: %s. Short reads are due when the read before them ends, so they are almost never late and hide the others."
              .formatted(measured.onTimeText(), String.join(", ", late)));
    }
    if (!measured.staysOnTime()) {
      add(
          Topic.FALLING_BEHIND,
          "A queue had built up by the end, so a longer run at this ratio is likely to be late: %s."
              .formatted(measured.timeline().describeQueues()));
    }
  }

  private void occupancy(ThreadUsage threads) {
    String types =
        threads.types().stream()
            .filter(type -> measured.busyThreads(type) > 0)
            .sorted(Comparator.comparingDouble(measured::busyThreads).reversed())
            .limit(TYPES_NAMED)
            .map(type -> type + " " + Figures.percent(measured.busyThreads(type) / threads.busy()))
            .collect(Collectors.joining(", "));
    add(Topic.THREADS, threads.describe() + ". The largest parts of that went to " + types + ".");
  }

  private boolean isLate(Kind kind) {
    return !AuditLimits.isOnTime(measured.late(kind), measured.count(kind))
        || measured.timeline().fallsBehind(kind);
  }

  private void advise(ThreadUsage readers, ThreadUsage writers) {
    boolean readsLate = isLate(Kind.COMPLEX_READ);
    boolean updatesLate = isLate(Kind.UPDATE);
    if (readsLate) {
      suggest(
          temporaryCause(Kind.COMPLEX_READ, readers)
              .orElse(
                  "The reads queued for their threads. Raise thread_count if the database has idle"
                      + " cores, and otherwise time_compression_ratio."));
    }
    if (updatesLate) {
      suggest(
          temporaryCause(Kind.UPDATE, writers)
              .orElse(
                  "The updates queued, and thread_count does not help them: each stream file has"
                      + " one thread, and waits for the persons that it needs. Raise"
                      + " time_compression_ratio, or make more update partitions with "
                      + StreamPartitioner.COMMAND
                      + ". An audit needs Datagen's own partitions, such as LDBC's numpart"
                      + " archives."));
    }
    if (!readsLate && !updatesLate && measured.isOnTime()) {
      boolean idle =
          readers.busyShare().orElse(1.0) < IDLE
              && writers.busyShare().orElse(writers.busy()) < IDLE;
      suggest(
          idle
              ? "The threads were mostly idle, so the throughput is the schedule's and not the"
                  + " system's. Lower time_compression_ratio; 'snbkit tune' finds how far."
              : "Reads and updates both kept up. 'snbkit tune' finds whether a lower"
                  + " time_compression_ratio holds too.");
    }
  }

  /** Says why a kind of operation was late, if that was not for want of threads. */
  private Optional<String> temporaryCause(Kind kind, ThreadUsage threads) {
    if (measured.timeline().fallsBehind(kind) || threads.busyShare().orElse(0.0) >= SATURATED) {
      return Optional.empty();
    }
    return Optional.of(
        (measured.timeline().isLateOnlyAtFirst(kind)
                ? "The %s were late only at the start. Raise warmup, and see that the connector"
                    + " starts within the 5 s that the driver gives it."
                : "The %s were late in spells, and caught up in between. Look for pauses, such as"
                    + " checkpoints or garbage collection, at the peaks of the delay; or raise"
                    + " time_compression_ratio.")
            .formatted(Figures.name(kind)));
  }

  private ThreadUsage usage(String role, Optional<Long> count, Kind... kinds) {
    List<OperationType> types = Stream.of(kinds).flatMap(kind -> kind.types().stream()).toList();
    double busy = types.stream().mapToDouble(measured::busyThreads).sum();
    return new ThreadUsage(role, types, count, busy);
  }

  /** Of the read or the write threads, {@code busy} were in a call on average. */
  private record ThreadUsage(
      String role, List<OperationType> types, Optional<Long> count, double busy) {
    String describe() {
      return busyShare().isPresent()
          ? "The %s threads (%s) were in calls for %s of their time"
              .formatted(role, count.orElseThrow(), Figures.percent(busyShare().get()))
          : "On average %s %s threads were in a call".formatted(Figures.decimal(busy, 2), role);
    }

    Optional<Double> busyShare() {
      return count.filter(threads -> threads > 0).map(threads -> busy / threads);
    }
  }
}
