package io.snbkit.workload.runner;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.results.MixMark;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.Statistics;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.ToLongFunction;
import org.HdrHistogram.Histogram;

/** Writes the configuration and the summaries of one phase, in the LDBC driver's layout. */
final class ResultWriter {
  private static final String UNIT = "MICROSECONDS";
  private static final int DRIVER_FORMAT_VERSION = 3;
  private static final List<String> PERCENTILES =
      List.of("25", "50", "75", "90", "95", "99", "99.9");

  private final ResultFiles files;
  private final RunPlan plan;

  ResultWriter(ResultFiles files, RunPlan plan) {
    this.files = files;
    this.plan = plan;
  }

  void writeConfiguration(RunSettings settings, Optional<SnbException> stoppedBy) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put(DriverKeys.REHEARSAL, true);
    stoppedBy.ifPresent(failure -> keys.put(DriverKeys.STOPPED, EnumNames.id(failure.code())));
    keys.put(DriverKeys.NAME, ResultFiles.NAME);
    keys.put(DriverKeys.WORKLOAD, DriverKeys.WORKLOAD_CLASS);
    keys.put(DriverKeys.THREADS, settings.readers);
    keys.put(DriverKeys.WRITERS, plan.writers());
    keys.put(DriverKeys.SKIP, settings.skip);
    keys.put(DriverKeys.WARMUP, settings.warmup);
    keys.put(DriverKeys.OPERATIONS, settings.operations.orElse(plan.measured().total()));
    keys.put(DriverKeys.TIME_UNIT, UNIT);
    keys.put(DriverKeys.UNTHROTTLED, plan.ratio().isEmpty());
    keys.putAll(plan.configuration());
    for (OperationType type : OperationType.values()) {
      keys.put(DriverKeys.enable(type), plan.types().contains(type));
    }
    StringJoiner text = new StringJoiner("\n").add("# " + ResultFiles.NOTICE);
    plan.customMix().ifPresent(custom -> text.add("# " + MixMark.NOTICE));
    keys.forEach((key, value) -> text.add(key + "=" + value));
    write(ResultFiles.CONFIGURATION, text.toString());
  }

  /** Writes the summaries. As in the driver, an unthrottled run has no file about its schedule. */
  void writeSummaries(Measurements measured) {
    write(ResultFiles.RESULTS, results(measured).toPrettyString());
    if (plan.ratio().isPresent()) {
      write(ResultFiles.SCHEDULE, delays(measured).toPrettyString());
    }
  }

  /** Begins a summary. That of a custom mix says so in its first lines. */
  private ObjectNode newSummary() {
    ObjectNode summary = JsonNodeFactory.instance.objectNode();
    plan.customMix()
        .ifPresent(
            mix ->
                summary
                    .put(MixMark.FIELD, mix.id())
                    .put(MixMark.DESCRIPTION_FIELD, mix.description()));
    return summary;
  }

  private ObjectNode results(Measurements measured) {
    ObjectNode results = newSummary();
    ArrayNode metrics = results.putArray("all_metrics");
    measured.timings.forEach(
        (type, timings) -> {
          Histogram nanos = timings.service;
          ObjectNode runTime =
              metrics
                  .addObject()
                  .put("name", type.driverClassName())
                  .put("unit", UNIT)
                  .put("count", nanos.getTotalCount())
                  .putObject("run_time")
                  .put("name", "Runtime")
                  .put("unit", UNIT)
                  .put("count", nanos.getTotalCount())
                  .put("mean", nanos.getMean() / 1000)
                  .put("min", nanos.getMinValue() / 1000)
                  .put("max", nanos.getMaxValue() / 1000);
          for (String percentile : PERCENTILES) {
            runTime.put(
                percentile + "th_percentile",
                Statistics.percentile(nanos, Double.parseDouble(percentile)) / 1000);
          }
          runTime.put("std_dev", nanos.getStdDeviation() / 1000);
        });
    long start = measured.firstStart() / 1000;
    long duration = measured.duration().toNanos() / 1000;
    return results
        .put("format_version", DRIVER_FORMAT_VERSION)
        .put("unit", UNIT)
        .put("start_time", start)
        .put("latest_finish_time", start + duration)
        .put("total_duration", duration)
        .put("total_count", measured.count())
        .put("throughput", Statistics.perSecond(measured.count(), measured.duration()));
  }

  private ObjectNode delays(Measurements measured) {
    Timings all = new Timings();
    for (Timings timings : measured.timings.values()) {
      all.waiting.add(timings.waiting);
      all.lateForDriver += timings.lateForDriver;
    }
    ObjectNode delays =
        newSummary().put("excessive_delay_threshold_as_milli", AuditLimits.LATE_MILLIS);
    BiConsumer<String, ToLongFunction<Timings>> field =
        (name, value) -> {
          ObjectNode byType =
              delays.put(name, value.applyAsLong(all)).putObject(name + "_per_type");
          measured.timings.forEach(
              (type, timings) -> byType.put(type.driverClassName(), value.applyAsLong(timings)));
        };
    field.accept("excessive_delay_count", timings -> timings.lateForDriver);
    field.accept("min_delay_as_milli", timings -> timings.waiting.getMinValue() / 1_000_000);
    field.accept("max_delay_as_milli", timings -> timings.waiting.getMaxValue() / 1_000_000);
    field.accept("mean_delay_as_milli", timings -> Math.round(timings.waiting.getMean() / 1e6));
    return delays;
  }

  private void write(String suffix, String text) {
    TextFiles.write(files.file(suffix), text + "\n");
  }
}
