package io.snbkit.sdk.operation;

import java.time.Instant;
import java.util.List;

/** IU4. Adds a forum. Its moderator does not become a member. */
public record AddForum(
    long forumId, String forumTitle, Instant creationDate, long moderatorId, List<Long> tagIds)
    implements Update {
  public AddForum {
    Require.text("forumTitle", forumTitle);
    creationDate = Require.date("creationDate", creationDate);
    tagIds = Require.list("tagIds", tagIds);
  }
}
