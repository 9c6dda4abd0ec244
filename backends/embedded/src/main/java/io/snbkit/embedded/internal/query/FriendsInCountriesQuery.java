package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.IntSets;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.FriendsInCountries;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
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
    Int2IntMap inX = messagesByVisitor(graph, countryX, read);
    Int2IntMap inY = messagesByVisitor(graph, countryY, read);
    TopRows<Visitor> top =
        new TopRows<>(
            read.limit(),
            Comparator.comparingLong(Visitor::total)
                .reversed()
                .thenComparingLong(visitor -> persons.id(visitor.person())));
    TwoHops near = new TwoHops(graph, read.personId());
    for (int person : inX.keySet().toIntArray()) {
      if (inY.containsKey(person)) {
        int home = places.parent.get(persons.city.get(person));
        if (!IntSets.contains(countryX, home)
            && !IntSets.contains(countryY, home)
            && near.contains(person)) {
          top.offer(new Visitor(person, inX.get(person), inY.get(person)));
        }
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

  private static Int2IntMap messagesByVisitor(
      Snapshot graph, int[] countries, FriendsInCountries read) {
    long first = read.startDate().toEpochMilli();
    long last = Timelines.lastOf(read.startDate(), read.durationDays());
    Edges messagesAbroad = graph.graph().derived.messagesAbroad;
    Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    for (int country : countries) {
      graph.cancellation().check();
      for (Edges.Cursor message = messagesAbroad.upTo(country, graph.stamp(), last);
          message.next() && message.date() >= first; ) {
        counts.addTo(message.target(), 1);
      }
    }
    return counts;
  }
}
