package io.snbkit.bi.files;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.files.OtherFormats;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** LDBC's {@code results.csv}, which has no header: {@code number|variant|parameters|rows}. */
public final class ResultsFile {
  public static final String NAME = "results.csv";

  private static final Pattern EMPTY_ROW = Pattern.compile("[\\s|,;]*");
  private static final Pattern TRACE_OF_AN_ANSWER = Pattern.compile("[{}]|^\\W*[0-9]+[|,;\t]");

  /** An answer in a file. Its rows may hold a {@link Misfit} in place of a value. */
  public record Line(long number, Answer answer) {}

  /**
   * Stands for a value that is not of its column's type, or for a key that a row lacks. A key that
   * the query does not have adds one at the row's end.
   *
   * @param json the value as it is written, or null for a missing key
   */
  public record Misfit(String key, @Nullable String json) {}

  /**
   * All that a file holds.
   *
   * @param damage a message for each line that cannot be read, which names the file and the line
   */
  public record Contents(List<Line> lines, List<String> damage) {}

  private ResultsFile() {}

  /** Formats an answer as LDBC's own drivers do, without a line break. */
  public static String line(Answer answer) {
    Variant variant = answer.read().variant();
    List<Field> columns = variant.query().columns();
    StringBuilder line = new StringBuilder();
    line.append(variant.query().number()).append('|').append(variant.label()).append('|');
    line.append(parametersJson(answer.read())).append("|[");
    String opening = "{";
    for (List<@Nullable Object> row : answer.rows()) {
      for (int i = 0; i < columns.size(); i++) {
        appendPair(line.append(i == 0 ? opening : ", "), columns.get(i).name(), row.get(i));
      }
      line.append('}');
      opening = ", {";
    }
    return line.append(']').toString();
  }

  /** Formats a read's parameters as they stand in {@code results.csv} and {@code timings.csv}. */
  public static String parametersJson(Read read) {
    StringBuilder json = new StringBuilder();
    for (Map.Entry<String, String> parameter : read.texts().entrySet()) {
      appendPair(
          json.append(json.isEmpty() ? "{" : ", "), parameter.getKey(), parameter.getValue());
    }
    return json.append('}').toString();
  }

  private static void appendPair(StringBuilder json, String key, @Nullable Object value) {
    PythonJson.append(json.append('"').append(key).append("\": "), value);
  }

  /** Reads the answers of a file, and refuses it if a line or a value is damaged. */
  public static List<Answer> read(Path file) {
    return lines(file).stream().map(Line::answer).toList();
  }

  /** Reads a file as {@link #read} does, and keeps the numbers of its lines. */
  public static List<Line> lines(Path file) {
    Contents contents = read(file, true);
    if (!contents.damage().isEmpty()) {
      throw new InvalidArgumentException(contents.damage().get(0));
    }
    return contents.lines();
  }

  /** Reads a file that is to be judged. Only a file that cannot be opened is refused. */
  public static Contents salvage(Path file) {
    return read(file, false);
  }

  private static Contents read(Path file, boolean strict) {
    List<Line> lines = new ArrayList<>();
    List<String> damage = new ArrayList<>();
    try {
      OtherFormats.refuse(file);
      readInto(lines, damage, file, new ResultLineParser(strict));
      if (lines.isEmpty() && !damage.isEmpty()) {
        OtherWorkloads.refuseIfInteractive(file);
      }
    } catch (InvalidArgumentException e) {
      if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
        throw e;
      }
      damage.add(0, e.getMessage());
    }
    return new Contents(lines, damage);
  }

  private static void readInto(
      List<Line> lines, List<String> damage, Path file, ResultLineParser parser) {
    int titles = 0;
    boolean inTitle = true;
    try (BufferedReader reader = TextFiles.open(file)) {
      long number = 1;
      for (String text = reader.readLine(); text != null; text = reader.readLine(), number++) {
        if (EMPTY_ROW.matcher(text).matches()) {
          continue;
        }
        inTitle = inTitle && !TRACE_OF_AN_ANSWER.matcher(text).find();
        try {
          lines.add(new Line(number, parser.answer(text)));
        } catch (InvalidArgumentException e) {
          damage.add(TextFiles.atLine(file, number, e.getMessage(), e).getMessage());
          titles += inTitle ? 1 : 0;
        }
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
    // A file of nothing but titles is another kind of file, and not an empty one.
    if (!lines.isEmpty()) {
      damage.subList(0, titles).clear();
    }
  }
}
