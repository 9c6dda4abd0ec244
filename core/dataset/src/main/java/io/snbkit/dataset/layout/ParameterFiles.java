package io.snbkit.dataset.layout;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.csv.CsvFiles;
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
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads the substitution parameters, which have one file for each complex read. */
public final class ParameterFiles {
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

  public static List<Operation<?>> read(Path folder, OperationType type) {
    Path file = folder.resolve(fileName(type));
    file = CompressedFiles.find(file).orElse(file);
    if (!Files.exists(file)) {
      OtherWorkloads.refuseIfForeignOrArchive(folder);
    }
    List<String> columns = columns(type);
    List<Operation<?>> operations = new ArrayList<>();
    CsvFiles.withHeader(file, columns, ParameterFiles::isParameterFile)
        .orByPosition()
        .forEach(
            row -> {
              List<Map.Entry<String, String>> named =
                  IntStream.range(0, columns.size())
                      .mapToObj(i -> Map.entry(columns.get(i), row.text(i)))
                      .toList();
              operations.add(OperationSchema.of(type).bind(named, TextValues::parse));
            });
    if (operations.isEmpty()) {
      throw new InvalidArgumentException(file + " has no rows; add at least one below the header");
    }
    return List.copyOf(operations);
  }

  /** Formats a read's row as Datagen writes it. */
  public static String row(Operation<?> read) {
    return fields(read.type()).stream()
        .map(field -> TextValues.format(field.get(read)))
        .collect(Collectors.joining("|"));
  }
}
