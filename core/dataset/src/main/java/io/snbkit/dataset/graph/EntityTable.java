package io.snbkit.dataset.graph;

import io.snbkit.dataset.Vertex;
import io.snbkit.files.csv.CsvRow;
import java.util.List;
import java.util.Locale;

/** Datagen's file for each kind of vertex. The columns are in the order of the vertex's record. */
enum EntityTable {
  PLACE("Place", Vertex.Place.class, "id|name|url|type"),
  ORGANISATION("Organisation", Vertex.Organisation.class, "id|type|name|url"),
  TAGCLASS("TagClass", Vertex.TagClass.class, "id|name|url"),
  TAG("Tag", Vertex.Tag.class, "id|name|url"),
  PERSON(
      "Person",
      Vertex.Person.class,
      "id|firstName|lastName|gender|birthday|creationDate|locationIP|browserUsed"),
  FORUM("Forum", Vertex.Forum.class, "id|title|creationDate"),
  POST(
      "Post",
      Vertex.Post.class,
      "id|imageFile|creationDate|locationIP|browserUsed|language|content|length"),
  COMMENT("Comment", Vertex.Comment.class, "id|creationDate|locationIP|browserUsed|content|length");

  private final String label;
  private final Class<? extends Vertex> vertexClass;
  private final String header;

  EntityTable(String label, Class<? extends Vertex> vertexClass, String header) {
    this.label = label;
    this.vertexClass = vertexClass;
    this.header = header;
  }

  static EntityTable of(Class<? extends Vertex> kind) {
    for (EntityTable table : values()) {
      if (table.vertexClass == kind) {
        return table;
      }
    }
    throw new IllegalArgumentException(kind + " is no kind of vertex");
  }

  Class<? extends Vertex> vertexClass() {
    return vertexClass;
  }

  String label() {
    return label;
  }

  String fileName() {
    return label.toLowerCase(Locale.ROOT);
  }

  String folder() {
    return compareTo(PERSON) < 0 ? "static" : "dynamic";
  }

  /** Returns the name of this entity's id in a relation's file. */
  String idColumn() {
    return label + ".id";
  }

  List<String> columns() {
    return List.of(header.split("\\|"));
  }

  Vertex read(CsvRow row) {
    long id = row.longValue(0);
    return switch (this) {
      case PLACE ->
          new Vertex.Place(id, row.text(1), row.text(2), row.choice(3, Vertex.PlaceType.class));
      case ORGANISATION ->
          new Vertex.Organisation(
              id, row.choice(1, Vertex.OrganisationType.class), row.text(2), row.text(3));
      case TAGCLASS -> new Vertex.TagClass(id, row.text(1), row.text(2));
      case TAG -> new Vertex.Tag(id, row.text(1), row.text(2));
      case PERSON ->
          new Vertex.Person(
              id,
              row.text(1),
              row.text(2),
              row.text(3),
              row.date(4),
              row.date(5),
              row.text(6),
              row.text(7));
      case FORUM -> new Vertex.Forum(id, row.text(1), row.date(2));
      case POST ->
          new Vertex.Post(
              id,
              row.text(1),
              row.date(2),
              row.text(3),
              row.text(4),
              row.text(5),
              row.text(6),
              row.intValue(7));
      case COMMENT ->
          new Vertex.Comment(
              id, row.date(1), row.text(2), row.text(3), row.text(4), row.intValue(5));
    };
  }
}
