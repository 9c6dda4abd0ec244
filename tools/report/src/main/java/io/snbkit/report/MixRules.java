package io.snbkit.report;

import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.driver.formats.mix.ShortReadChains;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.report.rules.Rule;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** The rules about whether a run had the operations that its settings promise. */
record MixRules(BenchmarkRun run, Phase measured) {
  // A series of reads can gain or lose one at each end of a phase.
  private static final double SLACK_IN_READS = 2;
  private static final double SLACK_AS_SHARE = 0.01;
  private static final double LEAST_SHARE_OF_SHORT_READS = 0.75;
  private static final int READS_FOR_A_MEAN = 100;
  // Updates come in bursts, so a silence at the end must be long both as a share of the run
  // and in mean gaps between updates.
  private static final double SILENT_SHARE = 0.02;
  private static final int SILENT_GAPS = 100;

  // In LDBC's data sets, a thousand updates can come three times as fast as the stated pace.
  private static final int UPDATES_FOR_A_PACE = 1000;
  private static final int MOST_PACE_FACTOR = 5;

  private static final String NO_STREAMS = "a custom mix does not play the streams";

  MixRules(BenchmarkRun run) {
    this(run, run.measured());
  }

  Rule proportions() {
    if (run.customMix().isPresent()) {
      // Even the benchmark's shares would have other keys, other updates and no chains of reads.
      return InteractiveRule.MIX.failed(run.mixName());
    }
    List<OperationType> reads =
        OperationType.Kind.COMPLEX_READ.types().stream()
            .filter(type -> measured.count(type) > 0)
            .toList();
    Optional<String> fault =
        wrongScaleFactor(reads)
            // Frequencies that were all raised alike keep their proportions.
            .or(this::changedSettings)
            .or(() -> wrongReadPace(reads))
            .or(this::wrongShortReads);
    if (fault.isPresent()) {
      return InteractiveRule.MIX.failed(fault.get());
    }
    if (reads.size() < 2) {
      return InteractiveRule.MIX.missing("too few types of complex read ran to compare them");
    }
    if (!run.hasLog()) {
      return InteractiveRule.MIX.missing(
          "the pace of the reads %s; their counts fit %s"
              .formatted(RunRules.NEEDS_LOG, fittingScaleFactors(reads)));
    }
    return run.scaleFactor().isPresent()
        ? InteractiveRule.MIX.judged(
            true, "the reads fit scale factor " + run.scaleFactor().get().label)
        : InteractiveRule.MIX.missing(
            "no scale factor is stated; the complex reads fit " + fittingScaleFactors(reads));
  }

  private Optional<String> wrongScaleFactor(List<OperationType> reads) {
    String fault = "scale factor %s is stated, but the complex reads fit %s%s";
    return run.scaleFactor()
        .filter(stated -> !fits(stated, reads))
        .map(stated -> fault.formatted(stated.label, fittingScaleFactors(reads), example(stated)));
  }

