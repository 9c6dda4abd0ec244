package io.snbkit.sdk.operation;

import java.time.Instant;
import java.util.List;

/** IS7. All direct replies to a post or comment. Newest first, then by author id and comment id. */
public record MessageReplies(long messageId) implements Operation<List<MessageReplies.Row>> {
  /**
   * A reply. The flag is true if its author is a friend of the message's author, and false if the
   * two are one person.
   */
  public record Row(
      long commentId,
      String commentContent,
      Instant commentCreationDate,
      long replyAuthorId,
      String replyAuthorFirstName,
      String replyAuthorLastName,
      boolean isReplyAuthorKnowsOriginalMessageAuthor) {}
}
