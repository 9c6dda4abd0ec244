package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Forums;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.MessageForum;

/** IS6 returns the forum that holds a message's thread, and that forum's moderator. */
final class MessageForumQuery {
  private MessageForumQuery() {}

  static MessageForum.Row run(Snapshot graph, MessageForum read) {
    Persons persons = graph.persons();
    Messages messages = graph.messages();
    Forums forums = graph.graph().forums;
    int forum =
        messages.parent.get(messages.root.get(messages.require(read.messageId(), graph.stamp())));
    int moderator = forums.moderator.get(forum);
    return new MessageForum.Row(
        forums.id(forum),
        forums.title.get(forum),
        persons.id(moderator),
        persons.firstName.get(moderator),
        persons.lastName.get(moderator));
  }
}
