package io.snbkit.bi.data;

import io.snbkit.bi.catalogue.Field;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A vertex's column in the merged layout, which is the folder of an edge in the projected one. */
record ForeignKey(BiTable vertex, String column, BiTable edge) {
  /** These keys may be null. Every other id, number and date of a data set is always there. */
  static final Set<String> OPTIONAL =
      Set.of(
          "PartOfPlaceId",
          "SubclassOfTagClassId",
          "ModeratorPersonId",
          "ParentPostId",
          "ParentCommentId");

  private static final List<ForeignKey> ALL =
      List.of(
          new ForeignKey(BiTable.PLACE, "PartOfPlaceId", BiTable.PLACE_IS_PART_OF_PLACE),
          new ForeignKey(
              BiTable.ORGANISATION, "LocationPlaceId", BiTable.ORGANISATION_IS_LOCATED_IN_PLACE),
          new ForeignKey(
              BiTable.TAG_CLASS,
              "SubclassOfTagClassId",
              BiTable.TAG_CLASS_IS_SUBCLASS_OF_TAG_CLASS),
          new ForeignKey(BiTable.TAG, "TypeTagClassId", BiTable.TAG_HAS_TYPE_TAG_CLASS),
          new ForeignKey(BiTable.PERSON, "LocationCityId", BiTable.PERSON_IS_LOCATED_IN_CITY),
          new ForeignKey(BiTable.FORUM, "ModeratorPersonId", BiTable.FORUM_HAS_MODERATOR_PERSON),
          new ForeignKey(BiTable.POST, "CreatorPersonId", BiTable.POST_HAS_CREATOR_PERSON),
          new ForeignKey(BiTable.POST, "ContainerForumId", BiTable.FORUM_CONTAINER_OF_POST),
          new ForeignKey(BiTable.POST, "LocationCountryId", BiTable.POST_IS_LOCATED_IN_COUNTRY),
          new ForeignKey(BiTable.COMMENT, "CreatorPersonId", BiTable.COMMENT_HAS_CREATOR_PERSON),
          new ForeignKey(
              BiTable.COMMENT, "LocationCountryId", BiTable.COMMENT_IS_LOCATED_IN_COUNTRY),
          new ForeignKey(BiTable.COMMENT, "ParentPostId", BiTable.COMMENT_REPLY_OF_POST),
          new ForeignKey(BiTable.COMMENT, "ParentCommentId", BiTable.COMMENT_REPLY_OF_COMMENT));

  /** Lists a vertex's keys in the order of its columns. */
  static List<ForeignKey> of(BiTable vertex) {
    return ALL.stream().filter(key -> key.vertex == vertex).toList();
  }

  static Optional<ForeignKey> ofEdge(BiTable edge) {
    return ALL.stream().filter(key -> key.edge == edge).findFirst();
  }

  static boolean isColumn(String name) {
    return ALL.stream().anyMatch(key -> key.column.equalsIgnoreCase(name));
  }

  boolean isRequired() {
    return !OPTIONAL.contains(column);
  }

  /** Returns the position among the vertex's merged columns. */
  int position() {
    return vertex.columns().stream().map(Field::name).toList().indexOf(column);
  }

  /** Returns the position of the vertex's id, which is also that of the edge's first id. */
  int idPosition() {
    return vertex.isStatic() ? 0 : 1;
  }

  /** Returns the position of the vertex's id in a row of the edge. */
  int vertexEnd() {
    return idPosition() + (edge == BiTable.FORUM_CONTAINER_OF_POST ? 1 : 0);
  }

  /** Returns the position of the key's value in a row of the edge. */
  int otherEnd() {
    return idPosition() + (edge == BiTable.FORUM_CONTAINER_OF_POST ? 0 : 1);
  }
}
