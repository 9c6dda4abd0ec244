package io.snbkit.driver.formats.properties;

import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.sdk.operation.OperationType;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The keys of the LDBC driver 1.2.0, and the values that it takes for each. */
public final class DriverKeys {
  public static final String PREFIX = StreamNames.KEY_PREFIX;
  public static final String MODE = "mode";
  public static final String DB = "db";
  public static final String WORKLOAD = "workload";
  public static final String NAME = "name";
  public static final String RESULTS_DIR = "results_dir";
  public static final String THREADS = "thread_count";
  public static final String SKIP = "skip";
  public static final String WARMUP = "warmup";
  public static final String OPERATIONS = "operation_count";
  public static final String RATIO = "time_compression_ratio";
  public static final String STATUS = "status";
  public static final String UNTHROTTLED = "ignore_scheduled_start_times";
  public static final String TIME_UNIT = "time_unit";
  public static final String VALIDATION_FILE = "validate_database";
  public static final String VALIDATION_SIZE = "validation_parameters_size";
  public static final String SCALE_FACTOR = PREFIX + "scale_factor";
  public static final String PARAMETERS_DIR = PREFIX + "parameters_dir";
  public static final String UPDATES_DIR = PREFIX + "updates_dir";
  public static final String INTERLEAVE = StreamNames.INTERLEAVE_KEY;
  public static final String DISSIPATION = PREFIX + "short_read_dissipation";

  /** snbkit's runner adds this key and the next two to the configuration among its result files. */
  public static final String REHEARSAL = "snbkit.rehearsal";

  public static final String WRITERS = "snbkit.writers";
  public static final String STOPPED = "snbkit.stopped";

  /** The configuration of a custom mix has this key and the next three. */
  public static final String CUSTOM_MIX = "snbkit.custom_mix";

  public static final String CUSTOM_MIX_DESCRIPTION = "snbkit.custom_mix_description";
  public static final String SEED = "snbkit.seed";
  public static final String RATE = "snbkit.rate";

  /** snbkit records the official driver's JVM under this key. */
  public static final String JVM = "snbkit.jvm";

  /** snbkit's connectors read this key and the next. */
  public static final String JOURNAL = "journal";

  public static final String JOURNAL_ANSWERS = "journal_answers";

  public static final String BENCHMARK = "execute_benchmark";
  public static final String VALIDATION = "validate_database";
  public static final String CREATION = "create_validation";
  public static final String STATISTICS = "create_statistics";
  public static final String WORKLOAD_CLASS =
      "org.ldbcouncil.snb.driver.workloads.interactive.LdbcSnbInteractiveWorkload";

  /** The values that a key takes, and how to tell a user so. */
  record Values(Predicate<String> allowed, String remedy) {}

  private static final Values TEXT = new Values(value -> true, "");
  private static final Values COUNT = whole(0, 999_999_999_999_999L);
  private static final Values SMALL_COUNT = whole(0, Integer.MAX_VALUE);
  private static final Values POSITIVE = whole(1, Integer.MAX_VALUE);
  private static final Values SWITCH =
      new Values(value -> value.matches("(?i)true|false"), "give true or false");

  private static final Map<String, Values> VALUES = new LinkedHashMap<>();
  private static final Map<String, String> USUAL_SPELLINGS = new HashMap<>();
  private static final Map<String, String> SHORT_FORMS = new HashMap<>();

  static {
    add(MODE, oneOf(List.of(BENCHMARK, VALIDATION, CREATION, STATISTICS)), "om");
    add(DB, TEXT);
    USUAL_SPELLINGS.put("database", DB);
    add(WORKLOAD, oneOf(List.of(WORKLOAD_CLASS)), "w");
    add(NAME, TEXT, "nm");
    add(RESULTS_DIR, TEXT, "rd");
    add(THREADS, POSITIVE, "tc");
    add(SKIP, COUNT, "sk");
    add(WARMUP, COUNT, "wu");
    add(OPERATIONS, COUNT, "oc");
    add(RATIO, decimal(Double.MIN_VALUE, Double.MAX_VALUE, "above 0, such as 0.001"), "tcr");
    add(
        TIME_UNIT,
        oneOf(List.of("NANOSECONDS", "MICROSECONDS", "MILLISECONDS", "SECONDS", "MINUTES")),
        "tu");
    add(VALIDATION_FILE, TEXT, "vdb");
    add(VALIDATION_SIZE, SMALL_COUNT, "vps");
    add("validation_parameters_serialization_check", SWITCH, "vsc");
    add(STATUS, SMALL_COUNT, "s");
    add("spinner_wait_duration", COUNT, "sw");
    List.of(UNTHROTTLED, "flush_log", "log_delayed", "help", REHEARSAL)
        .forEach(key -> add(key, SWITCH));
    add(WRITERS, SMALL_COUNT);
    add(SCALE_FACTOR, oneOf(Arrays.stream(ScaleFactor.values()).map(one -> one.label).toList()));
    add(PARAMETERS_DIR, TEXT);
    add(UPDATES_DIR, TEXT);
    add(INTERLEAVE, POSITIVE);
    add(DISSIPATION, decimal(0.001, 1, "from 0.001 to 1; LDBC's references use 0.2"));
    add(PREFIX + "update_parser", oneOf(List.of("CHAR_SEEKER", "CHAR_SEEKER_THREAD", "REGEX")));
    Arrays.stream(OperationType.values()).forEach(type -> add(enable(type), SWITCH));
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      add(frequency(type), POSITIVE);
      add(interleave(type), TEXT);
    }
  }

  private DriverKeys() {}

  private static void add(String key, Values values, String... shortForms) {
    VALUES.put(key, values);
    for (String shortForm : shortForms) {
      USUAL_SPELLINGS.put(shortForm, key);
      SHORT_FORMS.put(key, shortForm);
    }
  }

  private static Values oneOf(List<String> choices) {
    return new Values(
        choices::contains,
        (choices.size() > 1 ? "give one of " : "give ") + String.join(", ", choices));
  }

  private static Values whole(long least, long most) {
    return new Values(
        value ->
            value.matches("[0-9]{1,18}")
                && Long.parseLong(value) >= least
                && Long.parseLong(value) <= most,
        "give a whole number from %s to %s, in digits alone".formatted(least, most));
  }

  private static Values decimal(double least, double most, String range) {
    return new Values(
        value ->
            value.matches("([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?")
                && Double.parseDouble(value) >= least
                && Double.parseDouble(value) <= most,
        "give a number with a decimal point, " + range);
  }

  /** Finds the operation that has this class name in the driver, in any letter case. */
  public static Optional<OperationType> operation(String className) {
    return Arrays.stream(OperationType.values())
        .filter(type -> type.driverClassName().equalsIgnoreCase(className))
        .findFirst();
  }

  public static String enable(OperationType type) {
    return PREFIX + type.driverClassName() + "_enable";
  }

  public static String frequency(OperationType complexRead) {
    return PREFIX + complexRead.driverClassName() + "_freq";
  }

  public static String interleave(OperationType complexRead) {
    return PREFIX + complexRead.driverClassName() + "_interleave";
  }

  /** Returns every key in its usual spelling. */
  public static Set<String> all() {
    return Collections.unmodifiableSet(VALUES.keySet());
  }

  /** Returns the spelling in which the driver hands a key over to a {@code Db}. */
  public static String shortForm(String key) {
    return SHORT_FORMS.getOrDefault(key, key);
  }

  static String usualSpelling(String key) {
    return USUAL_SPELLINGS.getOrDefault(key, key);
  }

  static Values values(String key) {
    return VALUES.getOrDefault(key, TEXT);
  }
}
