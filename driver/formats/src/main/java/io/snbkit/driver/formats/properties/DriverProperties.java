package io.snbkit.driver.formats.properties;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The properties of a run of the LDBC driver, each with the place that it came from. The driver's
 * own keys are in their usual spelling, and their values have no spaces around them.
 */
public final class DriverProperties {
  public static final DriverProperties NONE = new DriverProperties(Map.of());

  private static final Pattern UTF_8_AS_LATIN_1 = Pattern.compile("[\\xC2-\\xF4][\\x80-\\xBF]");

  private record Entry(String value, String source) {}

  private final Map<String, Entry> entries;

  private DriverProperties(Map<String, Entry> entries) {
    this.entries = entries;
  }

  public static DriverProperties of(Map<String, String> properties, String source) {
    Map<String, Entry> entries = new TreeMap<>();
    properties.forEach(
        (written, value) -> {
          String key = DriverKeys.usualSpelling(written);
          // As in the driver, a key's long form beats its short one.
          if (!entries.containsKey(key) || !written.equals(DriverKeys.shortForm(key))) {
            entries.put(
                key, new Entry(DriverKeys.all().contains(key) ? value.strip() : value, source));
          }
        });
    return new DriverProperties(entries);
  }

  /** Reads the files that follow {@code -P}. The first file to set a key wins. */
  public static DriverProperties read(List<Path> files) {
    DriverProperties merged = NONE;
    for (Path file : files) {
      if (!Files.isRegularFile(file)) {
        throw new InvalidArgumentException(file + " is not a file; check the path after -P");
      }
      merged = merged.over(of(readVerbatim(file), file.toString()));
    }
    return merged;
  }

  /** Reads one file in Latin-1, as the driver does, and leaves its keys and values as written. */
  public static Map<String, String> readVerbatim(Path file) {
    return TextFiles.asMap(TextFiles.properties(file, TextFiles.readAsLatin1(file)));
  }

  /**
   * Reads the configuration among a run's result files. The driver writes that file in UTF-8 and
   * escapes nothing, so a backslash in it is text.
   */
  public static DriverProperties readConfiguration(Path file) {
    String escaped = TextFiles.read(file).replace("\\", "\\\\");
    return of(TextFiles.asMap(TextFiles.properties(file, escaped)), file.toString());
  }

  /** Merges two sets of properties. This one wins where both have a key. */
  public DriverProperties over(DriverProperties others) {
    Map<String, Entry> merged = new TreeMap<>(others.entries);
    merged.putAll(entries);
    return new DriverProperties(merged);
  }

  public DriverProperties with(String key, Object value) {
    return of(Map.of(key, value.toString()), "the command line").over(this);
  }

  public Map<String, String> asMap() {
    Map<String, String> values = new TreeMap<>();
    entries.forEach((key, entry) -> values.put(key, entry.value()));
    return values;
  }

  /** Names the key and the place where it is set, for a message. */
  public String locate(String key) {
    Entry entry = entries.get(key);
    return entry == null ? key : "%s in %s".formatted(Display.cut(key), entry.source());
  }

  /** Says what is wrong with the key's value, if anything is. */
  public Optional<String> fault(String key) {
    Optional<String> written = Optional.ofNullable(entries.get(key)).map(Entry::value);
    if (written.filter(UTF_8_AS_LATIN_1.asPredicate()).isPresent()) {
      return Optional.of(
          locate(key)
              + " is UTF-8 text, but the driver reads its files as Latin-1; give it with -p, or"
              + " write letters such as ü as \\u00fc");
    }
    DriverKeys.Values values = DriverKeys.values(key);
    return written
        .filter(values.allowed().negate())
        .map(value -> "%s is %s; %s".formatted(locate(key), Display.value(value), values.remedy()));
  }

  /**
   * Returns the value, unless it is missing or blank. Refuses one that the driver would not take.
   */
  public Optional<String> text(String key) {
    Optional<String> fault = fault(key);
    if (fault.isPresent()) {
      throw new InvalidArgumentException(fault.get());
    }
    return Optional.ofNullable(entries.get(key))
        .map(Entry::value)
        .filter(value -> !value.isBlank());
  }

  /**
   * Refuses a key in the wrong letter case, which the driver would ignore. A key of a single word
   * passes, since it may be a connector's own.
   */
  void requireExactCase() {
    for (String key : DriverKeys.all()) {
      for (String written : entries.keySet()) {
        if (key.contains("_") && written.equalsIgnoreCase(key) && !written.equals(key)) {
          throw new InvalidArgumentException(
              "%s would be ignored; write %s".formatted(locate(written), key));
        }
      }
    }
  }

  public Optional<Long> whole(String key) {
    return text(key).map(Long::valueOf);
  }

  public Optional<Double> decimal(String key) {
    return text(key).map(Double::valueOf);
  }

  public boolean isOn(String key) {
    return text(key).map(Boolean::valueOf).orElse(false);
  }

  public Optional<Path> path(String key) {
    try {
      return text(key).map(Path::of);
    } catch (InvalidPathException e) {
      throw new InvalidArgumentException(
          "%s is not a path (%s); write / between its folders"
              .formatted(locate(key), e.getReason()),
          e);
    }
  }

  public String mode() {
    return text(DriverKeys.MODE).orElse(DriverKeys.BENCHMARK);
  }

  public Set<OperationType> enabled() {
    return Arrays.stream(OperationType.values())
        .filter(type -> isOn(DriverKeys.enable(type)))
        .collect(Collectors.toUnmodifiableSet());
  }

  public boolean holdsSecrets() {
    return Secrets.areAmong(asMap());
  }

  /** Writes the comment, and then one line for each key, sorted and in ASCII. */
  public void write(Path file, String comment) {
    Properties properties = new Properties();
    properties.putAll(asMap());
    ByteArrayOutputStream stored = new ByteArrayOutputStream();
    try {
      properties.store(stored, null);
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
    Stream<String> lines =
        stored
            .toString(ISO_8859_1)
            .lines()
            .filter(line -> !line.startsWith("#"))
            // A colon needs its backslash only in a key, and a URL reads better without.
            .map(line -> line.matches("[\\w.]+=.*") ? line.replace("\\:", ":") : line)
            .sorted(
                Comparator.comparing((String line) -> line.startsWith(DriverKeys.PREFIX))
                    .thenComparing(line -> line));
    if (holdsSecrets()) {
      TextFiles.createPrivate(file);
    }
    TextFiles.write(
        file,
        Stream.concat(comment.lines().map(line -> "# " + line), lines)
            .collect(Collectors.joining("\n", "", "\n")));
  }

  public DriverProperties without(Collection<String> keys) {
    Map<String, Entry> rest = new TreeMap<>(entries);
    rest.keySet().removeAll(keys);
    return new DriverProperties(rest);
  }

  /** Names the file, or the command line, that sets the key. */
  public String source(String key) {
    return requireNonNull(entries.get(key)).source();
  }
}
