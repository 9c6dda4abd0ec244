package io.snbkit.sdk.operation;

import java.time.Instant;
import java.util.List;

/**
 * IC7. Everyone who liked one of the person's messages, each with their latest such like, and in a
 * tie the one with the lowest message id. Newest first, then by liker id.
 */
public record RecentLikers(long personId, int limit) implements Operation<List<RecentLikers.Row>> {
  /** The benchmark's limit. */
  public static final int DEFAULT_LIMIT = 20;

  public RecentLikers {
    Require.limit(limit);
  }

  public RecentLikers(long personId) {
    this(personId, DEFAULT_LIMIT);
  }

  /**
   * A liker and the liked message. {@code minutesLatency} is the whole minutes from the message to
   * the like. {@code isNew} is true if the liker is not a friend.
   */
  public record Row(
      long personId,
      String personFirstName,
      String personLastName,
      Instant likeCreationDate,
      long messageId,
      String messageContent,
      int minutesLatency,
      boolean isNew) {}
}
