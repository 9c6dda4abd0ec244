package io.snbkit.audit.internal.doctor;

import io.snbkit.audit.internal.Connector;
import io.snbkit.audit.internal.doctor.Diagnosis.Level;
import io.snbkit.audit.internal.doctor.Diagnosis.Topic;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.report.internal.Figures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.workload.internal.AuditLimits;
import io.snbkit.workload.internal.Cutter;
import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.DriverRun;
import io.snbkit.workload.internal.Mix;
import io.snbkit.workload.internal.MixDepartures;
import io.snbkit.workload.internal.ScaleFactor;
import io.snbkit.workload.internal.Settings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Whether the mix is the data set's, and whether the streams carry the run to its end. */
final class StreamCheck {
  private static final int FIRST_UPDATES = 200;

  private final DriverProperties keys;
  private final Settings settings;
  private final Mix mix;
  private final Diagnosis diagnosis;
  private final List<Update> firstUpdates = new ArrayList<>();

  StreamCheck(DriverProperties keys, Diagnosis diagnosis) {
    this.keys = keys;
    this.diagnosis = diagnosis;
    settings = DriverRun.settings(keys);
    mix = DriverRun.mix(keys);
  }

  /** Those that the run would begin with. */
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
          "update_interleave is not checked, since updates_dir has no " + Mix.STREAM_PROPERTIES);
    } else if (own.getAsLong() != mix.updateInterleave()) {
      diagnosis.problem(
          Topic.MIX,
          "%s is %s%s, but the data set's is %s; set that, as in its %s"
              .formatted(
                  keys.locate(DriverKeys.INTERLEAVE),
                  mix.updateInterleave(),
                  keys.text(DriverKeys.INTERLEAVE).isPresent() ? "" : " by default",
                  own.getAsLong(),
                  Mix.STREAM_PROPERTIES));
    } else {
      diagnosis.add(Level.OK, Topic.MIX, "update_interleave is the data set's, " + own.getAsLong());
    }
    if (own.isPresent() && !mix.scaleFactor().hasPace(own.getAsLong())) {
      warn(
          "%s is %s, but the updates come at the pace of scale factor %s"
              .formatted(
                  keys.locate(DriverKeys.SCALE_FACTOR),
                  mix.scaleFactor().label,
                  ScaleFactor.nearest(own.getAsLong()).label));
    }
    List<OperationType> reads = List.copyOf(mix.parameters().keySet());
    MixDepartures.changedSettings(settings).forEach(this::warn);
    List<OperationType> overflowing =
        reads.stream().filter(type -> mix.interleave(type) > Integer.MAX_VALUE).toList();
    if (!overflowing.isEmpty()) {
      diagnosis.problem(
          Topic.MIX,
          "frequency × update_interleave overflows the driver's 32 bits for %s; lower the scale factor"
              .formatted(Figures.names(overflowing)));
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
    long end =
        benchmark
            ? warm + settings.operations.orElse(0)
            : Math.min(
                settings.operations.orElse(0),
                keys.whole(DriverKeys.VALIDATION_SIZE).orElse(Long.MAX_VALUE));
    MixDepartures.requireScheduledOperation(mix);
    long deadline = System.nanoTime() + patience.toNanos();
    try (Cutter cutter = new Cutter(mix, progress)) {
      BooleanSupplier goesOn =
          () ->
              System.nanoTime() - deadline < 0
                  && (cutter.hasUpdatesLeft() || mix.streams().isEmpty());
      cutter.cutWhile(() -> cutter.counted() < skip && goesOn.getAsBoolean(), row -> {});
      Cutter.Slice warmup =
          cutter.cutWhile(() -> cutter.counted() < warm && goesOn.getAsBoolean(), this::keep);
      Cutter.Slice measured =
          cutter.cutWhile(() -> cutter.counted() < end && goesOn.getAsBoolean(), this::keep);
      cutter.lookAhead();
      if (cutter.crossesFiles()) {
        diagnosis.add(
            Level.WARNING,
            Topic.STREAMS,
            "updates refer to rows of other stream files, which the driver would not wait for; use"
                + " the partitions as Datagen wrote them");
      }
      if (cutter.counted() >= end) {
        diagnosis.add(Level.OK, Topic.STREAMS, lasting(warmup, measured, benchmark));
        if (benchmark && measured.total() > 0) {
          MixDepartures.unmeasured(mix.enabled(), MixDepartures.typesIn(measured))
              .ifPresent(this::warn);
        }
      } else if (!cutter.hasUpdatesLeft() && !mix.streams().isEmpty()) {
        runOut("after", cutter.countedAtLastUpdate(), end, benchmark);
      } else {
        extrapolate(cutter, end, benchmark);
      }
    }
  }

  private void keep(UpdateStreams.Row row) {
    if (firstUpdates.size() < FIRST_UPDATES) {
      firstUpdates.add(row.scheduled().update());
    }
  }

  private String lasting(Cutter.Slice warmup, Cutter.Slice measured, boolean benchmark) {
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

  private void runOut(String when, long lasted, long end, boolean benchmark) {
    diagnosis.add(
        benchmark ? Level.PROBLEM : Level.WARNING,
        Topic.STREAMS,
        "too few updates: they run out %s %s of the %s operations, and the reads would go on alone; lower the counts, which 'snbkit plan' works out, or use a larger data set"
            .formatted(when, Figures.count(lasted), Figures.count(end)));
  }

  private void extrapolate(Cutter cutter, long end, boolean benchmark) {
    diagnosis.add(
        Level.WARNING,
        Topic.STREAMS,
        "only the first %s of the %s operations were searched for forward references; --full takes the time for all"
            .formatted(Figures.count(cutter.counted()), Figures.count(end)));
    DriverRun.operationsUntilUpdatesEnd(keys, mix)
        .filter(lasted -> lasted < end)
        .ifPresent(lasted -> runOut("at an estimated", lasted, end, benchmark));
  }
}
