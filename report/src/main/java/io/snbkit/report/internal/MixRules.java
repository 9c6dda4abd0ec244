package io.snbkit.report.internal;

import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.internal.AuditLimits;
import io.snbkit.workload.internal.Mix;
import io.snbkit.workload.internal.MixDepartures;
import io.snbkit.workload.internal.ReadSchedule;
import io.snbkit.workload.internal.ScaleFactor;
import io.snbkit.workload.internal.Settings;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Whether a run had the operations that its settings promise. */
public final class MixRules {
  // A series of reads can gain or lose one at each end of a phase.
  private static final double SLACK_IN_READS = 2;
  private static final double SLACK_AS_SHARE = 0.01;
  private static final double LEAST_SHARE_OF_SHORT_READS = 0.75;
  private static final int READS_FOR_A_MEAN = 100;
  // Updates come in bursts, so a silence at the end must be long by both measures.
  private static final double SILENT_SHARE = 0.02;
  private static final int SILENT_GAPS = 100;

  // In LDBC's data sets, a thousand updates can come three times as fast as the stated pace.
  private static final int UPDATES_FOR_A_PACE = 1000;
  private static final int MOST_PACE_FACTOR = 5;

  private final Run run;
  private final Phase measured;

  public MixRules(Run run) {
    this.run = run;
    measured = run.measured();
  }

  Rule proportions() {
    List<OperationType> reads =
        OperationType.Kind.COMPLEX_READ.types().stream()
            .filter(type -> measured.count(type) > 0)
            .toList();
    Optional<String> fault =
        otherScaleFactor(reads)
            // Frequencies that were all raised alike keep their proportions.
            .or(this::changedSettings)
            .or(() -> otherPace(reads))
            .or(this::otherShortReads);
    if (fault.isPresent()) {
      return Rule.of(Rule.Id.MIX, false, fault.get());
    }
    if (reads.size() < 2) {
      return Rule.missing(Rule.Id.MIX, "too few types of complex read ran to compare them");
    }
    return run.scaleFactor()
        .map(stated -> Rule.of(Rule.Id.MIX, true, "the reads fit scale factor " + stated.label))
        .orElseGet(
            () ->
                Rule.missing(
                    Rule.Id.MIX,
                    "no scale factor is stated; the complex reads fit " + fitting(reads)));
  }

  private Optional<String> otherScaleFactor(List<OperationType> reads) {
    return run.scaleFactor()
        .filter(stated -> !fits(stated, reads))
        .map(
            stated ->
                "scale factor %s is stated, but the complex reads fit %s%s"
                    .formatted(stated.label, fitting(reads), example(stated)));
  }

  private String fitting(List<OperationType> reads) {
    List<String> labels =
        Arrays.stream(ScaleFactor.values())
            .filter(one -> one != ScaleFactor.TEST && fits(one, reads))
            .map(one -> one.label)
            .toList();
    return labels.isEmpty() ? "no scale factor" : "scale factor " + String.join(" or ", labels);
  }

  private Optional<String> changedSettings() {
    return run.settings()
        .map(MixDepartures::changedSettings)
        .filter(changes -> !changes.isEmpty())
        .map(changes -> String.join("; ", changes));
  }

  /** The log's simulated times show the frequencies that ran, whatever the configuration says. */
  private Optional<String> otherPace(List<OperationType> reads) {
    for (OperationType type : reads) {
      long count = measured.count(type);
      long due = planned(type).orElse(0L);
      if (due > 0 && !measured.torn() && Math.abs(count - due) > slack(count)) {
        return Optional.of(
            "%s ran %s times, where its frequency and the update interleave give %s"
                .formatted(type, Figures.count(count), Figures.count(due)));
      }
    }
    return Optional.empty();
  }

  /** The log shows the dissipation that ran, whatever the configuration says. */
  private Optional<String> otherShortReads() {
    long complex = measured.count(OperationType.Kind.COMPLEX_READ);
    long ran = measured.count(OperationType.Kind.SHORT_READ);
    if (MixDepartures.surplusShortReads(measured.operations()) > 0) {
      return Optional.of(
          "%s short reads followed %s complex reads, where a short_read_dissipation of %s gives at most %s"
              .formatted(
                  Figures.count(ran),
                  Figures.count(complex),
                  AuditLimits.DISSIPATION,
                  Figures.count(
                      MixDepartures.mostShortReads(complex, measured.operations().keySet()))));
    }
    long planned = plannedTotal(OperationType.Kind.SHORT_READ);
    if (ran < LEAST_SHARE_OF_SHORT_READS * planned
        && (complex >= READS_FOR_A_MEAN
            || ran < planned - MixDepartures.shortReadsByChance(complex))) {
      return Optional.of(
          "only %s of about %s short reads ran, since earlier reads returned too few ids or the dissipation was higher than stated; check that the database was loaded"
              .formatted(Figures.count(ran), Figures.count(planned)));
    }
    return Optional.empty();
  }

  private static double slack(long count) {
    return SLACK_IN_READS + SLACK_AS_SHARE * count;
  }

