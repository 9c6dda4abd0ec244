package io.snbkit.sdk.operation;

import java.time.Instant;

/** IU3. Adds a like to a comment. */
public record AddCommentLike(long personId, long commentId, Instant creationDate)
    implements Update {
  public AddCommentLike {
    creationDate = Require.date("creationDate", creationDate);
  }
}
