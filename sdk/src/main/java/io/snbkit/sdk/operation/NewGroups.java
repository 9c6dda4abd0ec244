package io.snbkit.sdk.operation;

import java.time.Instant;
import java.util.List;

/**
 * IC5. Forums that persons within two friendships joined after {@code minDate}. Most posts by those
 * joiners first, then by forum id.
 */
public record NewGroups(long personId, Instant minDate, int limit)
    implements Operation<List<NewGroups.Row>> {
  /** The benchmark's limit. */
  public static final int DEFAULT_LIMIT = 20;

  public NewGroups {
    minDate = Require.date("minDate", minDate);
    Require.limit(limit);
  }

  public NewGroups(long personId, Instant minDate) {
    this(personId, minDate, DEFAULT_LIMIT);
  }

  /** A forum and the number of posts that its new members have in it, which may be 0. */
  public record Row(String forumTitle, int postCount) {}
}
