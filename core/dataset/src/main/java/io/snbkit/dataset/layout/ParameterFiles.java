package io.snbkit.dataset.layout;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.HeaderSearch;
import io.snbkit.files.csv.PipeFile;
import io.snbkit.files.csv.TextValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the substitution parameters, which have one file for each complex read. */
public final class ParameterFiles {
  // A read has at most one date, and Datagen once wrote minDate above those of IC2 and IC9.
  private static final String ANY_DATE = "(min|max|start)?date0?";

  /** These are the names that earlier versions of Datagen wrote, as patterns in lower case. */
  private static final Map<String, String> OTHER_NAMES =
      Map.ofEntries(
          Map.entry("personId", "person"),
          Map.entry("person1Id", "person1"),
          Map.entry("person2Id", "person2"),
          Map.entry("minDate", ANY_DATE),
          Map.entry("maxDate", ANY_DATE),
          Map.entry("startDate", ANY_DATE),
          Map.entry("durationDays", "duration"),
          Map.entry("countryXName", "country1"),
          Map.entry("countryYName", "country2"),
          Map.entry("countryName", "country"),
          Map.entry("tagName", "tag"),
          Map.entry("tagClassName", "tagtype"),
          Map.entry("month", "hs0"),
          Map.entry("workFromYear", "year|date0"));

  /** Ends the remedy of every message that says that parameters are missing. */
  public static final String OR_CHOOSE_THEM =
      "or choose parameters with 'snbkit parameters --data DATA --out DIR'";

  private ParameterFiles() {}

  public static String fileName(OperationType type) {
    return "interactive_" + type.name().substring(2) + "_param.txt";
  }

  /**
   * Lists the fields in the order that the driver relies on, which for IC3 is not the operation's.
   */
  public static List<RecordField> fields(OperationType type) {
    List<RecordField> fields = new ArrayList<>(OperationSchema.of(type).required());
    if (type == OperationType.IC3) {
      Collections.rotate(fields.subList(1, fields.size()), 2);
    }
    return fields;
  }

  public static List<String> columns(OperationType type) {
    return fields(type).stream().map(RecordField::name).toList();
  }

  static boolean anyIn(Path folder) {
    return Folders.children(folder).stream().anyMatch(ParameterFiles::isParameterFile);
  }

  private static boolean isParameterFile(Path file) {
    return Folders.plainName(file).matches("interactive_[0-9]+_param\\.txt");
  }

  /** Names the cause of a missing file, if the folder shows it. */
  public static void refuseIfWrongFolder(Path folder) {
    Folders.refuseIfNested(folder, ParameterFiles::anyIn, "parameter files");
    OtherWorkloads.refuseIfForeignOrArchive(folder);
  }

  private static CsvTable open(Path folder, OperationType type) {
    Path file = folder.resolve(fileName(type));
    file = CompressedFiles.find(file).orElse(file);
    if (!Files.exists(file)) {
      refuseIfWrongFolder(folder);
      throw new InvalidArgumentException(
          "%s does not exist; restore it, %s".formatted(file, OR_CHOOSE_THEM));
    }
    List<String> columns = columns(type);
    UnaryOperator<List<String>> naming =
        header ->
            header.stream()
                .map(
                    name ->
                        columns.stream()
                            .filter(column -> !header.contains(column) && means(name, column))
                            .findFirst()
                            .orElse(name))
                .toList();
    // Only their order tells the two persons of a path apart, if both are called personId.
    boolean path = columns.contains("person2Id");
    return new HeaderSearch(columns, naming, ParameterFiles::isParameterFile)
        .open(file)
        .orByPosition(name -> isMeaningless(name) || (path && means(name, "personId")));
  }

  /** The driver's classes add the query's number to a name, as in {@code personIdQ1}. */
  private static boolean means(String name, String column) {
    String letters = HeaderSearch.letters(name).replaceFirst("q[0-9]+$", "");
    return letters.equalsIgnoreCase(column)
        || (OTHER_NAMES.containsKey(column) && letters.matches(OTHER_NAMES.get(column)));
  }

  /** The name of another read's column shows a file that is misnamed, or has other values. */
  private static boolean isMeaningless(String name) {
    return name.matches("\\p{Alpha}.*")
        && !means(name, "endDate")
        && OperationType.Kind.COMPLEX_READ.types().stream()
            .flatMap(type -> columns(type).stream())
            .noneMatch(column -> means(name, column));
  }

  /** Tells whether the driver, which goes by position, would take the right columns. */
  public static boolean hasDriversOrder(Path folder, OperationType type) {
    return open(folder, type).isInOrder();
  }

  public static List<Operation<?>> read(Path folder, OperationType type) {
    List<String> columns = columns(type);
    List<Operation<?>> operations = new ArrayList<>();
    CsvTable table = open(folder, type);
    table.forEach(
        row -> {
          List<Map.Entry<String, String>> named =
              IntStream.range(0, columns.size())
                  .mapToObj(i -> Map.entry(columns.get(i), row.text(i)))
                  .toList();
          operations.add(OperationSchema.of(type).bind(named, TextValues::parse));
        });
    if (operations.isEmpty()) {
      throw new InvalidArgumentException(
          table.path() + " has no rows; add at least one below the header");
    }
    return List.copyOf(operations);
  }

  /** Writes the file of the one type that {@code reads} all have. */
  public static void write(Path folder, List<? extends Operation<?>> reads) {
    OperationType type = reads.get(0).type();
    try (PipeFile file = new PipeFile(folder.resolve(fileName(type)))) {
      file.row(columns(type));
      for (Operation<?> read : reads) {
        file.row(fields(type).stream().map(field -> field.get(read)).toList());
      }
    }
  }

  /** Formats a read's row as Datagen writes it. */
  public static String row(Operation<?> read) {
    return fields(read.type()).stream()
        .map(field -> TextValues.format(field.get(read)))
        .collect(Collectors.joining("|"));
  }
}
