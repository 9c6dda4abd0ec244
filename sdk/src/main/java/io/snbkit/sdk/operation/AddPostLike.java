package io.snbkit.sdk.operation;

import java.time.Instant;

/** IU2. Adds a like to a post. */
public record AddPostLike(long personId, long postId, Instant creationDate) implements Update {
  public AddPostLike {
    creationDate = Require.date("creationDate", creationDate);
  }
}
