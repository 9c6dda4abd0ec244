package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import java.util.List;

/** IC9. */
final class RecentNetworkMessagesQuery {
  private RecentNetworkMessagesQuery() {}

  static List<RecentNetworkMessages.Row> run(Snapshot graph, RecentNetworkMessages read) {
    Persons persons = graph.persons();
    Messages messages = graph.messages();
    int[] authors = Circle.withinTwoHops(graph, read.personId());
    return Timelines.newest(
            graph,
            authors,
            Timelines.before(read.maxDate()),
            read.limit(),
            Scored.thenById(messages))
        .rows(
            message -> {
              int author = messages.creator.get(message.vertex());
              return new RecentNetworkMessages.Row(
                  persons.id(author),
                  persons.firstName.get(author),
                  persons.lastName.get(author),
                  messages.id(message.vertex()),
                  messages.text(message.vertex()),
                  message.date());
            });
  }
}
