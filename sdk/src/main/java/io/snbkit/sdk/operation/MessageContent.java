package io.snbkit.sdk.operation;

import java.time.Instant;

/** IS4. The text and date of a post or comment. An unknown id is not found. */
public record MessageContent(long messageId) implements Operation<MessageContent.Row> {
  /** The text, which for a photo is the image's file name. */
  public record Row(String messageContent, Instant messageCreationDate) {}
}
