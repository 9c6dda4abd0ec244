package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.MessageCreator;

/** IS5 returns the author of a message. */
final class MessageCreatorQuery {
  private MessageCreatorQuery() {}

  static MessageCreator.Row run(Snapshot graph, MessageCreator read) {
    Persons persons = graph.persons();
    int author =
        graph.messages().creator.get(graph.messages().require(read.messageId(), graph.stamp()));
    return new MessageCreator.Row(
        persons.id(author), persons.firstName.get(author), persons.lastName.get(author));
  }
}