  /**
   * A read's count times its frequency is the length of the run, which must be the same for all.
   */
  private boolean fits(ScaleFactor factor, List<OperationType> reads) {
    double least = 0;
    double most = Double.MAX_VALUE;
    for (OperationType type : reads) {
      long count = measured.count(type);
      double slack = slack(count);
      least = Math.max(least, (count - slack) * factor.frequency(type));
      most = Math.min(most, (count + slack) * factor.frequency(type));
    }
    return least <= most;
  }

  /** These two tell the scale factors apart best. */
  private String example(ScaleFactor stated) {
    long first = measured.count(OperationType.IC1);
    long eighth = measured.count(OperationType.IC8);
    return first == 0 || eighth == 0
        ? ""
        : " (IC8 ÷ IC1 is %s, where %s is due)"
            .formatted(
                Figures.decimal((double) eighth / first, 2),
                Figures.decimal(
                    (double) stated.frequency(OperationType.IC1)
                        / stated.frequency(OperationType.IC8),
                    2));
  }

  Rule updates() {
    long count = measured.count(OperationType.Kind.UPDATE);
    if (count == 0) {
      boolean wanted =
          run.settings()
              .map(
                  settings ->
                      OperationType.Kind.UPDATE.types().stream()
                          .anyMatch(settings.enabled::contains))
              .orElse(false);
      return wanted
          ? Rule.of(
              Rule.Id.UPDATES, false, "they are enabled, but none ran; check updates_dir and skip")
          : Rule.missing(Rule.Id.UPDATES, "the run had none");
    }
    Phase.Simulated times = measured.simulated();
    long lasted = times.lastUpdate() - times.first();
    long silence = times.lastRead() - times.lastUpdate();
    if (times.lastUpdate() > 0
        && silence > SILENT_SHARE * times.span()
        && silence > (double) SILENT_GAPS * lasted / count) {
      return Rule.of(
          Rule.Id.UPDATES,
          false,
          "they ended after %s of the schedule, and the reads went on alone"
              .formatted(Figures.percent((double) lasted / times.span())));
    }
    return Rule.of(Rule.Id.UPDATES, true, Figures.count(count) + ", up to the end");
  }

  Rule interleave() {
    OptionalLong used =
        run.settings().map(settings -> settings.updateInterleave).orElse(OptionalLong.empty());
    OptionalLong own = run.ownInterleave();
    if (used.isEmpty()) {
      return Rule.missing(Rule.Id.INTERLEAVE, "not stated");
    }
    if (own.isEmpty() || own.equals(used)) {
      Optional<String> pace = otherUpdatePace(used.getAsLong());
      if (pace.isPresent()) {
        return Rule.of(Rule.Id.INTERLEAVE, false, pace.get());
      }
    }
    if (own.isEmpty()) {
      return Rule.missing(
          Rule.Id.INTERLEAVE,
          "%s ms; give --data to compare it with %s"
              .formatted(used.getAsLong(), Mix.STREAM_PROPERTIES));
    }
    return Rule.of(
        Rule.Id.INTERLEAVE,
        used.equals(own),
        "%s ms, and the data set's is %s".formatted(used.getAsLong(), own.getAsLong()));
  }

  /** A smaller interleave adds reads, and so hides late updates. Lost stream files do the same. */
  private Optional<String> otherUpdatePace(long interleave) {
    long ran = measured.count(OperationType.Kind.UPDATE);
    long due = measured.simulated().span() / interleave;
    boolean comparable =
        run.settings().orElseThrow().enabled.containsAll(OperationType.Kind.UPDATE.types())
            && Math.max(ran, due) >= UPDATES_FOR_A_PACE;
    return comparable && Math.max(ran, due) > MOST_PACE_FACTOR * Math.min(ran, due)
        ? Optional.of(
            "one update every %s ms gives about %s in the log's simulated time, but %s ran"
                .formatted(interleave, Figures.count(due), Figures.count(ran)))
        : Optional.empty();
  }

  /**
   * How many reads of a type the settings ask for in the simulated time that the log covers. For an
   * update only the streams can tell.
   */
  public Optional<Long> planned(OperationType type) {
    return run.settings().flatMap(settings -> planned(type, settings));
  }

  private Optional<Long> planned(OperationType type, Settings settings) {
    if (!settings.enabled.contains(type)) {
      return Optional.of(0L);
    }
    return switch (type.kind()) {
      case COMPLEX_READ ->
          settings
              .scaleFactor
              .filter(factor -> measured.simulated().span() > 0)
              .map(factor -> settings.frequency(type, factor))
              .map(
                  frequency ->
                      Math.round(
                          (double) measured.simulated().span()
                              / frequency
                              / settings.updateInterleave.orElseThrow()));
      case SHORT_READ ->
          Optional.of(
              Math.round(
                  measured.count(OperationType.Kind.COMPLEX_READ)
                      * ReadSchedule.shortReadsOfEachType(settings.enabled, settings.dissipation)));
      case UPDATE -> Optional.empty();
    };
  }

  private long plannedTotal(OperationType.Kind kind) {
    return kind.types().stream().mapToLong(type -> planned(type).orElse(0L)).sum();
  }
}
