package io.snbkit.dataset.graph;

import static io.snbkit.dataset.graph.EntityTable.COMMENT;
import static io.snbkit.dataset.graph.EntityTable.FORUM;
import static io.snbkit.dataset.graph.EntityTable.ORGANISATION;
import static io.snbkit.dataset.graph.EntityTable.PERSON;
import static io.snbkit.dataset.graph.EntityTable.PLACE;
import static io.snbkit.dataset.graph.EntityTable.POST;
import static io.snbkit.dataset.graph.EntityTable.TAG;
import static io.snbkit.dataset.graph.EntityTable.TAGCLASS;

import io.snbkit.dataset.Relation;
import io.snbkit.files.csv.CsvRow;
import java.util.Arrays;
import java.util.List;

/**
 * Where Datagen keeps a relation.
 *
 * @param valueColumn the third column of the relation's own file, or empty
 * @param foreignKey the column that replaces that file in the MergeForeign layouts, or empty
 */
record RelationTable(
    EntityTable source, String verb, EntityTable target, String valueColumn, String foreignKey) {

  static RelationTable of(Relation relation) {
    return switch (relation) {
      case PLACE_IS_PART_OF_PLACE -> toOne(PLACE, "isPartOf", PLACE, "isPartOf");
      case ORGANISATION_IS_LOCATED_IN_PLACE -> toOne(ORGANISATION, "isLocatedIn", PLACE, "place");
      case TAGCLASS_IS_SUBCLASS_OF_TAGCLASS ->
          toOne(TAGCLASS, "isSubclassOf", TAGCLASS, "isSubclassOf");
      case TAG_HAS_TYPE_TAGCLASS -> toOne(TAG, "hasType", TAGCLASS, "hasType");
      case PERSON_IS_LOCATED_IN_PLACE -> toOne(PERSON, "isLocatedIn", PLACE, "place");
      case PERSON_HAS_INTEREST_TAG -> toMany(PERSON, "hasInterest", TAG, "");
      case PERSON_STUDY_AT_ORGANISATION -> toMany(PERSON, "studyAt", ORGANISATION, "classYear");
      case PERSON_WORK_AT_ORGANISATION -> toMany(PERSON, "workAt", ORGANISATION, "workFrom");
      case PERSON_KNOWS_PERSON -> toMany(PERSON, "knows", PERSON, "creationDate");
      case PERSON_LIKES_POST -> toMany(PERSON, "likes", POST, "creationDate");
      case PERSON_LIKES_COMMENT -> toMany(PERSON, "likes", COMMENT, "creationDate");
      case FORUM_HAS_MODERATOR_PERSON -> toOne(FORUM, "hasModerator", PERSON, "moderator");
      case FORUM_HAS_TAG_TAG -> toMany(FORUM, "hasTag", TAG, "");
      case FORUM_HAS_MEMBER_PERSON -> toMany(FORUM, "hasMember", PERSON, "joinDate");
      case POST_HAS_CREATOR_PERSON -> toOne(POST, "hasCreator", PERSON, "creator");
      case FORUM_CONTAINER_OF_POST -> toOne(FORUM, "containerOf", POST, "Forum.id");
      case POST_IS_LOCATED_IN_PLACE -> toOne(POST, "isLocatedIn", PLACE, "place");
      case POST_HAS_TAG_TAG -> toMany(POST, "hasTag", TAG, "");
      case COMMENT_HAS_CREATOR_PERSON -> toOne(COMMENT, "hasCreator", PERSON, "creator");
      case COMMENT_IS_LOCATED_IN_PLACE -> toOne(COMMENT, "isLocatedIn", PLACE, "place");
      case COMMENT_REPLY_OF_POST -> toOne(COMMENT, "replyOf", POST, "replyOfPost");
      case COMMENT_REPLY_OF_COMMENT -> toOne(COMMENT, "replyOf", COMMENT, "replyOfComment");
      case COMMENT_HAS_TAG_TAG -> toMany(COMMENT, "hasTag", TAG, "");
    };
  }

  private static RelationTable toOne(
      EntityTable source, String verb, EntityTable target, String foreignKey) {
    return new RelationTable(source, verb, target, "", foreignKey);
  }

  private static RelationTable toMany(
      EntityTable source, String verb, EntityTable target, String valueColumn) {
    return new RelationTable(source, verb, target, valueColumn, "");
  }

  /** Lists the relations that are columns of an entity's file in the MergeForeign layouts. */
  static List<Relation> foreignKeysOf(EntityTable entity) {
    return Arrays.stream(Relation.values())
        .filter(relation -> of(relation).isToOne() && of(relation).keyOwner() == entity)
        .toList();
  }

  boolean isToOne() {
    return !foreignKey.isEmpty();
  }

  /** A post holds the key of its forum; every other key is held by the edge's source. */
  boolean keyIsInTarget() {
    return source == FORUM && target == POST;
  }

  EntityTable keyOwner() {
    return keyIsInTarget() ? target : source;
  }

  boolean valueIsDate() {
    return valueColumn.endsWith("Date");
  }

  /** Reads an edge's value from a row of the relation's own file, as {@link GraphSink} takes it. */
  long value(CsvRow row) {
    if (valueColumn.isEmpty()) {
      return 0;
    }
    return valueIsDate() ? row.date(2).toEpochMilli() : row.intValue(2);
  }

  String fileName() {
    return source.fileName() + "_" + verb + "_" + target.fileName();
  }

  List<String> columns() {
    return valueColumn.isEmpty()
        ? List.of(source.idColumn(), target.idColumn())
        : List.of(source.idColumn(), target.idColumn(), valueColumn);
  }
}
