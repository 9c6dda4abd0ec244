package io.snbkit.bi.data;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.FieldType;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The 18 folders of the merged layout, and then the 13 further ones of the projected layout. */
public enum BiTable {
  PLACE("Place", "id name url type PartOfPlaceId"),
  ORGANISATION("Organisation", "id type name url LocationPlaceId"),
  TAG_CLASS("TagClass", "id name url SubclassOfTagClassId"),
  TAG("Tag", "id name url TypeTagClassId"),
  PERSON(
      "Person",
      "creationDate id firstName lastName gender birthday locationIP browserUsed LocationCityId"
          + " language email"),
  FORUM("Forum", "creationDate id title ModeratorPersonId"),
  POST(
      "Post",
      "creationDate id imageFile locationIP browserUsed language content length CreatorPersonId"
          + " ContainerForumId LocationCountryId"),
  COMMENT(
      "Comment",
      "creationDate id locationIP browserUsed content length CreatorPersonId LocationCountryId"
          + " ParentPostId ParentCommentId"),
  PERSON_KNOWS_PERSON("Person_knows_Person", "creationDate Person1Id Person2Id"),
  PERSON_HAS_INTEREST_TAG("Person_hasInterest_Tag", "creationDate PersonId TagId"),
  PERSON_STUDY_AT_UNIVERSITY(
      "Person_studyAt_University", "creationDate PersonId UniversityId classYear"),
  PERSON_WORK_AT_COMPANY("Person_workAt_Company", "creationDate PersonId CompanyId workFrom"),
  PERSON_LIKES_POST("Person_likes_Post", "creationDate PersonId PostId"),
  PERSON_LIKES_COMMENT("Person_likes_Comment", "creationDate PersonId CommentId"),
  FORUM_HAS_MEMBER_PERSON("Forum_hasMember_Person", "creationDate ForumId PersonId"),
  FORUM_HAS_TAG_TAG("Forum_hasTag_Tag", "creationDate ForumId TagId"),
  POST_HAS_TAG_TAG("Post_hasTag_Tag", "creationDate PostId TagId"),
  COMMENT_HAS_TAG_TAG("Comment_hasTag_Tag", "creationDate CommentId TagId"),

  PLACE_IS_PART_OF_PLACE("Place_isPartOf_Place", "Place1Id Place2Id"),
  ORGANISATION_IS_LOCATED_IN_PLACE("Organisation_isLocatedIn_Place", "OrganisationId PlaceId"),
  TAG_CLASS_IS_SUBCLASS_OF_TAG_CLASS("TagClass_isSubclassOf_TagClass", "TagClass1Id TagClass2Id"),
  TAG_HAS_TYPE_TAG_CLASS("Tag_hasType_TagClass", "TagId TagClassId"),
  PERSON_IS_LOCATED_IN_CITY("Person_isLocatedIn_City", "creationDate PersonId CityId"),
  FORUM_HAS_MODERATOR_PERSON("Forum_hasModerator_Person", "creationDate ForumId PersonId"),
  POST_HAS_CREATOR_PERSON("Post_hasCreator_Person", "creationDate PostId PersonId"),
  FORUM_CONTAINER_OF_POST("Forum_containerOf_Post", "creationDate ForumId PostId"),
  POST_IS_LOCATED_IN_COUNTRY("Post_isLocatedIn_Country", "creationDate PostId CountryId"),
  COMMENT_HAS_CREATOR_PERSON("Comment_hasCreator_Person", "creationDate CommentId PersonId"),
  COMMENT_IS_LOCATED_IN_COUNTRY("Comment_isLocatedIn_Country", "creationDate CommentId CountryId"),
  COMMENT_REPLY_OF_POST("Comment_replyOf_Post", "creationDate CommentId PostId"),
  COMMENT_REPLY_OF_COMMENT("Comment_replyOf_Comment", "creationDate Comment1Id Comment2Id");

  private final String folder;

  @SuppressWarnings("ImmutableEnumChecker") // Stream.toList is immutable.
  private final List<Field> columns;

  BiTable(String folder, String names) {
    this.folder = folder;
    columns = Stream.of(names.split(" ")).map(name -> new Field(name, type(folder, name))).toList();
  }

  private static FieldType type(String folder, String column) {
    return switch (column) {
      case "creationDate" -> FieldType.DATETIME;
      case "birthday" -> FieldType.DATE;
      case "length", "classYear", "workFrom" -> FieldType.INT;
      case "language", "email" ->
          folder.equals("Person") ? FieldType.STRING_LIST : FieldType.STRING;
      default -> column.equals("id") || column.endsWith("Id") ? FieldType.ID : FieldType.STRING;
    };
  }

  /** Finds the table of a folder's name, in any letter case. */
  public static Optional<BiTable> named(String name) {
    return Arrays.stream(values()).filter(table -> table.folder.equalsIgnoreCase(name)).findFirst();
  }

  /** Returns Datagen's name, such as {@code Person_knows_Person}. */
  public String folder() {
    return folder;
  }

  /** Tells whether the table lies in {@code static}, where no batch changes it. */
  public boolean isStatic() {
    return columns.get(0).type() != FieldType.DATETIME;
  }

  /** Tells whether the layout has a folder for this table. */
  public boolean isIn(BiLayout layout) {
    return layout == BiLayout.PROJECTED || ForeignKey.ofEdge(this).isEmpty();
  }

  /** Returns the columns of the merged layout, or those of a projected edge's folder. */
  public List<Field> columns() {
    return columns;
  }

  /** Returns the columns of the layout's files. In the projected one a vertex lacks its keys. */
  public List<Field> columns(BiLayout layout) {
    List<String> keys =
        layout == BiLayout.MERGED
            ? List.of()
            : ForeignKey.of(this).stream().map(ForeignKey::column).toList();
    return columns.stream().filter(column -> !keys.contains(column.name())).toList();
  }

  /** Returns the columns of a batch's deletes, or none if the table has no deletes. */
  public List<Field> deleteColumns() {
    Field date = new Field("deletionDate", FieldType.DATETIME);
    return switch (this) {
      case PERSON, FORUM, POST, COMMENT -> List.of(date, columns.get(1));
      case PERSON_KNOWS_PERSON, FORUM_HAS_MEMBER_PERSON, PERSON_LIKES_POST, PERSON_LIKES_COMMENT ->
          List.of(date, columns.get(1), columns.get(2));
      default -> List.of();
    };
  }
}
