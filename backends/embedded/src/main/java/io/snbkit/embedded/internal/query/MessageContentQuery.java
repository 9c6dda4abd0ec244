package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.MessageContent;

/** IS4 returns the text and the date of a message. */
final class MessageContentQuery {
  private MessageContentQuery() {}

  static MessageContent.Row run(Snapshot graph, MessageContent read) {
    Messages messages = graph.messages();
    int message = messages.require(read.messageId(), graph.stamp());
    return new MessageContent.Row(messages.text(message), messages.creationDate.date(message));
  }
}
