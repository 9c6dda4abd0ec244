package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.PersonMessages;
import java.util.Comparator;
import java.util.List;

/** IS2 returns a person's newest messages, each with the post that starts its thread. */
final class PersonMessagesQuery {
  private PersonMessagesQuery() {}

  static List<PersonMessages.Row> run(Snapshot graph, PersonMessages read, Semantics semantics) {
    int person = graph.person(read.personId());
    if (person == Vertices.NONE) {
      return List.of();
    }
    Persons persons = graph.persons();
    Messages messages = graph.messages();
    Comparator<ScoredVertex> order =
        semantics.is2LowerIdFirst()
            ? ScoredVertex.thenById(messages)
            : ScoredVertex.highestFirst(
                (one, other) -> Long.compare(messages.id(other), messages.id(one)));
    return Timelines.newest(graph, new int[] {person}, Long.MAX_VALUE, read.limit(), order)
        .rows(
            message -> {
              int post = messages.root.get(message.vertex());
              int poster = messages.creator.get(post);
              return new PersonMessages.Row(
                  messages.id(message.vertex()),
                  messages.text(message.vertex()),
                  message.date(),
                  messages.id(post),
                  persons.id(poster),
                  persons.firstName.get(poster),
                  persons.lastName.get(poster));
            });
  }
}
