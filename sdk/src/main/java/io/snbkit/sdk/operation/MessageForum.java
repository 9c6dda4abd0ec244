package io.snbkit.sdk.operation;

/** IS6. The forum that holds a message's thread. An unknown id is not found. */
public record MessageForum(long messageId) implements Operation<MessageForum.Row> {
  /** The forum and its moderator. */
  public record Row(
      long forumId,
      String forumTitle,
      long moderatorId,
      String moderatorFirstName,
      String moderatorLastName) {}
}
