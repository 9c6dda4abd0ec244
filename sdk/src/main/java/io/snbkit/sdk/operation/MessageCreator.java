package io.snbkit.sdk.operation;

/** IS5. The author of a post or comment. An unknown id is not found. */
public record MessageCreator(long messageId) implements Operation<MessageCreator.Row> {
  /** The message's author. */
  public record Row(long personId, String firstName, String lastName) {}
}
