package io.snbkit.audit.doctor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.properties.PlayedStreams;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Refuses the forms of a file that snbkit reads and the official driver does not. */
public final class DriverForms {
  private static final int STREAM_LINES = 2000;
  private static final Pattern STREAM_ROW = Pattern.compile("[0-9]+\\|[0-9]+\\|[1-8]\\|[0-9]");
  private static final Pattern DATE_OR_QUOTED_ADDRESS =
      Pattern.compile(
          "^([^|]*\\|){4,8}?[0-9]{4}-[0-9]{2}-[0-9]{2}[T"
              + " ][0-9:.+Z]+(\\||$)|\\|\"[0-9.]{7,15}\"\\|\"");
  private static final Pattern ANSWER = Pattern.compile("\\{[^|]*\\|[^|]+\\|*");
  private static final Pattern TEXT_DATE = Pattern.compile("(Date|irthday)\": ?\"");
  private static final String USE_AS_GENERATED =
      "the driver reads only the form that Datagen writes, so use the file as it was generated";

  private DriverForms() {}

  /** The driver would overlook a compressed stream, and run without its updates. */
  public static void requireUncompressed(DriverProperties keys) {
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      keys.path(DriverKeys.PARAMETERS_DIR)
          .ifPresent(folder -> requireAsNamed(folder.resolve(ParameterFiles.fileName(type))));
    }
    if (keys.mode().equals(DriverKeys.VALIDATION)) {
      keys.path(DriverKeys.VALIDATION_FILE).ifPresent(DriverForms::requireAsNamed);
    } else if (keys.path(DriverKeys.UPDATES_DIR).filter(Files::isDirectory).isPresent()) {
      requireStreamNames(keys);
    }
  }

  /**
   * Refuses a file that exists only compressed or in another letter case. A missing file passes.
   */
  static void requireAsNamed(Path file) {
    Path found = CompressedFiles.find(file).orElse(file);
    if (CompressedFiles.isCompressed(found)) {
      throw new InvalidArgumentException(
          found + " is compressed, and the official driver reads only plain files; decompress it");
    }
    if (!Files.exists(file) && Files.exists(found)) {
      throw new InvalidArgumentException(
          "the official driver would not find %s; rename it to %s"
              .formatted(found, file.getFileName()));
    }
  }

  /** Returns the files that the driver would open, and refuses a stream that it would overlook. */
  private static List<Path> requireStreamNames(DriverProperties keys) {
    List<Path> opened =
        keys.path(DriverKeys.UPDATES_DIR)
            .map(folder -> PlayedStreams.foundByDriver(folder, keys.enabled()))
            .orElse(List.of());
    for (Path stream : DriverRun.streams(keys)) {
      requireAsNamed(stream);
      if (!opened.contains(stream)) {
        throw new InvalidArgumentException(
            "the official driver would not find %s; write the end of its name in lower case"
                .formatted(stream));
      }
    }
    return opened;
  }

  /** The driver skips one line, and takes the columns by their position. */
  static void checkParameters(Path file, OperationType type) {
    Path folder = requireNonNull(file.getParent());
    Iterator<String> rows =
        ParameterFiles.read(folder, type).stream()
            .map(read -> new String(ParameterFiles.row(read).getBytes(UTF_8), ISO_8859_1))
            .iterator();
    Predicate<String> fits = line -> line.isEmpty() || (rows.hasNext() && line.equals(rows.next()));
    String problem =
        ParameterFiles.hasDriversOrder(folder, type)
            ? USE_AS_GENERATED
            : "the driver ignores the header and would mix up these values; put the columns in the"
                + " order "
                + String.join("|", ParameterFiles.columns(type));
    requireLines(file, 2, Long.MAX_VALUE, fits, problem);
  }

  static void checkStreams(DriverProperties keys) {
    Predicate<String> fits =
        line ->
            line.isEmpty()
                || (STREAM_ROW.matcher(line).lookingAt()
                    && !DATE_OR_QUOTED_ADDRESS.matcher(line).find());
    for (Path file : requireStreamNames(keys)) {
      String problem =
          StreamNames.isStreamOfDataset(file)
              ? USE_AS_GENERATED
              : "the driver takes this for an update stream by its name; move it out of the folder";
      requireLines(file, 1, STREAM_LINES, fits, problem);
    }
  }

  static void checkValidationFile(Path file) {
    requireLines(
        file,
        1,
        Long.MAX_VALUE,
        line -> ANSWER.matcher(line).matches() && !TEXT_DATE.matcher(line).find(),
        "the driver needs an operation, one '|' and a result on every line, with dates in"
            + " milliseconds and no byte-order mark; use the file as it was written, with \\u007c"
            + " for a '|' in text");
  }

  private static void requireLines(
      Path file, long from, long to, Predicate<String> fits, String problem) {
    try (BufferedReader text = TextFiles.openAsLatin1(file)) {
      long number = 1;
      for (String line = text.readLine(); line != null && number <= to; line = text.readLine()) {
        if (number >= from && !fits.test(line)) {
          throw TextFiles.atLine(file, number, problem, null);
        }
        number++;
      }
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }
}
