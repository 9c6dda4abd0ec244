package io.snbkit.sdk.operation;

import java.time.Instant;
import java.util.List;

/**
 * IS2. A person's posts and comments, newest first. Among equal dates, the lower id comes first
 * under the audit semantics, and the higher under the specification's.
 */
public record PersonMessages(long personId, int limit)
    implements Operation<List<PersonMessages.Row>> {
  /** The benchmark's limit. */
  public static final int DEFAULT_LIMIT = 10;

  public PersonMessages {
    Require.limit(limit);
  }

  public PersonMessages(long personId) {
    this(personId, DEFAULT_LIMIT);
  }

  /** A message and the post that began its thread, which for a post is itself. */
  public record Row(
      long messageId,
      String messageContent,
      Instant messageCreationDate,
      long originalPostId,
      long originalPostAuthorId,
      String originalPostAuthorFirstName,
      String originalPostAuthorLastName) {}
}
