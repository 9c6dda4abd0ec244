package io.snbkit.sdk.operation;

import java.time.Instant;

/** IU5. Makes a person a member of a forum from {@code creationDate} on. */
public record AddForumMembership(long forumId, long personId, Instant creationDate)
    implements Update {
  public AddForumMembership {
    creationDate = Require.date("creationDate", creationDate);
  }
}
