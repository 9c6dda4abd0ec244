package io.snbkit.sdk.operation;

import java.time.Instant;
import java.util.List;

/**
 * IU7. Adds a reply to a post or to a comment. The unused one of {@code replyToPostId} and {@code
 * replyToCommentId} is -1.
 */
public record AddComment(
    long commentId,
    Instant creationDate,
    String locationIp,
    String browserUsed,
    String content,
    int length,
    long authorPersonId,
    long countryId,
    long replyToPostId,
    long replyToCommentId,
    List<Long> tagIds)
    implements Update {
  /** Stands for the kind of parent that a comment does not have. */
  public static final long NO_PARENT = -1;

  public AddComment {
    creationDate = Require.date("creationDate", creationDate);
    Require.text("locationIp", locationIp);
    Require.text("browserUsed", browserUsed);
    Require.text("content", content);
    tagIds = Require.list("tagIds", tagIds);
    Require.oneParent(replyToPostId, replyToCommentId);
  }
}
