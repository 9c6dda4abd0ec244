package io.snbkit.bi.scaffold;

import static java.util.stream.Collectors.joining;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.data.BiTable;
import io.snbkit.queries.reference.OperationProse;
import io.snbkit.queries.reference.ReferenceText;
import io.snbkit.queries.reference.ReferenceText.Row;
import io.snbkit.queries.statements.Language;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The texts from which the files that are no reads can be written. Tables and columns come from
 * {@link BiTable}, and the sentences from {@code writes.txt}.
 */
final class WriteReference {
  static final List<String> FILES = List.of("schema", "insert", "delete", "precompute-19", "count");

  private static final OperationProse SHARED = prose("shared");

  private static final String SQL_INSERT =
      "INSERT INTO tag VALUES (:Tag.id, :Tag.name, :Tag.TypeTagClassId);";
  private static final String CYPHER_INSERT =
      "UNWIND $Tag AS row CREATE (:Tag {id: row.id, name: row.name});";
  private static final String SQL_DELETE =
      """
      DELETE FROM likes
      WHERE person = :Person_likes_Post.PersonId AND message = :Person_likes_Post.PostId;
      """;
  private static final String CYPHER_DELETE =
      """
      UNWIND $Person_likes_Post AS row
      MATCH (:Person {id: row.PersonId})-[likes:LIKES]->(:Post {id: row.PostId})
      DELETE likes;
      """;

  private WriteReference() {}

  private static OperationProse prose(String paragraph) {
    return OperationProse.of(WriteReference.class, "writes", paragraph);
  }

  static String text(String file, Language language) {
    OperationProse prose = prose(file);
    ReferenceText text =
        new ReferenceText()
            .paragraph(file + ": " + prose.text("title").orElseThrow())
            .paragraph(prose.text("task").orElseThrow());
    switch (file) {
      case "insert" -> addInserts(text, language);
      case "delete" -> addDeletes(text, prose, language);
      case "count" ->
          text.table("Sizes", Stream.of(RowCount.values()).map(size -> row(size, prose)).toList());
      default -> {}
    }
    List<String> notes =
        Stream.concat(
                texts(prose, "note"),
                prose.text("shared").stream().map(name -> SHARED.text(name).orElseThrow()))
            .toList();
    return (notes.isEmpty() ? text : text.list("Take care", notes)).toString();
  }

  private static Stream<String> texts(OperationProse prose, String kind) {
    return prose.ofKind(kind).map(OperationProse.Entry::text);
  }

  private static Row row(RowCount size, OperationProse prose) {
    return new Row(size.label(), "integer", prose.text("size", size.label()).orElseThrow());
  }

  private static void addInserts(ReferenceText text, Language language) {
    addForms(text, language);
    text.list("Tables", tables(table -> table.isIn(BiLayout.MERGED) ? table.columns() : List.of()))
        .paragraph(
            "A column whose name is id or ends in Id is an int64. length, classYear and workFrom"
                + " are integers, creationDate and birthday are dates, a person's language and"
                + " email are lists, and the rest is text. A date is bound as milliseconds since"
                + " 1970 and a list as an array, unless snbkit.properties says otherwise in"
                + " bi.dates and bi.lists, or in dates and lists. For a database without arrays,"
                + " set bi.lists to json or text.")
        .list(
            "The same foreign keys, as tables of edges",
            tables(table -> table.isIn(BiLayout.MERGED) ? List.of() : table.columns()))
        .paragraph(
            "snbkit gives the rows of every table from data in either layout. Datagen's own files"
                + " have the foreign keys as columns in the merged layout, and as edges in the"
                + " projected one.")
        .lines(example(language == Language.SQL ? SQL_INSERT : CYPHER_INSERT));
  }

  private static void addDeletes(ReferenceText text, OperationProse prose, Language language) {
    addForms(text, language);
    text.list("Tables", tables(BiTable::deleteColumns))
        .list("Cascades", texts(prose, "cascade").toList())
        .lines(example(language == Language.SQL ? SQL_DELETE : CYPHER_DELETE));
  }

  private static String example(String statement) {
    return "An example:\n" + statement.indent(2);
  }

  private static void addForms(ReferenceText text, Language language) {
    String mark = language == Language.SQL ? ":" : "$";
    Row rows =
        language == Language.SQL
            ? new Row(":Post.id", "a column", "The statement runs for each row, in batches.")
            : new Row("$Post", "list of maps", "The statement runs for each batch of rows.");
    text.table(
        "A statement takes a table, such as Post, by these parameters",
        List.of(
            rows,
            new Row(
                mark + "Post_csv",
                "text",
                "The path of one CSV file of all its rows, with a header, commas and quotes."),
            new Row(
                mark + "Post_files",
                "list of text",
                "The paths of Datagen's own files, for the database to read. They have pipes"
                    + " between the columns and semicolons in lists, and may be gzipped or"
                    + " quoted."),
            new Row(mark + "Post_folder", "text", "The folder of those files."),
            new Row(mark + "Post_header", "boolean", "Whether those files have a header."),
            new Row(mark + "day", "day", "The batch's day, or NULL for the snapshot.")));
  }

  private static List<String> tables(Function<BiTable, List<Field>> columns) {
    return Stream.of(BiTable.values())
        .filter(table -> !columns.apply(table).isEmpty())
        .map(
            table ->
                columns.apply(table).stream()
                    .map(Field::name)
                    .collect(joining(", ", table.folder() + ": ", "")))
        .toList();
  }
}
