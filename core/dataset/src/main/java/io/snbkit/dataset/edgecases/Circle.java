package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.GraphBuilder.DAYS_TO_UPDATES;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.TagCooccurrence;
import java.time.Instant;

/**
 * A host with a post about jazz, and a visitor who is two hops from the host's other friends. A
 * case adds those friends, and each read that ranks them can then be asked.
 */
final class Circle {
  /** IC1 looks for this name. */
  static final String FIRST_NAME = "Uma";

  final Person host;
  final Person visitor;
  final Message notice;
  private final GraphBuilder graph;
  private final Instant start;

  Circle(GraphBuilder graph, Person host) {
    this.graph = graph;
    this.host = host;
    start = at(graph.tick());
    visitor = graph.friendOf(host).interestedIn(JAZZ);
    notice = graph.post(host, graph.tick(), JAZZ);
  }

  /** Asks IC1 to IC12, IS3 and IS7. Those that go past direct friends start from {@code asker}. */
  void askAll(Person asker) {
    graph.ask(new FriendsByName(asker.id, FIRST_NAME));
    askWithinTwoHops(asker);
    graph.ask(
        new RecentFriendMessages(host.id, at(graph.tick())),
        new NewTopics(host.id, start, DAYS_TO_UPDATES),
        new RecentLikers(host.id),
        new RecentReplies(host.id),
        new FriendRecommendation(visitor.id, 6),
        new ExpertSearch(host.id, "Genre"),
        new PersonFriends(host.id),
        new MessageReplies(notice.id));
  }

  void askWithinTwoHops(Person asker) {
    graph.ask(
        new FriendsInCountries(asker.id, "France", "Spain", start, DAYS_TO_UPDATES),
        new NewGroups(asker.id, start),
        new TagCooccurrence(asker.id, "Jazz"),
        new RecentNetworkMessages(asker.id, at(graph.tick())),
        new JobReferral(asker.id, "France", 2010));
  }
}
