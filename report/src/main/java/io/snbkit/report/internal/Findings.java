package io.snbkit.report.internal;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.internal.AuditLimits;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains a run: where it was late, what kept its threads busy, and what to change. */
final class Findings {
  private static final int FEWEST_FOR_A_SHARE = 20;
  private static final int TYPES_NAMED = 3;
  private static final double SATURATED = 0.6;
  private static final double IDLE = 0.25;
  private static final double USUAL_DIFFERENCE = 0.02;

  private final Run run;
  private final Phase measured;
  private final List<Finding> findings = new ArrayList<>();

  private Findings(Run run) {
    this.run = run;
    measured = run.measured();
  }

  static List<Finding> of(Run run) {
    Findings all = new Findings(run);
    if (run.measured().total() > 0) {
      all.explain();
    }
    return all.findings;
  }

  private void add(Finding.Topic topic, String message) {
    findings.add(new Finding(topic, message));
  }

  private void explain() {
    Rule mix = new MixRules(run).proportions();
    if (mix.status() == Rule.Status.FAIL) {
      add(Finding.Topic.MIX, "The mix is wrong: " + mix.found() + ".");
    }
    if (run.isScheduled()) {
      hiddenLateness();
    }
    Threads readers = Threads.reading(run);
    Threads writers = Threads.writing(run);
    Stream.of(readers, writers).filter(threads -> threads.busy() > 0).forEach(this::occupancy);
    if (run.isScheduled()) {
      advise(readers, writers);
    }
    if (measured.unit().compareTo(TimeUnit.MICROSECONDS) > 0
        && measured.operations().values().stream().anyMatch(own -> own.service().p50() == 0)) {
      add(
          Finding.Topic.SETTING,
          "Set time_unit=MICROSECONDS. The log shows most calls of some types as 0, so their times"
              + " here are too low.");
    }
    run.configuredOperations()
        .filter(count -> Math.abs(count - measured.total()) > USUAL_DIFFERENCE * count)
        .ifPresent(
            count ->
                add(
                    Finding.Topic.TOTAL,
                    "%s operations ran, where operation_count is %s. That count includes short reads, whose number depends on chance and on the ids that earlier reads return; a large gap means empty answers or an abort."
                        .formatted(Figures.count(measured.total()), Figures.count(count))));
  }

  private void hiddenLateness() {
    if (!measured.isOnTime()) {
      return;
    }
    List<String> late = new ArrayList<>();
    measured
        .operations()
        .forEach(
            (type, own) -> {
              if (!AuditLimits.isOnTime(own.late(), own.count())
                  && (own.count() >= FEWEST_FOR_A_SHARE || own.late() > 1)) {
                late.add(type + " " + Figures.share(own.late(), own.count()));
              }
            });
    if (!late.isEmpty()) {
      add(
          Finding.Topic.HIDDEN_LATENESS,
          "The total is %s on time, but more than 5%% of these types were late: %s. Short reads are due when the read before them ends, so they are almost never late and hide the others."
              .formatted(measured.onTimeText(), String.join(", ", late)));
    }
    if (!measured.staysOnTime()) {
      add(
          Finding.Topic.FALLING_BEHIND,
          "A queue had built up by the end, so a longer run at this ratio is likely to be late.");
    }
  }

  private void occupancy(Threads threads) {
    String types =
        threads.types().stream()
            .filter(type -> measured.busyThreads(type) > 0)
            .sorted(Comparator.comparingDouble(measured::busyThreads).reversed())
            .limit(TYPES_NAMED)
            .map(type -> type + " " + Figures.percent(measured.busyThreads(type) / threads.busy()))
            .collect(Collectors.joining(", "));
    add(
        Finding.Topic.THREADS,
        "%s. The largest parts of that went to %s."
            .formatted(
                threads
                    .busyShare()
                    .map(
                        share ->
                            "The %s threads (%s) were in calls for %s of their time"
                                .formatted(
                                    threads.role(),
                                    threads.count().orElseThrow(),
                                    Figures.percent(share)))
                    .orElse(
                        "On average %s %s threads were in a call"
                            .formatted(Figures.decimal(threads.busy(), 2), threads.role())),
                types));
  }

  private boolean isLate(OperationType.Kind kind) {
    return !AuditLimits.isOnTime(measured.late(kind), measured.count(kind))
        || measured.timeline().fallsBehind(kind);
  }

  private void advise(Threads readers, Threads writers) {
    boolean readsLate = isLate(OperationType.Kind.COMPLEX_READ);
    boolean updatesLate = isLate(OperationType.Kind.UPDATE);
    if (readsLate) {
      add(
          Finding.Topic.SETTING,
          passingCause(OperationType.Kind.COMPLEX_READ, readers)
              .orElse(
                  "The reads queued for their threads. Raise thread_count if the database has idle"
                      + " cores, and otherwise time_compression_ratio."));
    }
    if (updatesLate) {
      add(
          Finding.Topic.SETTING,
          passingCause(OperationType.Kind.UPDATE, writers)
              .orElse(
                  "The updates queued, and thread_count does not help them: each stream file has"
                      + " one thread, and waits for the persons that it needs. Generate the data"
                      + " with more update partitions, or raise time_compression_ratio."));
    }
    if (!readsLate && !updatesLate && measured.isOnTime()) {
      boolean room =
          readers.busyShare().orElse(1.0) < IDLE
              && writers.busyShare().orElse(writers.busy()) < IDLE;
      add(
          Finding.Topic.SETTING,
          room
              ? "The threads were mostly idle, so the throughput is the schedule's and not the"
                  + " system's. Lower time_compression_ratio; 'snbkit tune' finds how far."
              : "Reads and updates both kept up. 'snbkit tune' finds whether a lower"
                  + " time_compression_ratio holds too.");
    }
  }

  /** Why a kind was late, if that was not for want of threads. */
  private Optional<String> passingCause(OperationType.Kind kind, Threads threads) {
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
}
