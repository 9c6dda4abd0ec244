package io.snbkit.report.internal;

import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Display;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What only the owner of a system can say about it: its name, its parts and its prices. */
public record SystemDescription(Map<String, String> keys) {
  public static final String FILE = "system.properties";
  public static final String NAME = "name";
  public static final String TOTAL_PRICE = "price.total";
  public static final String CURRENCY = "price.currency";
  public static final List<String> PRICE_PARTS =
      List.of("price.hardware", "price.software", "price.maintenance");
  private static final String VERSION = "formatversion";

  /** Keys are taken in any letter case, and {@code overrides} beat the file. */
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
          if (!value.isEmpty()) {
            keys.put(
                key,
                key.startsWith("price") && !key.equals(CURRENCY)
                    ? price(key, value, source)
                    : value);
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
    return number.group(1).replaceAll("[^0-9]", "")
        + "."
        + Objects.requireNonNullElse(number.group(3), "0");
  }

  public Optional<String> get(String key) {
    return Optional.ofNullable(keys.get(key));
  }

  /** The stated total, or else the sum of the parts that are stated. */
  public Optional<Double> threeYearCost() {
    return get(TOTAL_PRICE)
        .map(Double::valueOf)
        .or(
            () ->
                PRICE_PARTS.stream()
                    .flatMap(key -> get(key).stream())
                    .map(Double::valueOf)
                    .reduce(Double::sum))
        .filter(cost -> cost > 0);
  }
}
