package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.UndatedEdges;
import io.snbkit.sdk.operation.FriendsByName;
import java.util.Comparator;
import java.util.List;

/** IC1 tests the persons with the name against each ring, and so never walks the widest ring. */
final class FriendsByNameQuery {
  private static final int MAX_DISTANCE = 3;

  private record Match(int person, int distance) {}

  private FriendsByNameQuery() {}

  static List<FriendsByName.Row> run(Snapshot graph, FriendsByName read) {
    Persons persons = graph.persons();

    TopRows<Match> top =
        new TopRows<>(
            read.limit(),
            Comparator.comparingInt(Match::distance)
                .thenComparing(Match::person, persons.lastName::compare)
                .thenComparingLong(match -> persons.id(match.person())));
    Neighbourhood neighbourhood = new Neighbourhood(graph, graph.person(read.personId()));
    for (int distance = 1; distance <= MAX_DISTANCE && !top.isFull(); distance++) {
      if (distance > 1) {
        neighbourhood.nextRing();
      }
      UndatedEdges.Cursor namesake =
          graph.graph().derived.personsCalled(read.firstName(), graph.stamp());
      while (namesake.next()) {
        if (neighbourhood.isInNextRing(namesake.target())) {
          top.offer(new Match(namesake.target(), distance));
        }
      }
    }
    return top.rows(match -> row(graph.graph(), match.person(), match.distance()));
  }

  private static FriendsByName.Row row(Graph graph, int person, int distance) {
    Persons persons = graph.persons;
    return new FriendsByName.Row(
        persons.id(person),
        persons.lastName.get(person),
        distance,
        persons.birthday.date(person),
        persons.creationDate.date(person),
        persons.gender.get(person),
        persons.browser.get(person),
        persons.locationIp.get(person),
        persons.emails.get(person),
        persons.languages.get(person),
        graph.places.name.get(persons.city.get(person)),
        organizations(graph, persons.studies.get(person)),
        organizations(graph, persons.jobs.get(person)));
  }

  private static List<FriendsByName.Organization> organizations(
      Graph graph, List<Persons.Affiliation> affiliations) {
    NamedVertices all = graph.organisations;
    return affiliations.stream()
        .map(
            at ->
                new FriendsByName.Organization(
                    all.name.get(at.organisation()),
                    at.year(),
                    graph.places.name.get(all.parent.get(at.organisation()))))
        .toList();
  }
}
