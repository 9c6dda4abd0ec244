package io.snbkit.audit.doctor;

import io.snbkit.audit.doctor.Diagnosis.Level;
import io.snbkit.audit.doctor.Diagnosis.Topic;
import io.snbkit.audit.driver.Connector;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.conversion.StreamPartitioner;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.MixDepartures;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Figures;
import io.snbkit.workload.planning.PhasePlanner;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Checks that the mix is the data set's, and that the streams carry the run to its end. */
final class StreamCheck {

  private final DriverProperties keys;
  private final RunSettings settings;
  private final Mix mix;
  private final boolean creates;
  private final Diagnosis diagnosis;
  private List<Update> firstUpdates = List.of();

  StreamCheck(DriverProperties keys, Diagnosis diagnosis) {
    this.keys = keys;
    this.diagnosis = diagnosis;
    creates = keys.mode().equals(DriverKeys.CREATION);
    DriverProperties effective = DriverRun.withFrequenciesOfMode(keys);
    settings = DriverRun.settings(effective);
    mix = DriverRun.mix(effective);
  }

  /** Returns the updates that the run would begin with. */
  List<Update> firstUpdates() {
    return firstUpdates;
  }

  void checkMix() {
    OptionalLong own =
        keys.path(DriverKeys.UPDATES_DIR).map(Mix::interleaveIn).orElse(OptionalLong.empty());
    if (own.isEmpty()) {
      diagnosis.add(
          mix.streams().isEmpty() ? Level.SKIPPED : Level.WARNING,
          Topic.MIX,
          "update_interleave is not checked, since updates_dir has no " + StreamNames.PROPERTIES);
    } else if (own.getAsLong() != mix.updateInterleave()) {
      // In a validation file it changes only how the reads lie between the updates.
      diagnosis.add(
          creates ? Level.WARNING : Level.PROBLEM,
          Topic.MIX,
          "%s is %s%s, but the data set's is %s; set that, as in its %s"
              .formatted(
                  keys.locate(DriverKeys.INTERLEAVE),
                  mix.updateInterleave(),
                  keys.text(DriverKeys.INTERLEAVE).isPresent() ? "" : " by default",
                  own.getAsLong(),
                  StreamNames.PROPERTIES));
    } else {
      diagnosis.add(Level.OK, Topic.MIX, "update_interleave is the data set's, " + own.getAsLong());
    }
    if (!creates && own.isPresent() && !mix.scaleFactor().hasPace(own.getAsLong())) {
      warn(
          "%s is %s, but the updates come at the pace of scale factor %s"
              .formatted(
                  keys.locate(DriverKeys.SCALE_FACTOR),
                  mix.scaleFactor().label,
                  ScaleFactor.nearest(own.getAsLong()).label));
    }
    List<OperationType> reads = List.copyOf(mix.parameters().keySet());
    if (creates) {
      describeFrequenciesOfCreation(reads);
    } else {
      MixDepartures.changedSettings(settings).forEach(this::warn);
    }
    List<OperationType> overflowing =
        reads.stream().filter(type -> mix.interleave(type) > Integer.MAX_VALUE).toList();
    if (!overflowing.isEmpty()) {
      diagnosis.problem(
          Topic.MIX,
          "frequency × update_interleave overflows the driver's 32 bits for %s; lower %s"
              .formatted(
                  Figures.names(overflowing), creates ? "their _freq keys" : "the scale factor"));
    }
    if (mix.scaleFactor() == ScaleFactor.SF3000 && Connector.of(keys).isEmpty()) {
      warn(
          "the driver 1.2.0 crashes on scale factor 3000 without a jar of snbkit's connectors on"
              + " its class path; start it with 'snbkit driver'");
    }
    if (keys.mode().equals(DriverKeys.BENCHMARK)) {
      checkBenchmark();
    }
  }

  private void describeFrequenciesOfCreation(List<OperationType> reads) {
    List<OperationType> set =
        reads.stream().filter(type -> mix.interleave(type) != mix.updateInterleave()).toList();
    diagnosis.add(
        Level.OK,
        Topic.MIX,
        "in this mode every read has the frequency 1, whatever the scale factor"
            + (set.isEmpty()
                ? ""
                : ", except where a _freq key sets it: %s".formatted(Figures.names(set))));
  }

