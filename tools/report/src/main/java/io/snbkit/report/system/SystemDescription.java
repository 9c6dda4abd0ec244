package io.snbkit.report.system;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.Display;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What only the owner of a system can say about it: its name, its parts and its prices. */
public record SystemDescription(Map<String, String> keys) {
  public static final String FILE = "system.properties";
  public static final String NAME = "name";
  public static final String TOTAL_PRICE = "price.total";
  public static final String CURRENCY = "price.currency";
  public static final List<String> PRICE_PARTS =
      List.of("price.hardware", "price.software", "price.maintenance");
  private static final String VERSION = "formatversion";

  /** Keys may be in any letter case, and {@code overrides} win over the file. */
  public static SystemDescription read(Optional<Path> file, Map<String, String> overrides) {
    Map<String, String> keys = new TreeMap<>();
    file.ifPresent(path -> add(TextFiles.asMap(TextFiles.properties(path)), path.toString(), keys));
    if (!Objects.requireNonNullElse(keys.remove(VERSION), "1").equals("1")) {
      throw new InvalidArgumentException(
          file.orElseThrow() + " is in a later format; use a later snbkit, or set formatVersion=1");
    }
    add(overrides, "the command line", keys);
    return new SystemDescription(keys);
  }

  private static void add(Map<String, String> given, String source, Map<String, String> keys) {
    given.forEach(
        (written, text) -> {
          String key = written.toLowerCase(Locale.ROOT);
          String value = text.strip();
          boolean isPrice = key.startsWith("price") && !key.equals(CURRENCY);
          if (!value.isEmpty()) {
            keys.put(key, isPrice ? price(key, value, source) : value);
          }
        });
  }

  /** A single separator before three digits may mark thousands or decimals, and is refused. */
  private static String price(String key, String value, String source) {
    if (!PRICE_PARTS.contains(key) && !key.equals(TOTAL_PRICE)) {
      throw new InvalidArgumentException(
          "%s in %s is no price; use %s, %s or %s"
              .formatted(
                  Display.cut(key), source, String.join(", ", PRICE_PARTS), TOTAL_PRICE, CURRENCY));
    }
    Matcher number =
        Pattern.compile(
                "([0-9]{1,15}|[0-9]{1,3}(?:([,."
                    + " '])[0-9]{3})(?:\\2[0-9]{3}){0,3})(?:(?!\\2)[.,]([0-9]{1,2}))?")
            .matcher(value);
    if (!number.matches() || value.matches("[0-9]{1,3}[.,][0-9]{3}")) {
      throw new InvalidArgumentException(
          "%s in %s is %s; give digits alone, with at most two decimals, such as 61234.50"
              .formatted(key, source, Display.value(value)));
    }
    String cents = Objects.requireNonNullElse(number.group(3), "0");
    return number.group(1).replaceAll("[^0-9]", "") + "." + cents;
  }

  public Optional<String> get(String key) {
    return Optional.ofNullable(keys.get(key));
  }

  /** Returns the keys in order, with any password among them masked. */
  public Map<String, String> shownKeys() {
    Map<String, String> shown = new TreeMap<>(keys);
    shown.replaceAll(Secrets::value);
    return shown;
  }

  /** Returns the stated total, or else the sum of the parts that are stated. */
  public Optional<Double> threeYearCost() {
    Stream<String> stated =
        keys.containsKey(TOTAL_PRICE) ? Stream.of(TOTAL_PRICE) : PRICE_PARTS.stream();
    return stated
        .flatMap(key -> get(key).stream())
        .map(Double::valueOf)
        .reduce(Double::sum)
        .filter(cost -> cost > 0);
  }
}
