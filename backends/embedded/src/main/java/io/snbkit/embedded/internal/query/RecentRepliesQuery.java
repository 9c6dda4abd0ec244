package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.RecentReplies;
import java.util.List;

/** IC8 finds the newest direct replies to a person's messages. */
final class RecentRepliesQuery {
  private RecentRepliesQuery() {}

  static List<RecentReplies.Row> run(Snapshot graph, RecentReplies read) {
    int person = graph.person(read.personId());
    Persons persons = graph.persons();
    Messages messages = graph.messages();
    TopRows<ScoredVertex> top = new TopRows<>(read.limit(), ScoredVertex.thenById(messages));
    graph.cancellation().check();
    Timelines.offer(graph.graph().derived.repliesReceived.of(person, graph.stamp()), top);
    return top.rows(
        reply -> {
          int author = messages.creator.get(reply.vertex());
          return new RecentReplies.Row(
              persons.id(author),
              persons.firstName.get(author),
              persons.lastName.get(author),
              reply.date(),
              messages.id(reply.vertex()),
              messages.text(reply.vertex()));
        });
  }
}
