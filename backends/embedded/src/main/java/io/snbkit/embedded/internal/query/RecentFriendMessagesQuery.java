package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.RecentFriendMessages;
import java.util.List;

/** IC2. */
final class RecentFriendMessagesQuery {
  private RecentFriendMessagesQuery() {}

  static List<RecentFriendMessages.Row> run(
      Snapshot graph, RecentFriendMessages read, Semantics semantics) {
    Persons persons = graph.persons();
    Messages messages = graph.messages();
    long latest =
        semantics.ic2IncludesMaxDate()
            ? read.maxDate().toEpochMilli()
            : Timelines.before(read.maxDate());
    return Timelines.newest(
            graph,
            Circle.friends(graph, read.personId()),
            latest,
            read.limit(),
            Scored.thenById(messages))
        .rows(
            message -> {
              int author = messages.creator.get(message.vertex());
              return new RecentFriendMessages.Row(
                  persons.id(author),
                  persons.firstName.get(author),
                  persons.lastName.get(author),
                  messages.id(message.vertex()),
                  messages.text(message.vertex()),
                  message.date());
            });
  }
}