  private String fittingScaleFactors(List<OperationType> reads) {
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
  private Optional<String> wrongReadPace(List<OperationType> reads) {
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
  private Optional<String> wrongShortReads() {
    long complex = measured.count(OperationType.Kind.COMPLEX_READ);
    long ran = measured.count(OperationType.Kind.SHORT_READ);
    if (measured.surplusShortReads() > 0) {
      String most =
          Figures.count(MixDepartures.mostShortReads(complex, measured.operations().keySet()));
      return Optional.of(
          "%s short reads followed %s complex reads, where a short_read_dissipation of %s gives at most %s"
              .formatted(
                  Figures.count(ran), Figures.count(complex), AuditLimits.DISSIPATION, most));
    }
    long planned =
        OperationType.Kind.SHORT_READ.types().stream()
            .mapToLong(type -> planned(type).orElse(0L))
            .sum();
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

  /** A read's count times its frequency is the run's length, which must be the same for all. */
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

  /** Quotes IC8 and IC1, whose ratio tells the scale factors apart best. */
  private String example(ScaleFactor stated) {
    long first = measured.count(OperationType.IC1);
    long eighth = measured.count(OperationType.IC8);
    if (first == 0 || eighth == 0) {
      return "";
    }
    double due = (double) stated.frequency(OperationType.IC1) / stated.frequency(OperationType.IC8);
    return " (IC8 ÷ IC1 is %s, where %s is due)"
        .formatted(Figures.decimal((double) eighth / first, 2), Figures.decimal(due, 2));
  }

  Rule updates() {
    if (run.customMix().isPresent()) {
      return InteractiveRule.UPDATES.missing(NO_STREAMS);
    }
    long count = measured.count(OperationType.Kind.UPDATE);
    if (count == 0) {
      Set<OperationType> enabled =
          run.settings().map(settings -> settings.enabled).orElse(Set.of());
      boolean wanted = OperationType.Kind.UPDATE.types().stream().anyMatch(enabled::contains);
      return wanted
          ? InteractiveRule.UPDATES.failed(
              "they are enabled, but none ran; check updates_dir and skip")
          : InteractiveRule.UPDATES.missing("the run had none");
    }
    Phase.Simulated times = measured.simulated();
    if (times.lastUpdate() == 0) {
      return InteractiveRule.UPDATES.missing(
          "%s ran; when they ended %s%s"
              .formatted(
                  Figures.count(count),
                  RunRules.NEEDS_LOG,
                  run.hasLog() ? "'s column original_start_time" : ""));
    }
    long lasted = times.lastUpdate() - times.first();
    long silence = times.lastRead() - times.lastUpdate();
    if (silence > SILENT_SHARE * times.span() && silence > (double) SILENT_GAPS * lasted / count) {
      return InteractiveRule.UPDATES.failed(
          "they ended after %s of the schedule, and the reads went on alone"
              .formatted(Figures.percent((double) lasted / times.span())));
    }
    return InteractiveRule.UPDATES.judged(true, Figures.count(count) + ", up to the end");
  }

  Rule interleave() {
    if (run.customMix().isPresent()) {
      return InteractiveRule.INTERLEAVE.missing(NO_STREAMS);
    }
    OptionalLong used =
        run.settings().map(settings -> settings.updateInterleave).orElse(OptionalLong.empty());
    OptionalLong own = run.datasetInterleave();
    if (used.isEmpty()) {
      return InteractiveRule.INTERLEAVE.missing("not stated");
    }
    if (own.isEmpty() || own.equals(used)) {
      Optional<String> pace = wrongUpdatePace(used.getAsLong());
      if (pace.isPresent()) {
        return InteractiveRule.INTERLEAVE.failed(pace.get());
      }
    }
    if (own.isEmpty()) {
      return InteractiveRule.INTERLEAVE.missing(
          "%s ms; give --data to compare it with %s"
              .formatted(used.getAsLong(), StreamNames.PROPERTIES));
    }
    return InteractiveRule.INTERLEAVE.judged(
        used.equals(own),
        "%s ms, and the data set's is %s".formatted(used.getAsLong(), own.getAsLong()));
  }

  /** A smaller interleave adds reads, and so hides late updates. Lost stream files do the same. */
  private Optional<String> wrongUpdatePace(long interleave) {
    long ran = measured.count(OperationType.Kind.UPDATE);
    long due = measured.simulated().span() / interleave;
    boolean comparable =
        measured.simulated().first() > 0
            && run.settings().orElseThrow().enabled.containsAll(OperationType.Kind.UPDATE.types())
            && Math.max(ran, due) >= UPDATES_FOR_A_PACE;
    return comparable && Math.max(ran, due) > MOST_PACE_FACTOR * Math.min(ran, due)
        ? Optional.of(
            "one update every %s ms gives about %s in the log's simulated time, but %s ran"
                .formatted(interleave, Figures.count(due), Figures.count(ran)))
        : Optional.empty();
  }

  /**
   * Returns how many reads of a type the settings ask for in the simulated time that the log
   * covers. An update has no planned count, since only the streams can tell it.
   */
  Optional<Long> planned(OperationType type) {
    if (run.settings().isEmpty() || run.customMix().isPresent()) {
      return Optional.empty();
    }
    RunSettings settings = run.settings().get();
    if (!settings.enabled.contains(type)) {
      return Optional.of(0L);
    }
    double span = measured.simulated().span();
    return switch (type.kind()) {
      case COMPLEX_READ ->
          settings
              .scaleFactor
              .filter(factor -> span > 0)
              .map(factor -> span / settings.frequency(type, factor))
              .map(reads -> Math.round(reads / settings.updateInterleave.orElseThrow()));
      case SHORT_READ -> {
        double each = ShortReadChains.shortReadsOfEachType(settings.enabled, settings.dissipation);
        yield Optional.of(Math.round(measured.count(OperationType.Kind.COMPLEX_READ) * each));
      }
      case UPDATE -> Optional.empty();
    };
  }
}
