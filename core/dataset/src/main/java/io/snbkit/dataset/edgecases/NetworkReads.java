package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.GraphBuilder.DAY;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.TagCooccurrence;
import java.time.Instant;
import java.util.List;

/**
 * The reads that search the friends of one person, with dates wide enough to find both the loaded
 * and the inserted messages.
 */
record NetworkReads(long personId, Instant from, int year) {
  static final String FIRST_NAME = "Kim";

  private static final int DAYS = 800;

  NetworkReads(GraphBuilder graph, Person start) {
    this(start.id, at(graph.zero - 101 * DAY), graph.year(2012));
  }

  Operation<?> ic1() {
    return new FriendsByName(personId, FIRST_NAME);
  }

  Operation<?> ic2() {
    return new RecentFriendMessages(personId, from.plusMillis(DAYS * DAY));
  }

  Operation<?> ic3() {
    return new FriendsInCountries(personId, "France", "Spain", from, DAYS);
  }

  Operation<?> ic4() {
    return new NewTopics(personId, from, DAYS);
  }

  Operation<?> ic5() {
    return new NewGroups(personId, from);
  }

  Operation<?> ic6() {
    return new TagCooccurrence(personId, "Jazz");
  }

  Operation<?> ic9() {
    return new RecentNetworkMessages(personId, from.plusMillis(DAYS * DAY));
  }

  Operation<?> ic10() {
    return new FriendRecommendation(personId, 6);
  }

  Operation<?> ic11() {
    return new JobReferral(personId, "France", year);
  }

  Operation<?> ic12() {
    return new ExpertSearch(personId, "Music");
  }

  List<Operation<?>> overOneHop() {
    return List.of(ic2(), ic4(), ic12(), new PersonFriends(personId));
  }

  List<Operation<?>> overTwoHops() {
    return List.of(ic1(), ic3(), ic5(), ic6(), ic9(), ic10(), ic11());
  }
}