  private void checkBenchmark() {
    Set<OperationType> off = EnumSet.allOf(OperationType.class);
    off.removeAll(mix.enabled());
    if (!off.isEmpty()) {
      warn("%s would not run; an audit needs all 29".formatted(Figures.names(off)));
    }
    if (!keys.text(DriverKeys.TIME_UNIT).orElse("").matches("(NANO|MICRO)SECONDS")) {
      warn("the log would show a fast call as 0; set time_unit=MICROSECONDS");
    }
    if (settings.timeCompressionRatio.orElse(0) < AuditLimits.SMALLEST_RATIO) {
      warn("an audit needs a schedule, with a time_compression_ratio of 0.001 or more");
    }
  }

  private void warn(String message) {
    diagnosis.add(Level.WARNING, Topic.MIX, message);
  }

  /** Walks through the run, for as long as the patience lasts. */
  void walk(Duration patience, Progress progress) {
    boolean benchmark = keys.mode().equals(DriverKeys.BENCHMARK);
    long skip = benchmark ? settings.skip : 0;
    long warm = skip + (benchmark ? settings.warmup : 0);
    long end = warm + settings.operations.orElse(0);
    MixDepartures.requireScheduledOperation(mix);
    Deadline deadline = Deadline.after(patience);
    try (PhasePlanner planner = new PhasePlanner(mix, progress)) {
      if (creates) {
        long size = keys.whole(DriverKeys.VALIDATION_SIZE).orElse(0L);
        new CreationCheck(planner, mix.enabled(), size, end).run(deadline, diagnosis);
        firstUpdates = planner.firstUpdates();
        return;
      }
      BooleanSupplier goesOn = () -> !deadline.hasPassed() && !planner.hasRunOutOfUpdates();
      planner.skip(skip, goesOn);
      PhasePlanner.Slice warmup = planner.cutAt(warm, goesOn);
      PhasePlanner.Slice measured = planner.cutAt(end, goesOn);
      firstUpdates = planner.firstUpdates();
      planner.lookAhead();
      if (planner.crossesFiles()) {
        diagnosis.add(
            Level.WARNING,
            Topic.STREAMS,
            "updates refer to rows of other stream files, which the driver would not wait for; use"
                + " the partitions as Datagen wrote them, or make safe ones with "
                + StreamPartitioner.COMMAND);
      }
      if (planner.counted() >= end) {
        diagnosis.add(Level.OK, Topic.STREAMS, describeFullRun(warmup, measured, benchmark));
        if (benchmark && measured.total() > 0) {
          MixDepartures.unmeasured(mix.enabled(), MixDepartures.typesIn(measured.counts()))
              .ifPresent(this::warn);
        }
      } else if (planner.hasRunOutOfUpdates()) {
        reportTooFewUpdates("after", planner.countedAtLastUpdate(), end, benchmark);
      } else {
        extrapolate(planner, end, benchmark);
      }
    }
  }

  private String describeFullRun(
      PhasePlanner.Slice warmup, PhasePlanner.Slice measured, boolean benchmark) {
    String found =
        mix.streams().isEmpty()
            ? "the run has no updates"
            : "the updates last to the end, and none refers forward";
    if (!benchmark || settings.timeCompressionRatio.isEmpty()) {
      return found;
    }
    double ratio = settings.timeCompressionRatio.getAsDouble();
    return "%s; on schedule the warm-up takes %s and the measurement %s"
        .formatted(found, Figures.duration(warmup.at(ratio)), Figures.duration(measured.at(ratio)));
  }

  private void reportTooFewUpdates(String when, long lasted, long end, boolean benchmark) {
    diagnosis.add(
        benchmark ? Level.PROBLEM : Level.WARNING,
        Topic.STREAMS,
        "too few updates: they run out %s %s of the %s operations, and the reads would go on alone; lower the counts, which 'snbkit plan' works out, or use a larger data set"
            .formatted(when, Figures.count(lasted), Figures.count(end)));
  }

  private void extrapolate(PhasePlanner planner, long end, boolean benchmark) {
    diagnosis.add(
        Level.WARNING,
        Topic.STREAMS,
        "only the first %s of the %s operations were searched for forward references; --full takes the time for all"
            .formatted(Figures.count(planner.counted()), Figures.count(end)));
    DriverRun.operationsUntilUpdatesEnd(keys, mix)
        .filter(lasted -> lasted < end)
        .ifPresent(lasted -> reportTooFewUpdates("at an estimated", lasted, end, benchmark));
  }
}
