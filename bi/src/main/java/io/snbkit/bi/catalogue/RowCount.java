package io.snbkit.bi.catalogue;

/** The 13 sizes of a graph that a batch can change. A friendship counts once. */
public enum RowCount {
  PERSONS("persons"),
  FORUMS("forums"),
  POSTS("posts"),
  COMMENTS("comments"),
  KNOWS("knows"),
  HAS_MEMBER("hasMember"),
  HAS_MODERATOR("hasModerator"),
  LIKES("likes"),
  MESSAGE_TAGS("messageTags"),
  FORUM_TAGS("forumTags"),
  HAS_INTEREST("hasInterest"),
  STUDY_AT("studyAt"),
  WORK_AT("workAt");

  private final String label;

  RowCount(String label) {
    this.label = label;
  }

  /** Returns the name in {@code counts.csv}, and in the rows of a project's {@code count}. */
  public String label() {
    return label;
  }
}
