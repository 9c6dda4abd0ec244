package io.snbkit.driver.formats.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.snbkit.results.Distribution;
import io.snbkit.results.OperationTimes;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.Figures;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.ToDoubleFunction;

/**
 * The driver's summary of a phase. Its first versions lack the throughput, the 99.9th percentile
 * and the deviation, and a figure that is not there is NaN.
 */
public final class ResultsJson {
  static final String METRICS = "all_metrics";
  private static final String REMEDY = "; use the file as it was written";
  private static final double LARGEST_NUMBER = 9e18;
  private static final double ROUNDING = 0.01;
  private static final double NONE = Double.NaN;
  private static final Distribution UNKNOWN =
      new Distribution(NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE);

  private final Path file;
  private final JsonNode json;

  /**
   * What the driver's summaries count, for a comparison with the log or in its place.
   *
   * @param byType empty if the summary lists no types
   * @param driverLate how many operations were late by the driver's rule, in its validation.json
   */
  public record Counts(
      OptionalLong total, Map<OperationType, Long> byType, OptionalLong driverLate) {
    public static final Counts ABSENT =
        new Counts(OptionalLong.empty(), Map.of(), OptionalLong.empty());
  }

  public ResultsJson(Path file) {
    this.file = file;
    json = JsonFiles.parse(file);
  }

  /** Tells whether this is a summary with times, and not some other JSON. */
  boolean isSummary() {
    return field(json, METRICS).isArray();
  }

  /** Says what a file is that is no summary, in words that can follow "is". */
  String kind() {
    if (!JsonFiles.checkOf(json).isEmpty()) {
      return "the --json of 'snbkit %s'".formatted(Display.cut(JsonFiles.checkOf(json)));
    }
    if (json.has("excessive_delay_count")) {
      return "the driver's validation.json, which has only the delays of a run";
    }
    if (json.path("format").asText().startsWith("snbkit")) {
      return "a file of the format " + Display.cut(json.path("format").asText());
    }
    if (json.path(0).has("operation")) {
      return "the driver's list of the lines that failed a validation";
    }
    if (json.isEmpty()) {
      return "empty";
    }
    List<String> keys = json.propertyStream().map(Map.Entry::getKey).limit(5).toList();
    return json.isArray()
        ? "a JSON list, and not one run's results"
        : "JSON with %s, and without the driver's list %s".formatted(Display.value(keys), METRICS);
  }

  Optional<MixMark> mark() {
    return Optional.of(field(json, MixMark.FIELD))
        .filter(id -> !id.isMissingNode())
        .map(id -> MixMark.read(id.asText(), field(json, MixMark.DESCRIPTION_FIELD).asText()));
  }

  /** Reads the counts. {@code schedule} is the run's validation.json, if that is wanted. */
  public Counts counts(Optional<Path> schedule) {
    Map<OperationType, Long> byType = new EnumMap<>(OperationType.class);
    for (JsonNode metric : field(json, METRICS)) {
      OperationNames.find(field(metric, "name").asText())
          .ifPresent(type -> byType.put(type, count(metric)));
    }
    OptionalLong late =
        schedule
            .map(ResultsJson::new)
            .map(delays -> delays.whole(delays.json, "excessive_delay_count"))
            .orElse(OptionalLong.empty());
    return new Counts(whole(json, "total_count"), byType, late);
  }

  /** Returns what the summary shows of a phase whose log is missing. */
  public Phase phase() {
    if (!isSummary()) {
      throw new InvalidArgumentException("%s is %s%s".formatted(file, kind(), REMEDY));
    }
    Map<OperationType, OperationTimes> operations = new EnumMap<>(OperationType.class);
    TimeUnit coarsest = TimeUnit.NANOSECONDS;
    for (JsonNode metric : field(json, METRICS)) {
      if (count(metric) > 0) {
        JsonNode times = field(metric, "run_time");
        TimeUnit unit = unit(times, metric, json);
        coarsest = unit.compareTo(coarsest) > 0 ? unit : coarsest;
        OperationType type = type(field(metric, "name"));
        OperationTimes own = new OperationTimes(count(metric), 0, service(times, unit), UNKNOWN);
        if (operations.put(type, own) != null) {
          throw refusal("%s lists %s twice, so it may hold two runs".formatted(METRICS, type));
        }
      }
    }
    return phase(operations, coarsest);
  }

