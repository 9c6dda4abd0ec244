package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.IntSets;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.FriendsInCountries;
import java.util.Comparator;
import java.util.List;

/** IC3 leaves out the residents of either country, so it only counts messages written abroad. */
final class FriendsInCountriesQuery {
  private record Visitor(int person, long inX, long inY) {
    long total() {
      return inX + inY;
    }
  }

  private FriendsInCountriesQuery() {}

  static List<FriendsInCountries.Row> run(Snapshot graph, FriendsInCountries read) {
    Persons persons = graph.persons();
    NamedVertices places = graph.graph().places;
    int[] countryX = places.named(read.countryXName());
    int[] countryY = places.named(read.countryYName());
    long first = read.startDate().toEpochMilli();
    long last = Timelines.lastOf(read.startDate(), read.durationDays());
    Edges messagesAbroad = graph.graph().derived.messagesAbroad;
    TopRows<Visitor> top =
        new TopRows<>(
            read.limit(),
            Comparator.comparingLong(Visitor::total)
                .reversed()
                .thenComparingLong(visitor -> persons.id(visitor.person())));
    for (int person : Neighbourhood.withinTwoHops(graph, read.personId())) {
      graph.cancellation().check();
      int home = places.parent.get(persons.city.get(person));
      if (IntSets.contains(countryX, home) || IntSets.contains(countryY, home)) {
        continue;
      }
      long inX = 0;
      long inY = 0;
      for (Edges.Cursor message = messagesAbroad.upTo(person, graph.stamp(), last);
          message.next() && message.date() >= first; ) {
        inX += IntSets.contains(countryX, message.target()) ? 1 : 0;
        inY += IntSets.contains(countryY, message.target()) ? 1 : 0;
      }
      if (inX > 0 && inY > 0) {
        top.offer(new Visitor(person, inX, inY));
      }
    }
    return top.rows(
        visitor ->
            new FriendsInCountries.Row(
                persons.id(visitor.person()),
                persons.firstName.get(visitor.person()),
                persons.lastName.get(visitor.person()),
                visitor.inX(),
                visitor.inY(),
                visitor.total()));
  }
}
