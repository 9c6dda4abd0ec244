package io.snbkit.queries;

import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.transaction.Isolation;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/**
 * How a folder's statements are to be run.
 *
 * @param conflicts matches the errors that are clean conflicts, beside those that the engine knows
 * @param retries how often an update is sent again after a conflict
 * @param requireWrites whether a statement of an update that writes nothing is a failure
 * @param isolations the settings for the ACID suite, or none for those that the engine offers
 */
record Conventions(
    ValueStyle style,
    boolean singleWriter,
    Optional<Pattern> conflicts,
    int retries,
    boolean requireWrites,
    List<Isolation> isolations) {
  private static final int RETRIES = 50;

  static Conventions of(ProjectKeys keys) {
    return new Conventions(
        style(keys, ProjectKeys.DATES, ProjectKeys.LISTS, ValueStyle.DEFAULT),
        keys.get(ProjectKeys.SINGLE_WRITER, Conventions::flag).orElse(false),
        keys.get(ProjectKeys.CONFLICTS, Conventions::pattern),
        keys.get(ProjectKeys.RETRIES, Conventions::count).orElse(RETRIES),
        keys.get(ProjectKeys.REQUIRE_WRITES, Conventions::flag).orElse(false),
        keys.get(ProjectKeys.ISOLATION, Conventions::isolations).orElse(List.of()));
  }

  /** Reads the style from these two keys, and takes from the usual one what they do not set. */
  static ValueStyle style(ProjectKeys keys, String dates, String lists, ValueStyle usual) {
    return new ValueStyle(
        keys.get(dates, choice(ValueStyle.Dates.class)).orElse(usual.dates()),
        keys.get(lists, choice(ValueStyle.Lists.class)).orElse(usual.lists()),
        keys.get(ProjectKeys.LIST_SEPARATOR).orElse(usual.separator()));
  }

  private static <E extends Enum<E>> Function<String, E> choice(Class<E> type) {
    return text -> EnumNames.parse(type, text, Map.of());
  }

  static boolean flag(String text) {
    if (!text.matches("(?i)true|false")) {
      throw new InvalidArgumentException(
          "'%s' is neither true nor false".formatted(Display.cut(text)));
    }
    return Boolean.parseBoolean(text);
  }

  private static int count(String text) {
    if (!text.matches("[0-9]{1,6}")) {
      throw new InvalidArgumentException(
          "'%s' is no count; give a whole number, such as %s"
              .formatted(Display.cut(text), RETRIES));
    }
    return Integer.parseInt(text);
  }

  private static Pattern pattern(String text) {
    try {
      return Pattern.compile(text);
    } catch (PatternSyntaxException e) {
      throw new InvalidArgumentException(
          "this is no regular expression (%s); write each backslash twice"
              .formatted(e.getDescription()),
          e);
    }
  }

  private static List<Isolation> isolations(String text) {
    return Arrays.stream(text.split("[,;]"))
        .map(String::strip)
        .map(choice(Isolation.class))
        .toList();
  }

  /**
   * Turns an error that the project calls a conflict into one. Only the database's own words count,
   * and not its address, its silence or an answer that breaks the protocol.
   */
  SnbException classify(SnbException failure, String address) {
    SnbException reported = Failures.asReported(failure);
    String message = String.valueOf(reported.getMessage());
    String said = message.replace(address + " answered: ", "").replace(address, "");
    boolean isAnswer =
        !Failures.isOutage(failure) && !(reported.getCause() instanceof SnbException);
    return isAnswer && conflicts.filter(pattern -> pattern.matcher(said).find()).isPresent()
        ? new ConflictException(message, failure.getCause())
        : failure;
  }
}