  private Phase phase(Map<OperationType, OperationTimes> operations, TimeUnit unit) {
    long total = operations.values().stream().mapToLong(OperationTimes::count).sum();
    if (total == 0) {
      return LogReader.nothing();
    }
    long counted = whole(json, "total_count").orElse(total);
    double stated = number(json, "throughput");
    double start = millis("start_time");
    double millis =
        firstPositive(
                millis("total_duration"),
                millis("latest_finish_time") - start,
                millis("finish_time") - start,
                1000 * counted / stated)
            .orElseThrow(() -> refusal("total_duration is missing or 0"));
    double computed = 1000 * counted / millis;
    double throughput = firstPositive(stated).orElse(computed);
    List<String> notes =
        Math.abs(throughput - computed) <= ROUNDING * computed
            ? List.of()
            : List.of(
                "%s states a throughput of %s, which is shown here, but its count and duration give %s."
                    .formatted(file, Figures.decimal(stated, 2), Figures.decimal(computed, 2)));
    return new Phase(
        Instant.ofEpochMilli(Math.round(firstPositive(start).orElse(0))),
        Duration.ofMillis(Math.max(1, Math.round(millis))),
        unit,
        operations,
        0,
        false,
        new Phase.Simulated(0, 0, 0),
        new Timeline(),
        Phase.Source.summary(throughput, notes));
  }

  private static OptionalDouble firstPositive(double... values) {
    return Arrays.stream(values).filter(value -> value > 0 && Double.isFinite(value)).findFirst();
  }

  private double millis(String name) {
    double time = number(json, name);
    return Double.isNaN(time) ? NONE : time * unit(json).toNanos(1) / 1e6;
  }

  private Distribution service(JsonNode times, TimeUnit unit) {
    ToDoubleFunction<String> micros =
        name -> Math.rint(number(times, name) * unit.toNanos(1)) / 1e3;
    return new Distribution(
        micros.applyAsDouble("mean"),
        micros.applyAsDouble("min"),
        micros.applyAsDouble("50th_percentile"),
        micros.applyAsDouble("90th_percentile"),
        micros.applyAsDouble("95th_percentile"),
        micros.applyAsDouble("99th_percentile"),
        micros.applyAsDouble("99.9th_percentile"),
        micros.applyAsDouble("max"),
        micros.applyAsDouble("std_dev"));
  }

  private OperationType type(JsonNode name) {
    if (!name.isTextual()) {
      throw refusal("an entry of %s has no name".formatted(METRICS));
    }
    try {
      return OperationNames.parse(name.asText());
    } catch (InvalidArgumentException e) {
      throw new InvalidArgumentException(file + ": " + e.getMessage(), e);
    }
  }

  private long count(JsonNode metric) {
    return whole(metric, "count").stream()
        .findFirst()
        .orElseGet(
            () ->
                whole(field(metric, "run_time"), "count")
                    .orElseThrow(() -> refusal(shown(field(metric, "name")) + " has no count")));
  }

  /** Takes the unit of the first of these objects that names one. */
  private TimeUnit unit(JsonNode... owners) {
    JsonNode name =
        Arrays.stream(owners)
            .map(owner -> field(owner, "unit"))
            .filter(JsonNode::isTextual)
            .findFirst()
            .orElseThrow(() -> refusal("unit is missing, so its times could mean anything"));
    return Arrays.stream(TimeUnit.values())
        .filter(unit -> unit.name().equalsIgnoreCase(name.asText().strip()))
        .findFirst()
        .orElseThrow(
            () -> refusal("unit is %s, and none like MICROSECONDS".formatted(shown(name))));
  }

  private OptionalLong whole(JsonNode owner, String name) {
    double value = number(owner, name);
    if (Double.isNaN(value)) {
      return OptionalLong.empty();
    }
    if (value != Math.rint(value)) {
      throw refusal("%s is %s, and no whole number".formatted(name, value));
    }
    return OptionalLong.of((long) value);
  }

  /** The driver writes the throughput of a run without a duration as the text Infinity or NaN. */
  private double number(JsonNode owner, String name) {
    JsonNode value = field(owner, name);
    if (value.isMissingNode() || value.isNull() || value.asText().matches("NaN|Infinity")) {
      return NONE;
    }
    double number = value.isBoolean() ? NONE : value.asDouble(NONE);
    if (!(number >= 0 && number <= LARGEST_NUMBER)) {
      throw refusal("%s is %s, which no run can have written".formatted(name, shown(value)));
    }
    return number;
  }

  /** Finds a field in any letter case, with or without its underscores. */
  private static JsonNode field(JsonNode owner, String name) {
    return owner
        .propertyStream()
        .filter(entry -> entry.getKey().replace("_", "").equalsIgnoreCase(name.replace("_", "")))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(MissingNode.getInstance());
  }

  private static String shown(JsonNode value) {
    return Display.cut(value.toString());
  }

  private InvalidArgumentException refusal(String fault) {
    return new InvalidArgumentException(file + ": " + fault + REMEDY);
  }
}
