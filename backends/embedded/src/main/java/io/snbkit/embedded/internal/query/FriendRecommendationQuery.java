package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.operation.FriendRecommendation;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;

/** IC10 ranks the friends of friends with a birthday in a window by their common interests. */
final class FriendRecommendationQuery {
  private static final int TURNING_DAY = 21;
  private static final long DAY = Duration.ofDays(1).toMillis();

  private FriendRecommendationQuery() {}

  static List<FriendRecommendation.Row> run(Snapshot graph, FriendRecommendation read) {
    int start = graph.person(read.personId());
    if (start == Vertices.NONE) {
      return List.of();
    }
    Persons persons = graph.persons();
    VertexSet interests = ScratchArrays.spareSet();
    Arrays.stream(persons.interests.get(start)).forEach(interests::add);
    Neighbourhood neighbourhood = new Neighbourhood(graph, start);
    neighbourhood.nextRing();
    TopRows<ScoredVertex> top = new TopRows<>(read.limit(), ScoredVertex.thenById(persons));
    for (int person : neighbourhood.nextRing()) {
      if (isInWindow(persons.birthday.get(person), read.month())) {
        int score = 0;
        for (Edges.Cursor post = graph.posts(person); post.next(); ) {
          score += interests.containsAny(graph.messages().tags.get(post.target())) ? 1 : -1;
        }
        top.offer(new ScoredVertex(person, score));
      }
    }
    return top.rows(
        match -> {
          int person = match.vertex();
          return new FriendRecommendation.Row(
              persons.id(person),
              persons.firstName.get(person),
              persons.lastName.get(person),
              match.count(),
              persons.gender.get(person),
              graph.graph().places.name.get(persons.city.get(person)));
        });
  }

  private static boolean isInWindow(long birthday, int month) {
    LocalDate day = LocalDate.ofEpochDay(Math.floorDiv(birthday, DAY));
    return day.getMonthValue() == month
        ? day.getDayOfMonth() >= TURNING_DAY
        : day.getMonthValue() == month % 12 + 1 && day.getDayOfMonth() <= TURNING_DAY;
  }
}
