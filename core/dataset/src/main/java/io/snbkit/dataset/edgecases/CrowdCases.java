package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.AWKWARD_NAMES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.BackgroundGraph.named;
import static io.snbkit.dataset.edgecases.GraphBuilder.DAY;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import java.time.Instant;
import java.util.List;

/** The cases of ties: more persons than any limit do the same at once, and the last few do more. */
record CrowdCases(GraphBuilder graph) {
  private static final int SIZE = 28;
  private static final int AHEAD = 3;

  void add() {
    graph.begin("Ties on each sort key, before and at the limit");
    Person host = graph.person().named("Ali", "Zorn");
    Person visitor = graph.friendOf(host).interestedIn(JAZZ);
    Message notice = graph.post(host, graph.tick(), JAZZ);
    String group = graph.word() + " ";
    long met = graph.tick();
    for (int i = 0; i < SIZE; i++) {
      boolean ahead = i >= SIZE - AHEAD;
      Person member = graph.person().named("Ali", ahead ? "Adam" : "Same");
      graph.knows(host, member, ahead ? met + 1 : met);
      member.worksAt(named(graph.random.any(AWKWARD_NAMES)), graph.year(ahead ? 2004 : 2005));
      // The sum ties, and its parts do not.
      graph.post(member, graph.zero, JAZZ).from(FRANCE);
      graph.reply(member, notice, graph.zero).from(SPAIN);
      graph.post(member, graph.zero - 1).from(i % 2 == 0 ? FRANCE : SPAIN);
      graph.likes(member, notice, ahead ? graph.zero + 1 : graph.zero);
      long forum = graph.forum(group + i, host);
      graph.joins(member, forum, graph.zero - DAY + i);
      if (ahead) {
        graph.post(member, graph.zero + 1, JAZZ).in(forum).from(FRANCE);
        graph.reply(member, notice, graph.zero + 1);
      }
    }
    Instant before = at(graph.zero - 2 * DAY);
    Instant after = at(graph.zero + DAY);
    for (Person asker : List.of(host, visitor)) {
      graph.ask(
          new FriendsByName(asker.id, "Ali"),
          new FriendsInCountries(asker.id, "France", "Spain", before, 3),
          new NewGroups(asker.id, before),
          new RecentNetworkMessages(asker.id, after),
          new JobReferral(asker.id, "France", graph.year(2010)));
    }
    graph.ask(
        new RecentFriendMessages(host.id, after),
        new RecentLikers(host.id),
        new RecentReplies(host.id),
        new FriendRecommendation(visitor.id, 6),
        new ExpertSearch(host.id, "Genre"),
        new PersonFriends(host.id),
        new MessageReplies(notice.id));
  }
}
