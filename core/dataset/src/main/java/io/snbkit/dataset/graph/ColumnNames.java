package io.snbkit.dataset.graph;

import io.snbkit.dataset.Relation;
import io.snbkit.files.csv.HeaderSearch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Gives the columns of one table Datagen's names, where a header has those of another loader or of
 * a database's export. A name that could mean two columns, or two names for one column, stay as
 * they are written.
 */
final class ColumnNames implements UnaryOperator<List<String>> {
  private static final String START = "startid|src(id)?|source(id)?|from(id)?";
  private static final String END = "endid|dst(id)?|target(id)?|to(id)?";

  /** These are patterns for a name's letters and digits, in lower case. */
  private static final Map<String, String> OTHER_NAMES =
      Map.of(
          "type", "label",
          "language", "languages|speaks|pslanguage",
          "email", "emails|emailaddress",
          "imageFile", "psimagefile",
          "joinDate", "creationdate",
          "place", "locationid|islocatedin",
          "isPartOf", "containerplaceid",
          "isSubclassOf", "subclassoftagclassid",
          "hasType", "tagclassid",
          "Forum.id", "psforumid");

  private final Map<String, String> patterns = new LinkedHashMap<>();
  private final List<String> ends = new ArrayList<>();

  private ColumnNames() {}

  static ColumnNames of(EntityTable entity) {
    ColumnNames names = new ColumnNames();
    entity.columns().forEach(names::add);
    names.patterns.put("id", "id|" + kinds(entity) + "id");
    for (Relation key : RelationTable.foreignKeysOf(entity)) {
      names.add(RelationTable.of(key).foreignKey());
    }
    if (entity == EntityTable.PERSON) {
      names.add(ListTable.LANGUAGE.column);
      names.add(ListTable.EMAIL.column);
    }
    return names;
  }

  static ColumnNames of(ListTable list) {
    ColumnNames names = new ColumnNames();
    names.patterns.put(EntityTable.PERSON.idColumn(), "(person)?id|" + START);
    names.add(list.column);
    return names;
  }

  static ColumnNames of(RelationTable relation) {
    ColumnNames names = new ColumnNames();
    boolean alike = relation.source() == relation.target();
    String source = kinds(relation.source()) + (alike ? "(1id|id1?|1)" : "(id)?");
    String target = kinds(relation.target()) + (alike ? "(2id|id2|2)" : "(id)?");
    names.ends.add(relation.source().idColumn());
    names.ends.add(relation.target().idColumn() + (alike ? ".1" : ""));
    names.patterns.put(names.ends.get(0), source + "|" + START);
    names.patterns.put(names.ends.get(1), target + "|" + END);
    if (!relation.valueColumn().isEmpty()) {
      names.add(relation.valueColumn());
    }
    return names;
  }

  private static String kinds(EntityTable entity) {
    return switch (entity) {
      case PLACE -> "place";
      case ORGANISATION -> "(organi[sz]ation|university|company)";
      case POST, COMMENT -> "(" + entity.fileName() + "|message)";
      default -> entity.fileName();
    };
  }

  private void add(String column) {
    String own = HeaderSearch.letters(column) + "(id)?";
    patterns.put(
        column, OTHER_NAMES.containsKey(column) ? own + "|" + OTHER_NAMES.get(column) : own);
  }

  @Override
  public List<String> apply(List<String> written) {
    if (patterns.keySet().containsAll(written)) {
      return written;
    }
    List<Neo4jHeaders.Column> columns = written.stream().map(Neo4jHeaders.Column::parse).toList();
    int prefix = sharedPrefix(columns);
    List<String> meant =
        IntStream.range(0, columns.size())
            .mapToObj(
                i ->
                    isRenamedTwin(written, i)
                        ? ends.get(1)
                        : meaning(columns.get(i), prefix).orElse(columns.get(i).name()))
            .toList();
    List<String> names = new ArrayList<>();
    for (int i = 0; i < meant.size(); i++) {
      String name = meant.get(i);
      boolean contested = meant.indexOf(name) != meant.lastIndexOf(name);
      // Of two ends of one kind the first is the source, if they are written alike.
      boolean twins = written.indexOf(written.get(i)) != written.lastIndexOf(written.get(i));
      names.add(contested && !twins && !isDecisive(columns.get(i)) ? columns.get(i).name() : name);
    }
    return names;
  }

  /** Programs that need distinct names add a 1 to the second, as in {@code person_id_1}. */
  private boolean isRenamedTwin(List<String> written, int index) {
    String first = written.get(index).replaceFirst("[._:]1$", "");
    return hasEndsOfOneKind()
        && !first.equals(written.get(index))
        && written.contains(first)
        && named(first).equals(Optional.of(ends.get(0)));
  }

  private boolean hasEndsOfOneKind() {
    return !ends.isEmpty() && ends.get(1).startsWith(ends.get(0));
  }

  private static boolean isDecisive(Neo4jHeaders.Column column) {
    return column.isStart() || column.isEnd();
  }

  private Optional<String> meaning(Neo4jHeaders.Column column, int prefix) {
    if (column.isId()) {
      return named("id");
    }
    if (column.isLabel()) {
      return named("label");
    }
    if (isDecisive(column)) {
      // An id space tells the ends apart even if the edges have been turned round.
      Optional<String> byRole = named(column.isStart() ? "startid" : "endid");
      return hasEndsOfOneKind()
          ? byRole
          : named(column.idSpace() + "id").filter(ends::contains).or(() -> byRole);
    }
    return named(column.name()).or(() -> named(column.name().substring(prefix)));
  }

  private Optional<String> named(String name) {
    if (patterns.containsKey(name)) {
      return Optional.of(name);
    }
    String letters = HeaderSearch.letters(name);
    List<String> fitting =
        patterns.entrySet().stream()
            .filter(column -> letters.matches(column.getValue()))
            .map(Map.Entry::getKey)
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  /** Returns the length of a start that all names share, such as {@code p_} or {@code n.}. */
  private static int sharedPrefix(List<Neo4jHeaders.Column> columns) {
    String prefix =
        columns.isEmpty() ? "" : columns.get(0).name().replaceFirst("(?s)(?<=[_.]).*|^[^_.]*$", "");
    return columns.stream().allMatch(column -> column.name().startsWith(prefix))
        ? prefix.length()
        : 0;
  }
}
