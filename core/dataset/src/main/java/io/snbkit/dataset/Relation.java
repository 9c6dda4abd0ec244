package io.snbkit.dataset;

/** The kinds of edge, named from source to target as Datagen's files are. */
public enum Relation {
  PLACE_IS_PART_OF_PLACE,
  ORGANISATION_IS_LOCATED_IN_PLACE,
  TAGCLASS_IS_SUBCLASS_OF_TAGCLASS,
  TAG_HAS_TYPE_TAGCLASS,
  PERSON_IS_LOCATED_IN_PLACE,
  PERSON_HAS_INTEREST_TAG,
  /** Its value is the class year. */
  PERSON_STUDY_AT_ORGANISATION,
  /** Its value is the first year of work. */
  PERSON_WORK_AT_ORGANISATION,
  /** A friendship is undirected, and is given once for each pair. Its value is a date. */
  PERSON_KNOWS_PERSON,
  /** Its value is a date. */
  PERSON_LIKES_POST,
  /** Its value is a date. */
  PERSON_LIKES_COMMENT,
  FORUM_HAS_MODERATOR_PERSON,
  FORUM_HAS_TAG_TAG,
  /** Its value is the date of joining. */
  FORUM_HAS_MEMBER_PERSON,
  POST_HAS_CREATOR_PERSON,
  FORUM_CONTAINER_OF_POST,
  POST_IS_LOCATED_IN_PLACE,
  POST_HAS_TAG_TAG,
  COMMENT_HAS_CREATOR_PERSON,
  COMMENT_IS_LOCATED_IN_PLACE,
  COMMENT_REPLY_OF_POST,
  COMMENT_REPLY_OF_COMMENT,
  COMMENT_HAS_TAG_TAG
}
