package io.snbkit.dataset.graph;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Relation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads and writes the headers of Neo4j's import tool, such as {@code id:ID(Person)|name:STRING}.
 * With numeric dates, it writes what LDBC's Cypher implementation gives to that tool.
 */
public final class Neo4jHeaders {
  // A column is name:TYPE(id space){options}, of which only the type is required.
  private static final Pattern TYPED =
      Pattern.compile("([^:]*):(\\w+)(?:\\[\\])?(?:\\(([^)]*)\\))?(?:\\{.*\\})?");

  /** A column of a typed header. Its name and its id space may be empty. */
  record Column(String name, String type, String idSpace) {
    static Column parse(String written) {
      Matcher parts = TYPED.matcher(written);
      return parts.matches()
          ? new Column(
              parts.group(1),
              parts.group(2).toUpperCase(Locale.ROOT),
              parts.group(3) == null ? "" : parts.group(3))
          : new Column(written, "", "");
    }

    boolean isId() {
      return type.equals("ID");
    }

    boolean isLabel() {
      return type.equals("LABEL");
    }

    boolean isStart() {
      return type.equals("START_ID");
    }

    boolean isEnd() {
      return type.equals("END_ID");
    }
  }

  private Neo4jHeaders() {}

  /**
   * Returns the header to write in place of Datagen's.
   *
   * @param table the file's name without its folder and suffix, such as {@code person_knows_person}
   * @param columns Datagen's header of that file, in any layout
   */
  public static List<String> header(String table, List<String> columns, DateStyle dates) {
    List<String> header = new ArrayList<>();
    Optional<EntityTable> entity =
        Arrays.stream(EntityTable.values())
            .filter(kind -> kind.fileName().equals(table))
            .findFirst();
    entity.ifPresent(kind -> header.add("id:ID(%s)".formatted(kind.label())));
    for (Relation relation : Relation.values()) {
      RelationTable format = RelationTable.of(relation);
      if (format.fileName().equals(table)) {
        header.add(":START_ID(%s)".formatted(format.source().label()));
        header.add(":END_ID(%s)".formatted(format.target().label()));
      }
    }
    boolean hasLists = entity.equals(Optional.of(EntityTable.PERSON));
    for (String column : columns.subList(header.size(), columns.size())) {
      header.add(property(column, hasLists, dates));
    }
    return List.copyOf(header);
  }

  private static String property(String column, boolean hasLists, DateStyle dates) {
    boolean text = dates == DateStyle.TEXT;
    return switch (column) {
      case "type" -> ":LABEL";
      case "language" -> hasLists ? "speaks:STRING[]" : "language:STRING";
      case "email" -> hasLists ? "email:STRING[]" : "email:STRING";
      case "birthday" -> column + (text ? ":DATE" : ":LONG");
      case "creationDate", "joinDate" -> column + (text ? ":DATETIME" : ":LONG");
      case "length", "classYear", "workFrom" -> column + ":INT";
      default -> column + (isKey(column) ? ":LONG" : ":STRING");
    };
  }

  private static boolean isKey(String column) {
    return column.endsWith(".id")
        || Arrays.stream(Relation.values())
            .anyMatch(relation -> RelationTable.of(relation).foreignKey().equals(column));
  }

  /** Spells the type of a place or an organisation for the column {@code :LABEL}, as in City. */
  public static String label(Enum<?> type) {
    return type.name().charAt(0) + type.name().substring(1).toLowerCase(Locale.ROOT);
  }
}
