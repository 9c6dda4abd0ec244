package io.snbkit.queries.reference;

import static io.snbkit.queries.reference.ReferenceText.wrap;
import static java.util.stream.Collectors.joining;

import io.snbkit.queries.reference.ReferenceText.Row;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import io.snbkit.sdk.spi.RecordField.ValueKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The text from which an operation's query can be written. It heads the files of a new project,
 * fills the manual's page of the operations, and is what {@code snbkit query} prints.
 *
 * <p>Names, types, positions and limits come from the operation's record, and the sentences from
 * {@link OperationProse}.
 */
public final class OperationReference {
  private final OperationType type;
  private final OperationSchema schema;
  private final OperationProse prose;

  private OperationReference(OperationType type) {
    this.type = type;
    schema = OperationSchema.of(type);
    prose = OperationProse.of(type);
  }

  /** Returns lines of plain ASCII, each of which ends in a line feed. */
  public static String text(OperationType type) {
    return new OperationReference(type).render();
  }

  private String render() {
    return new ReferenceText()
        .paragraph(type + ": " + type.title())
        .paragraph(prose.text("task").orElseThrow())
        .table("Parameters", schema.parameters().fields().stream().map(this::parameter).toList())
        .table(
            "A query file may also use",
            prose
                .ofKind("extra")
                .map(extra -> new Row(extra.key().get(1), extra.key().get(2), extra.text()))
                .toList())
        .table("Columns, by position", columns())
        .lines(shapeOfTheAnswer())
        .list("Take care", notes().toList())
        .lines(wrap("Audit rule: ", prose.text("audit").orElse("None beyond the specification.")))
        .toString();
  }

  private Row parameter(RecordField field) {
    String meaning =
        field.name().equals(OperationSchema.LIMIT)
            ? "The most rows to return. The default is the benchmark's limit."
            : prose.text("parameter", field.name()).orElse("");
    return new Row(field.name(), typeOf(field), meaning);
  }

  private List<Row> columns() {
    List<RecordField> fields = new ArrayList<>(schema.row().fields());
    // The record follows the LDBC driver, which has IS4's columns in the other order than the
    // specification.
    if (type == OperationType.IS4) {
      Collections.reverse(fields);
    }
    List<Row> rows = new ArrayList<>();
    for (RecordField field : fields) {
      String number = (fields.size() > 9 && rows.size() < 9 ? " " : "") + (rows.size() + 1);
      String meaning = prose.text("column", field.name()).orElse("");
      rows.add(new Row(number + ". " + field.name(), typeOf(field), meaning));
    }
    return rows;
  }

  private static String typeOf(RecordField field) {
    String value =
        switch (field.kind()) {
          case LONG -> "int64";
          case INT -> "int32";
          case DOUBLE -> "float64";
          case BOOLEAN -> "boolean";
          case TEXT -> "text";
          case DATE -> "date";
          case RECORD ->
              field.schema().fields().stream()
                  .map(OperationReference::typeOf)
                  .collect(joining(", ", "[", "]"));
        };
    return field.isList() ? "list of " + value : value;
  }

  private String shapeOfTheAnswer() {
    if (isUpdate()) {
      return "Columns: none.\n";
    }
    if (!schema.returnsList()) {
      return "The answer is one row.\n";
    }
    return ReferenceText.orderAndLimit(prose.text("order").orElseThrow(), schema.defaultLimit());
  }

  private Stream<String> notes() {
    List<String> shared = new ArrayList<>();
    prose.text("shared").ifPresent(names -> shared.addAll(List.of(names.split(", "))));
    if (Stream.concat(schema.parameters().fields().stream(), schema.row().fields().stream())
        .anyMatch(field -> field.kind() == ValueKind.DATE)) {
      shared.add("dates");
    }
    if (isUpdate()) {
      shared.add("transaction");
    } else if (schema.returnsList()) {
      shared.add("unknown-gives-no-rows");
    } else if (type.kind() == OperationType.Kind.SHORT_READ) {
      shared.add("unknown-is-not-found");
    }
    return Stream.concat(
        prose.ofKind("note").map(OperationProse.Entry::text),
        shared.stream().map(OperationProse::sharedNote));
  }

  private boolean isUpdate() {
    return type.kind() == OperationType.Kind.UPDATE;
  }
}
