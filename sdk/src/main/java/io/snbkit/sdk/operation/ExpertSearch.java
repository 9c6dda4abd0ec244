package io.snbkit.sdk.operation;

import java.util.List;

/**
 * IC12. Friends who replied directly to posts with a tag in the class or a class below it. Most
 * replies first, then by id. Under the audit semantics, a tag whose own name is {@code
 * tagClassName} matches too.
 */
public record ExpertSearch(long personId, String tagClassName, int limit)
    implements Operation<List<ExpertSearch.Row>> {
  /** The benchmark's limit. */
  public static final int DEFAULT_LIMIT = 20;

  public ExpertSearch {
    Require.text("tagClassName", tagClassName);
    Require.limit(limit);
  }

  public ExpertSearch(long personId, String tagClassName) {
    this(personId, tagClassName, DEFAULT_LIMIT);
  }

  /**
   * A friend, with each matching tag once and in no particular order. A reply counts once, however
   * many tags of its post match.
   */
  public record Row(
      long personId,
      String personFirstName,
      String personLastName,
      List<String> tagNames,
      int replyCount) {
    public Row {
      tagNames = List.copyOf(tagNames);
    }
  }
}
