package io.snbkit.audit.doctor;

import io.snbkit.audit.doctor.Diagnosis.Level;
import io.snbkit.audit.doctor.Diagnosis.Topic;
import io.snbkit.audit.driver.Connector;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverMode;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.apache.commons.text.similarity.EditDistance;

/**
 * Finds misspelt, missing and unfilled keys, and values that the driver would refuse or misread.
 */
final class KeyCheck {
  /** Older drivers, Datagen and LDBC's own connectors have left these keys in people's files. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "queryDir|validate_workload|peer_identifiers|workload_statistics|results_log|user"
              + "|pass(word)?|endpoint|databaseName|jdbcDriver|ldbc\\.snb\\.interactive\\."
              + "(gct_delta_duration|(min|max)_write_event_start_time|num_events)");

  private static final Pattern PLACEHOLDER =
      Pattern.compile(
          "(?i:.*(\\$\\{.*}|\\{\\{.*}}|<[\\w"
              + " ./-]+>|/path/to\\b|\\bchange.?me\\b|\\breplace.?me\\b).*)"
              + "|(.*[^\\w])?(TODO|FIXME|TBD|XXX+|\\$[A-Z_]{2,}|%[A-Z_]{3,}%|@[A-Z_]{2,}@|__[A-Z_]+__)([^a-zA-Z].*)?"
              + "|\\?+|\\.\\.\\.");

  private static final int LONGEST_PLACEHOLDER = 1000;
  private static final int LETTERS_PER_MISTAKE = 4;

  private final DriverProperties keys;
  private final Diagnosis diagnosis;
  private final Set<String> known = new TreeSet<>(DriverKeys.all());
  private final boolean ownConnector;

  /** These keys have had their note, and so are not also called missing. */
  private final Set<String> reported = new HashSet<>();

  KeyCheck(DriverProperties keys, Diagnosis diagnosis) {
    this.keys = keys;
    this.diagnosis = diagnosis;
    ownConnector = Connector.of(keys).isPresent();
    if (ownConnector) {
      known.addAll(Connector.KEYS);
    }
  }

  /** Returns the properties without the keys whose values are of no use. */
  DriverProperties run() {
    Set<String> unusable = new HashSet<>();
    boolean clean =
        diagnosis.check(
            Topic.KEYS,
            () -> {
              keys.asMap()
                  .forEach(
                      (key, value) -> {
                        checkSpelling(key);
                        if (!checkValue(key, value)) {
                          unusable.add(key);
                        }
                      });
              reported.addAll(unusable);
              DriverMode.requireStated(keys.without(unusable));
              checkRequired(keys.without(unusable));
            });
    if (clean) {
      diagnosis.add(
          Level.OK,
          Topic.KEYS,
          "%s keys, for the mode %s".formatted(keys.asMap().size(), keys.mode()));
    }
    return keys.without(unusable);
  }

  private void checkSpelling(String key) {
    if (known.contains(key)
        || DriverMode.OLD_CREATION_KEYS.contains(key)
        || HARMLESS.matcher(key).matches()) {
      return;
    }
    String nearest =
        Collections.min(known, Comparator.comparingInt(candidate -> distance(key, candidate)));
    boolean near =
        distance(key, nearest)
            <= Math.max(1, withoutPrefix(nearest).length() / LETTERS_PER_MISTAKE);
    if (near || key.toLowerCase(Locale.ROOT).startsWith("ldbc.")) {
      reported.add(nearest);
      // Another connector may well have a key that is one letter from a short one of the driver's.
      diagnosis.add(
          ownConnector || nearest.contains("_") || distance(key, nearest) == 0
              ? Level.PROBLEM
              : Level.WARNING,
          Topic.KEYS,
          "%s is no key, and would be ignored; the nearest is %s"
              .formatted(keys.locate(key), nearest));
    } else if (ownConnector) {
      diagnosis.add(
          Level.WARNING,
          Topic.KEYS,
          keys.locate(key) + " means nothing to the driver or the connector");
    }
  }

  /** Counts the typing mistakes between two keys. A missing or needless prefix counts as none. */
  private static int distance(String key, String candidate) {
    String typed = Display.cut(key).toLowerCase(Locale.ROOT);
    String right = candidate.toLowerCase(Locale.ROOT);
    EditDistance<Integer> edits = new DamerauLevenshteinDistance();
    return Math.min(
        edits.apply(typed, right), edits.apply(withoutPrefix(typed), withoutPrefix(right)));
  }

  private static String withoutPrefix(String key) {
    return key.startsWith(DriverKeys.PREFIX) ? key.substring(DriverKeys.PREFIX.length()) : key;
  }

  private boolean checkValue(String key, String value) {
    if (value.length() <= LONGEST_PLACEHOLDER && PLACEHOLDER.matcher(value.strip()).matches()) {
      String shown = Secrets.value(key, value);
      // A password may look like anything, and an unknown key may mean anything.
      boolean certain = known.contains(key) && shown.equals(value);
      diagnosis.add(
          certain ? Level.PROBLEM : Level.WARNING,
          Topic.KEYS,
          "%s is %s, which looks like an unfilled placeholder; the driver fills in nothing, so write the value"
              .formatted(keys.locate(key), Display.value(shown)));
      return !certain;
    }
    Optional<String> fault = keys.fault(key);
    fault.ifPresent(message -> diagnosis.problem(Topic.KEYS, message));
    return fault.isEmpty();
  }

  private void checkRequired(DriverProperties usable) {
    String mode = usable.mode();
    List<String> required =
        new ArrayList<>(
            List.of(DriverKeys.WORKLOAD, DriverKeys.SCALE_FACTOR, DriverKeys.PARAMETERS_DIR));
    if (!mode.equals(DriverKeys.STATISTICS)) {
      required.add(DriverKeys.DB);
    }
    if (mode.equals(DriverKeys.VALIDATION) || mode.equals(DriverKeys.CREATION)) {
      required.add(DriverKeys.VALIDATION_FILE);
    }
    if (mode.equals(DriverKeys.CREATION)) {
      required.add(DriverKeys.VALIDATION_SIZE);
    }
    if (!mode.equals(DriverKeys.VALIDATION)) {
      required.add(DriverKeys.OPERATIONS);
      if (DriverRun.isAnyOn(usable, OperationType.Kind.UPDATE)) {
        required.add(DriverKeys.UPDATES_DIR);
      }
    }
    if (DriverRun.isAnyOn(usable, OperationType.Kind.SHORT_READ)) {
      required.add(DriverKeys.DISSIPATION);
    }
    Predicate<String> missing = key -> !reported.contains(key) && usable.text(key).isEmpty();
    required.stream()
        .filter(missing)
        .forEach(
            key ->
                diagnosis.problem(
                    Topic.KEYS, key + " is missing; set it" + DriverRun.otherRemedy(key)));
    List<String> switches =
        Arrays.stream(OperationType.values()).map(DriverKeys::enable).filter(missing).toList();
    if (!switches.isEmpty()) {
      diagnosis.problem(
          Topic.KEYS,
          "%s is missing%s; set each of the 29 to true or false, as properties/workload.properties does"
              .formatted(
                  switches.get(0),
                  switches.size() > 1
                      ? ", with %s more like it".formatted(switches.size() - 1)
                      : ""));
    }
    for (String key : List.of(DriverKeys.OPERATIONS, DriverKeys.VALIDATION_SIZE)) {
      if (required.contains(key) && usable.whole(key).equals(Optional.of(0L))) {
        diagnosis.problem(Topic.KEYS, usable.locate(key) + " is 0, so nothing would run; raise it");
      }
    }
  }
}
