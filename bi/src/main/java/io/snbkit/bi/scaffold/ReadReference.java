package io.snbkit.bi.scaffold;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.FieldType;
import io.snbkit.queries.reference.OperationProse;
import io.snbkit.queries.reference.ReferenceText;
import io.snbkit.queries.reference.ReferenceText.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The text from which a read can be written. Names, types and positions come from the catalogue,
 * and the sentences from {@code reads.txt}.
 */
final class ReadReference {
  private static final OperationProse SHARED = prose("shared");

  private ReadReference() {}

  static OperationProse prose(String paragraph) {
    return OperationProse.of(ReadReference.class, "reads", paragraph);
  }

  static String text(BiQuery query) {
    OperationProse prose = prose(query.name());
    List<Field> columns = query.columns();
    return new ReferenceText()
        .paragraph(query + ": " + query.title())
        .paragraph(prose.text("task").orElseThrow())
        .table(
            "Parameters",
            query.parameters().stream().map(field -> row("", field, "parameter", prose)).toList())
        .table(
            "Columns, by position",
            IntStream.range(0, columns.size())
                .mapToObj(i -> row((i + 1) + ". ", columns.get(i), "column", prose))
                .toList())
        .lines(shapeOfTheAnswer(prose))
        .list("Take care", notes(query, prose))
        .toString();
  }

  private static Row row(String number, Field field, String kind, OperationProse prose) {
    return new Row(
        number + field.name(), typeName(field.type()), prose.text(kind, field.name()).orElse(""));
  }

  static String typeName(FieldType type) {
    return switch (type) {
      case ID -> "int64";
      case INT -> "integer";
      case FLOAT -> "float64";
      case BOOL -> "boolean";
      case STRING -> "text";
      case STRING_LIST -> "list of text";
      case DATE -> "day";
      case DATETIME -> "date";
    };
  }

  private static String shapeOfTheAnswer(OperationProse prose) {
    return prose
        .text("order")
        .map(
            order ->
                ReferenceText.orderAndLimit(
                    order, prose.text("limit").stream().mapToInt(Integer::parseInt).findAny()))
        .orElse("The answer is one row.\n");
  }

  private static List<String> notes(BiQuery query, OperationProse prose) {
    List<String> shared = new ArrayList<>(List.of(prose.text("shared").orElseThrow().split(", ")));
    if (Stream.concat(query.parameters().stream(), query.columns().stream())
        .anyMatch(field -> field.type() == FieldType.DATE || field.type() == FieldType.DATETIME)) {
      shared.add("dates");
    }
    return Stream.concat(
            prose.ofKind("note").map(OperationProse.Entry::text),
            shared.stream().map(name -> SHARED.text(name).orElseThrow()))
        .toList();
  }
}
