package io.snbkit.sdk.operation;

import java.time.Instant;
import java.util.List;

/**
 * IC2. Posts and comments that friends wrote up to {@code maxDate}. Newest first, then by message
 * id. {@code maxDate} itself counts under the audit semantics, and not under the specification's.
 */
public record RecentFriendMessages(long personId, Instant maxDate, int limit)
    implements Operation<List<RecentFriendMessages.Row>> {
  /** The benchmark's limit. */
  public static final int DEFAULT_LIMIT = 20;

  public RecentFriendMessages {
    maxDate = Require.date("maxDate", maxDate);
    Require.limit(limit);
  }

  public RecentFriendMessages(long personId, Instant maxDate) {
    this(personId, maxDate, DEFAULT_LIMIT);
  }

  /** A message and its author. */
  public record Row(
      long personId,
      String personFirstName,
      String personLastName,
      long messageId,
      String messageContent,
      Instant messageCreationDate) {}
}
