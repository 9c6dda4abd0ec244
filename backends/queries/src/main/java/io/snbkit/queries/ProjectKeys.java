package io.snbkit.queries;

import io.snbkit.files.TextFiles;
import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Credentials;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys of one {@code snbkit.properties}, which count in any letter case. */
final class ProjectKeys {
  static final String URL = "url";
  static final String QUERIES = "queries";
  static final String EXTENDS_PACK = "extendsPack";
  static final String LOAD = "load";
  static final String RESET = "reset";
  static final String START = "start";
  static final String KILL = "kill";
  static final String DATES = "dates";
  static final String LISTS = "lists";
  static final String LIST_SEPARATOR = "listSeparator";
  static final String SINGLE_WRITER = "singleWriter";
  static final String CONFLICTS = "conflicts";
  static final String RETRIES = "retries";
  static final String REQUIRE_WRITES = "requireWrites";
  static final String ISOLATION = "isolation";
  static final String BI_LOAD = "bi.load";
  static final String BI_BATCH = "bi.batch";
  static final String BI_DATA_ROOT = "bi.dataRoot";
  static final String BI_DATES = "bi.dates";
  static final String BI_LISTS = "bi.lists";

  /** These keys go to the backend as settings. */
  static final List<String> SETTINGS =
      List.of(Credentials.USER, Credentials.PASSWORD, SessionPlan.MAX_CONNECTIONS);

  static final List<String> ALL =
      Stream.concat(
              Stream.of(
                  URL,
                  QUERIES,
                  EXTENDS_PACK,
                  Providers.CLASS_PATH,
                  LOAD,
                  RESET,
                  START,
                  KILL,
                  DATES,
                  LISTS,
                  LIST_SEPARATOR,
                  SINGLE_WRITER,
                  CONFLICTS,
                  RETRIES,
                  REQUIRE_WRITES,
                  ISOLATION,
                  BI_LOAD,
                  BI_BATCH,
                  BI_DATA_ROOT,
                  BI_DATES,
                  BI_LISTS),
              SETTINGS.stream())
          .toList();

  private final Path file;
  private final Map<String, String> values = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private ProjectKeys(Path file) {
    this.file = file;
  }

  /** A key without a value counts as missing. */
  static ProjectKeys parse(Path file, String text) {
    ProjectKeys keys = new ProjectKeys(file);
    TextFiles.asMap(TextFiles.properties(file, text)).forEach(keys::put);
    return keys;
  }

  private void put(String key, String value) {
    if (ALL.stream().noneMatch(key::equalsIgnoreCase) && !NodeKey.isSpelled(key)) {
      String known =
          key.regionMatches(true, 0, "node", 0, "node".length())
              ? "node.NAME.KEY, with a NAME of letters, digits, - and _, and a KEY among "
                  + NodeKey.words()
              : "one of " + String.join(", ", ALL);
      throw new InvalidArgumentException(
          "%s has the unknown key '%s'; start a comment with #, or use %s"
              .formatted(file, Display.cut(Secrets.BY_POSITION.hide(key)), known));
    }
    // A tab and the unit separator are usual in lists, and Java counts both as white space.
    String meant = key.equalsIgnoreCase(LIST_SEPARATOR) && value.isBlank() ? value : value.strip();
    if (!meant.isEmpty() && values.put(key, meant) != null) {
      throw refusal(key, "it is given twice; remove one of them");
    }
  }

  /** Returns these keys, and those of a pack that these do not set. */
  ProjectKeys over(ProjectKeys pack) {
    ProjectKeys merged = new ProjectKeys(file);
    merged.values.putAll(pack.values);
    merged.values.putAll(values);
    return merged;
  }

  Optional<String> get(String key) {
    return Optional.ofNullable(values.get(key));
  }

  /** Parses a value, and adds the file and the key to the parser's refusal. */
  <T> Optional<T> get(String key, Function<String, T> parser) {
    try {
      return get(key).map(parser);
    } catch (InvalidArgumentException e) {
      throw refusal(key, String.valueOf(e.getMessage()));
    }
  }

  InvalidArgumentException refusal(String key, String problem) {
    return new InvalidArgumentException("%s, key %s: %s".formatted(file, key, problem));
  }

  Map<String, String> asMap() {
    return Map.copyOf(values);
  }
}
