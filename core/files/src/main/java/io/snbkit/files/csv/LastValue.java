package io.snbkit.files.csv;

import static java.util.Objects.requireNonNull;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Judges the value that ends a file without a line break. Datagen ends every row with one, so such
 * a file was either cut short or saved by a program that leaves it out. A value that cannot be the
 * start of a longer one shows which, and so do the other files of its folder.
 */
public final class LastValue {
  private static final Pattern WHOLE_DATE =
      Pattern.compile(
          "[0-9]{13}|[0-9]{17}|.*:[0-9.,]+ ?(Z|UTC|[+-][0-9]{2}:?[0-9]{2})",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern DAY = Pattern.compile("[0-9]{4}[-/.][0-9]{2}[-/.][0-9]{2}");
  private static final Pattern BROWSER =
      Pattern.compile("Chrome|Firefox|Internet Explorer|Opera|Safari");

  private static final int SIBLINGS_ASKED = 3;

  private LastValue() {}

  /** {@code above} is the last value of the row before, or empty. */
  public static boolean isWhole(
      List<String> columns, List<String> row, String above, BooleanSupplier savedLikeSiblings) {
    String value = row.get(row.size() - 1).strip();
    String column = columns.get(columns.size() - 1).toLowerCase(Locale.ROOT);
    return switch (column) {
      case "creationdate", "joindate", "datetime" -> isWholeDate(value, above.strip());
      // These dates are midnights, so a day is a whole value.
      case "birthday", "mindate", "maxdate", "startdate", "enddate", "date" ->
          isWholeDate(value, above.strip()) || DAY.matcher(value).matches();
      case "classyear", "workfrom", "workfromyear" -> value.matches("[0-9]{4}");
      case "workat" ->
          !value.matches(".*(^|;)[0-9]+(,[0-9]{0,3})?|.*;") && savedLikeSiblings.getAsBoolean();
      case "type" -> value.matches("(?i)city|country|continent|company|university");
      default -> cannotBeLonger(column, value, columns, row) || savedLikeSiblings.getAsBoolean();
    };
  }

  /** Judges the value of a column whose values have no fixed length. */
  private static boolean cannotBeLonger(
      String column, String value, List<String> columns, List<String> row) {
    return switch (column) {
      case "month" -> value.matches("[2-9]|[01][0-9]");
      case "browserused" -> BROWSER.matcher(value).matches();
      case "length" -> isContentLength(value, columns, row);
      // A cut can take only microseconds from these seconds, and a lone number is never cut.
      case "time" -> columns.size() == 1 || value.matches("[0-9]+[.,][0-9]{3,}");
      // No number starts with a 0.
      default -> value.equals("0");
    };
  }

  /** Asks the other files of its kind in the file's folder. */
  static boolean isSavedLike(Path file, Predicate<Path> sameKind) {
    Path own = file.toAbsolutePath().normalize();
    return allLackLineBreak(
        CompressedFiles.in(requireNonNull(own.getParent())).stream()
            .filter(other -> !Folders.plainName(other).equals(Folders.plainName(own)))
            .filter(sameKind));
  }

  /**
   * A cut hits one file, but a program that leaves the last line break out does so in all that it
   * writes. Only the smallest files are asked, since a compressed one has to be read to its end.
   */
  public static boolean allLackLineBreak(Stream<Path> others) {
    List<Path> siblings =
        others
            .filter(other -> Files.isRegularFile(other) && !TextFiles.isEmpty(other))
            .sorted(Comparator.comparingLong(other -> other.toFile().length()))
            .limit(SIBLINGS_ASKED)
            .toList();
    return !siblings.isEmpty() && siblings.stream().noneMatch(LastValue::endsWithLineBreak);
  }

  private static boolean endsWithLineBreak(Path file) {
    try (BufferedReader in = TextFiles.open(file)) {
      char[] buffer = new char[8192];
      char last = '\n';
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        last = buffer[count - 1];
      }
      return TextFiles.isLineBreak(last);
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  /** A date without an offset is whole if the row above writes its date as briefly. */
  private static boolean isWholeDate(String value, String above) {
    return WHOLE_DATE.matcher(value).matches()
        || (Dates.isYearFirst(value)
            && value.replaceAll("[0-9]", "0").equals(above.replaceAll("[0-9]", "0")));
  }

  private static boolean isContentLength(String value, List<String> columns, List<String> row) {
    return IntStream.range(0, columns.size())
        .filter(i -> columns.get(i).equalsIgnoreCase("content"))
        .anyMatch(i -> value.equals(Integer.toString(row.get(i).length())));
  }
}
