package io.snbkit.bi.files;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.FieldType;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.TextFiles;
import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.HeaderSearch;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The parameters of all 28 variants, each of which has a file such as {@code bi-2a.csv}. */
public final class ParameterFiles {
  // LDBC's archive unpacks to NAME/parameters-sfN.
  private static final int LEVELS = 2;

  private final Map<Variant, List<Read>> reads = new EnumMap<>(Variant.class);
  private final Map<Variant, Path> files = new EnumMap<>(Variant.class);

  private ParameterFiles() {}

  /** Reads the files in the folder, or in the one folder below it that has such files. */
  public static ParameterFiles read(Path given) {
    Path folder = folder(given);
    ParameterFiles parameters = new ParameterFiles();
    List<String> missing = new ArrayList<>();
    for (Variant variant : Variant.values()) {
      CompressedFiles.find(folder.resolve(fileName(variant)))
          .ifPresentOrElse(
              file -> parameters.files.put(variant, file), () -> missing.add(fileName(variant)));
    }
    if (!missing.isEmpty()) {
      throw new InvalidArgumentException(
          "%s lacks %s; each of the %s variants needs its file, so restore what is missing"
              .formatted(folder, String.join(", ", missing), Variant.values().length));
    }
    parameters.files.forEach((variant, file) -> parameters.reads.put(variant, read(file, variant)));
    return parameters;
  }

  private static Path folder(Path given) {
    CompressedFiles.refuseIfArchive(given);
    if (!Files.exists(given)) {
      throw new InvalidArgumentException(given + " does not exist; check the path");
    }
    List<Path> found =
        Folders.search(
            given, LEVELS, one -> Folders.children(one).stream().anyMatch(ParameterFiles::isOne));
    if (found.size() == 1) {
      return found.get(0);
    }
    if (found.size() > 1) {
      String names = found.stream().map(Path::toString).collect(Collectors.joining(" or "));
      throw new InvalidArgumentException(
          "%s holds several sets of parameters; name %s".formatted(given, names));
    }
    OtherWorkloads.refuseIfInteractive(given);
    if (Files.isDirectory(given)) {
      CompressedFiles.in(given).forEach(CompressedFiles::refuseIfArchive);
    }
    throw new InvalidArgumentException(
        "%s is no folder with the files bi-1.csv to bi-20b.csv; name one, such as LDBC's parameters-sf10"
            .formatted(given));
  }

  private static boolean isOne(Path file) {
    return Folders.plainName(file).matches("bi-[0-9]+[ab]?\\.csv");
  }

  private static String fileName(Variant variant) {
    return "bi-" + variant.label() + ".csv";
  }

  private static List<Read> read(Path file, Variant variant) {
    List<Field> fields = variant.query().parameters();
    List<String> names = fields.stream().map(Field::name).toList();
    CsvTable table =
        new HeaderSearch(
                names,
                header -> header.stream().map(written -> ownName(written, names)).toList(),
                ParameterFiles::isOne)
            .open(file)
            .quoted();
    table.requireColumns();
    table.writtenHeader().forEach(written -> requireType(table, written, fields));
    List<Read> reads = new ArrayList<>();
    table.forEach(row -> reads.add(parse(variant, names, row)));
    if (reads.isEmpty()) {
      throw new InvalidArgumentException(file + " has no rows; add at least one below the header");
    }
    return List.copyOf(reads);
  }

  /** Takes the type off a name. A line that is split at the wrong separator has no known name. */
  private static String ownName(String written, List<String> names) {
    String letters = HeaderSearch.letters(written.replaceFirst(":[^|,;\t]*$", ""));
    return names.stream().filter(letters::equalsIgnoreCase).findFirst().orElse(written);
  }

  private static void requireType(CsvTable table, String written, List<Field> fields) {
    int colon = written.indexOf(':');
    String type = written.substring(colon + 1).strip().toUpperCase(Locale.ROOT);
    for (Field field : colon < 0 ? List.<Field>of() : fields) {
      if (ownName(written, List.of(field.name())).equals(field.name())
          && !type.equals(typeName(field.type()))) {
        throw table.refusal(
            "gives %s the wrong type; write %s".formatted(field.name(), heading(field)));
      }
    }
  }

  private static Read parse(Variant variant, List<String> names, CsvRow row) {
    for (int i = 0; i < names.size(); i++) {
      if (row.isBlank(i)) {
        throw TextValues.wrong(names.get(i), row.text(i), "every parameter needs a value");
      }
    }
    // Datagen trims every name, so a space around one is a slip that would match nothing.
    Read read = Read.parse(variant, name -> row.text(names.indexOf(name)).strip());
    for (int i = 0; i < names.size(); i++) {
      if (variant.query().parameters().get(i).type() == FieldType.DATE
          && read.values().get(i) instanceof Instant date
          && !date.truncatedTo(ChronoUnit.DAYS).equals(date)) {
        throw TextValues.wrong(
            names.get(i),
            row.text(i),
            "a DATE means midnight in UTC, so give only the day, such as 2012-11-29");
      }
    }
    return read;
  }

  /** Writes a file for each of the map's variants, as LDBC's generator does. */
  public static void write(Path folder, Map<Variant, List<Read>> reads) {
    TextFiles.createFolder(folder);
    reads.forEach(
        (variant, rows) -> {
          StringBuilder text = new StringBuilder();
          text.append(line(variant.query().parameters().stream().map(ParameterFiles::heading)));
          rows.forEach(read -> text.append(line(read.texts().values().stream())));
          TextFiles.write(folder.resolve(fileName(variant)), text.toString());
        });
  }

  private static String line(Stream<String> values) {
    return values
        .map(text -> text.matches("[^|\"\r\n]*") ? text : '"' + text.replace("\"", "\"\"") + '"')
        .collect(Collectors.joining("|", "", "\n"));
  }

  private static String heading(Field field) {
    return field.name() + ":" + typeName(field.type());
  }

  private static String typeName(FieldType type) {
    return type == FieldType.STRING_LIST ? "STRING[]" : type.name();
  }

  /** Returns the rows of the variant's file, of which there is at least one. */
  public List<Read> all(Variant variant) {
    return Objects.requireNonNull(reads.get(variant));
  }

  /**
   * Returns the variant's reads in a batch, of which the first has the index 0. The cursor carries
   * on from the batch before, and wraps at the end of the file.
   */
  public List<Read> ofBatch(Variant variant, int batchIndex, int executions) {
    List<Read> all = all(variant);
    long first = (long) batchIndex * executions;
    return LongStream.range(first, first + executions)
        .mapToObj(position -> all.get(Math.floorMod(position, all.size())))
        .toList();
  }

  /** Lists the files that were read, in the order of the variants. */
  public List<Path> files() {
    return List.copyOf(files.values());
  }
}
