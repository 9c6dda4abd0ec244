package io.snbkit.workload.internal;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.dataset.internal.EarlierResults;
import io.snbkit.dataset.internal.Folders;
import io.snbkit.dataset.internal.PackedFiles;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Names;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;

/** The files of one phase, named and laid out as the LDBC driver's. */
public record ResultFiles(Path folder, String prefix) {
  public static final String NAME = "REHEARSAL";

  /** To be shown with every result. */
  public static final String NOTICE =
      "This is a rehearsal, not an audited run: only the official LDBC driver's results can be"
          + " audited.";

  public static final String WARMUP = "WARMUP--";
  private static final String UNIT = "MICROSECONDS";
  public static final String LOG = "results_log.csv";
  public static final String RESULTS = "results.json";
  private static final String SCHEDULE = "validation.json";
  public static final String CONFIGURATION = "configuration.properties";

  public static final String SUBJECT = "subject.json";
  private static final System.Logger LOGGER = System.getLogger(ResultFiles.class.getName());
  private static final int DRIVER_FORMAT_VERSION = 3;
  private static final List<String> PERCENTILES =
      List.of("25", "50", "75", "90", "95", "99", "99.9");

  public static ResultFiles measured(Path folder) {
    return new ResultFiles(folder, NAME + "-");
  }

  public static ResultFiles warmup(Path folder) {
    return new ResultFiles(folder, NAME + "-" + WARMUP);
  }

  public Path file(String suffix) {
    return folder.resolve(prefix + suffix);
  }

  /** That file as it is found, perhaps packed. */
  public Optional<Path> existing(String suffix) {
    return PackedFiles.find(file(suffix));
  }

  Path log() {
    return file(LOG);
  }

  /** Matches the name of each file of the run {@code name}, also the warm-up's and packed ones. */
  public static Predicate<String> ofRun(String name) {
    Set<String> names =
        namesOfRun(name).map(one -> one.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
    return file -> names.contains(Folders.plainName(Path.of(file)));
  }

  /** Every file that the run {@code name} can write into the folder. */
  public static List<Path> allOfRun(Path folder, String name) {
    return namesOfRun(name).map(folder::resolve).toList();
  }

  private static Stream<String> namesOfRun(String name) {
    return Stream.of(LOG, RESULTS, SCHEDULE, CONFIGURATION, SUBJECT)
        .flatMap(suffix -> Stream.of(name + "-" + suffix, name + "-" + WARMUP + suffix));
  }

  /** Moves both phases of an earlier rehearsal away, so that none is taken for part of this one. */
  static void setAsideEarlierRun(Path folder) {
    new EarlierResults(notice -> LOGGER.log(System.Logger.Level.INFO, notice))
        .setAside(folder, ofRun(NAME));
  }

  void writeConfiguration(Mix mix, Settings settings, Plan plan, Optional<SnbException> stoppedBy) {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put(DriverKeys.REHEARSAL, true);
    stoppedBy.ifPresent(failure -> keys.put(DriverKeys.STOPPED, Names.id(failure.code())));
    keys.put(DriverKeys.NAME, NAME);
    keys.put(DriverKeys.WORKLOAD, DriverKeys.WORKLOAD_CLASS);
    keys.put(DriverKeys.THREADS, settings.readers);
    keys.put(DriverKeys.WRITERS, settings.writers.orElse(mix.streams().size()));
    keys.put(DriverKeys.SKIP, settings.skip);
    keys.put(DriverKeys.WARMUP, settings.warmup);
    keys.put(DriverKeys.OPERATIONS, settings.operations.orElse(plan.measured().total()));
    keys.put(DriverKeys.TIME_UNIT, UNIT);
    keys.put(DriverKeys.RATIO, settings.timeCompressionRatio.orElse(1));
    keys.put(DriverKeys.FLAT_OUT, settings.timeCompressionRatio.isEmpty());
    keys.put(DriverKeys.SCALE_FACTOR, mix.scaleFactor().label);
    keys.put(DriverKeys.INTERLEAVE, mix.updateInterleave());
    keys.put(DriverKeys.DISSIPATION, mix.dissipation());
    for (OperationType type : OperationType.values()) {
      keys.put(DriverKeys.enable(type), mix.enabled().contains(type));
      if (type.kind() == OperationType.Kind.COMPLEX_READ) {
        keys.put(DriverKeys.frequency(type), mix.frequencies().get(type));
        keys.put(DriverKeys.interleave(type), mix.interleave(type));
      }
    }
    StringJoiner text = new StringJoiner("\n").add("# " + NOTICE);
    keys.forEach((key, value) -> text.add(key + "=" + value));
    write(CONFIGURATION, text.toString());
  }

  /** As in the driver, a run that has no schedule has no file about it. */
  void writeSummaries(Measurements measured, boolean scheduled) {
    write(RESULTS, results(measured).toPrettyString());
    if (scheduled) {
      write(SCHEDULE, delays(measured).toPrettyString());
    }
  }

  private static ObjectNode results(Measurements measured) {
    ObjectNode results = JsonNodeFactory.instance.objectNode();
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
                Timings.percentile(nanos, Double.parseDouble(percentile)) / 1000);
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
        .put("throughput", Timings.perSecond(measured.count(), measured.duration()));
  }

  private static ObjectNode delays(Measurements measured) {
    Timings all = new Timings();
    for (Timings timings : measured.timings.values()) {
      all.waiting.add(timings.waiting);
      all.excessive += timings.excessive;
    }
    ObjectNode delays =
        JsonNodeFactory.instance
            .objectNode()
            .put("excessive_delay_threshold_as_milli", Timings.LATE_MILLIS);
    BiConsumer<String, ToLongFunction<Timings>> field =
        (name, value) -> {
          ObjectNode byType =
              delays.put(name, value.applyAsLong(all)).putObject(name + "_per_type");
          measured.timings.forEach(
              (type, timings) -> byType.put(type.driverClassName(), value.applyAsLong(timings)));
        };
    field.accept("excessive_delay_count", timings -> timings.excessive);
    field.accept("min_delay_as_milli", timings -> timings.waiting.getMinValue() / 1_000_000);
    field.accept("max_delay_as_milli", timings -> timings.waiting.getMaxValue() / 1_000_000);
    field.accept("mean_delay_as_milli", timings -> Math.round(timings.waiting.getMean() / 1e6));
    return delays;
  }

  private void write(String suffix, String text) {
    TextFiles.write(file(suffix), text + "\n");
  }
}
