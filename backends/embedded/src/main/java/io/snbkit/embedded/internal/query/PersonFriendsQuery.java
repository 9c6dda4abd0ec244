package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.limits.AnswerMemoryBudget;
import io.snbkit.sdk.operation.PersonFriends;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** IS3 returns a person's friends. */
final class PersonFriendsQuery {
  private PersonFriendsQuery() {}

  static List<PersonFriends.Row> run(Snapshot graph, PersonFriends read) {
    int person = graph.person(read.personId());
    if (person == Vertices.NONE) {
      return List.of();
    }
    Persons persons = graph.persons();
    List<PersonFriends.Row> rows = new ArrayList<>();
    try (AnswerMemoryBudget budget = new AnswerMemoryBudget()) {
      for (Edges.Cursor edge = graph.friends(person); edge.next(); ) {
        int friend = edge.target();
        rows.add(
            budget.hold(
                new PersonFriends.Row(
                    persons.id(friend),
                    persons.firstName.get(friend),
                    persons.lastName.get(friend),
                    Instant.ofEpochMilli(edge.date()))));
      }
    }
    rows.sort(
        Comparator.comparing(PersonFriends.Row::friendshipCreationDate)
            .reversed()
            .thenComparingLong(PersonFriends.Row::personId));
    return List.copyOf(rows);
  }
}
