package io.snbkit.files.csv;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a file with two JSON texts on each line, which a CSV parser would split inside the JSON.
 */
record JsonPairs<T>(Path file, CsvFiles.PairFormat<T> format) {
  // A line without any of these is a title, and not a pair, however damaged.
  private static final Pattern TRACE_OF_JSON =
      Pattern.compile("[{}]|\":|\"-1\"|^\\[( *$|\")|\\|\\[\\]");
  private static final Pattern ROUNDED =
      Pattern.compile("[:,\\[] ?([0-9]\\.[0-9]{1,8}[eE]\\+1[0-8])[,}\\]]");

  void read(Predicate<T> action) {
    boolean inTitle = true;
    // A file of nothing but titles is another kind of file, and not an empty one.
    InvalidArgumentException ifOnlyTitles = null;
    try (BufferedReader reader = TextFiles.open(file)) {
      long number = 1;
      for (String line = reader.readLine(); line != null; line = reader.readLine(), number++) {
        String text = withoutPadding(line);
        if (text.isEmpty()) {
          continue;
        }
        inTitle = inTitle && !TRACE_OF_JSON.matcher(text).find();
        if (inTitle && ifOnlyTitles == null) {
          ifOnlyTitles = TextFiles.atLine(file, number, format.complaint(text), null);
        }
        if (inTitle ? number >= CsvDialect.OPENING_LINES : !action.test(parse(number, text))) {
          break;
        }
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
    if (inTitle && ifOnlyTitles != null) {
      throw ifOnlyTitles;
    }
  }

  /** No JSON ends in a separator, so the separators at the end are a spreadsheet's empty cells. */
  static String withoutPadding(String line) {
    int end = line.length();
    while (end > 0
        && (isSeparator(line.charAt(end - 1)) || Character.isWhitespace(line.charAt(end - 1)))) {
      end--;
    }
    return line.substring(0, end).stripLeading();
  }

  private T parse(long line, String text) {
    try {
      List<String> pair = pair(text, format);
      return format.parse(line, pair.get(0), pair.get(1));
    } catch (InvalidArgumentException e) {
      Matcher rounded = ROUNDED.matcher(text);
      SnbException cause = rounded.find() ? TextValues.rounded("a number", rounded.group(1)) : e;
      throw TextFiles.atLine(file, line, cause.getMessage(), e);
    }
  }

  static List<String> pair(String text, CsvFiles.PairSplitter format) {
    return text.startsWith("\"{") ? splitCells(text, format) : split(text, format);
  }

  /** The driver writes a pipe in text as it is, so the first pipe need not be the separator. */
  private static List<String> split(String text, CsvFiles.PairSplitter format) {
    int end = text.startsWith("{") ? format.endOfFirstValue(text) : text.length();
    int separator = end;
    while (text.startsWith(" ", separator)) {
      separator++;
    }
    if (separator == text.length() || !isSeparator(text.charAt(separator))) {
      throw new InvalidArgumentException(format.complaint(text));
    }
    return List.of(text.substring(0, end), text.substring(separator + 1));
  }

  /** A spreadsheet quotes the two texts as two cells, or the whole line as one. */
  private static List<String> splitCells(String text, CsvFiles.PairSplitter format) {
    for (CsvDialect dialect : CsvDialect.candidates(text, 0)) {
      List<String> cells = dialect.split(text).stream().filter(cell -> !cell.isBlank()).toList();
      if (cells.size() == 2 && cells.get(0).stripTrailing().endsWith("}")) {
        return cells;
      }
      if (cells.size() == 1 && cells.get(0).startsWith("{")) {
        return split(cells.get(0), format);
      }
    }
    throw new InvalidArgumentException(
        "the line is not two whole cells, so a spreadsheet has split its JSON and quotes are lost;"
            + " use the original file");
  }

  private static boolean isSeparator(char character) {
    return CsvDialect.SEPARATORS.indexOf(character) >= 0;
  }
}
