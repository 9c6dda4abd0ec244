package io.snbkit.dataset.internal.generator;

import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.dataset.random.SeededRandom;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.sdk.operation.TrustedPaths;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Draws substitution parameters from each start person's surroundings, so that most have answers.
 */
final class ParameterChoice {
  private static final int ROWS = 40;

  private final SeededRandom random;
  private final StaticGraph world;
  private final List<SimulatedPerson> loaded;
  private final List<SimulatedPerson> connected;

  ParameterChoice(SeededRandom random, StaticGraph world, List<SimulatedPerson> members) {
    this.random = random;
    this.world = world;
    loaded = members.stream().filter(member -> member.created < EventWriter.UPDATES_START).toList();
    connected = loaded.stream().filter(member -> !member.friends.isEmpty()).toList();
  }

  void write(DatasetWriter writer) {
    List<Function<SimulatedPerson, Operation<?>>> reads =
        List.of(
            start -> new FriendsByName(start.id, near(start).profile.personFirstName()),
            start -> new RecentFriendMessages(start.id, midnight(500, 1100)),
            this::friendsInCountries,
            start -> new NewTopics(start.id, midnight(300, 1050), random.between(30, 120)),
            start -> new NewGroups(start.id, midnight(700, 1060)),
            start -> new TagCooccurrence(start.id, random.popular(near(start).interests).name()),
            start -> new RecentLikers(start.id),
            start -> new RecentReplies(start.id),
            start -> new RecentNetworkMessages(start.id, midnight(500, 1100)),
            start -> new FriendRecommendation(start.id, random.between(1, 12)),
            start -> new JobReferral(start.id, near(start).home.name(), random.between(2004, 2013)),
            start -> new ExpertSearch(start.id, random.any(world.tagClassNames)),
            start -> new ShortestPath(start.id, someoneElse(start)),
            start -> new TrustedPaths(start.id, someoneElse(start)));
    for (Function<SimulatedPerson, Operation<?>> read : reads) {
      writer.parameters(
          Stream.generate(() -> random.any(connected)).limit(ROWS).map(read).toList());
    }
  }

  private Operation<?> friendsInCountries(SimulatedPerson start) {
    List<StaticGraph.Country> visited = near(start).destinations;
    return new FriendsInCountries(
        start.id,
        visited.get(0).name(),
        visited.get(1).name(),
        midnight(200, 600),
        random.between(360, 720));
  }

  /** Picks someone who is one or two friendships away. */
  private SimulatedPerson near(SimulatedPerson start) {
    SimulatedPerson friend = random.any(start.friends).member();
    return random.chance(0.5) ? friend : random.any(friend.friends).member();
  }

  private long someoneElse(SimulatedPerson start) {
    return Stream.generate(() -> random.any(loaded).id)
        .filter(id -> id != start.id)
        .findFirst()
        .orElseThrow();
  }

  private Instant midnight(int firstDay, int lastDay) {
    return Instant.ofEpochMilli(
        EventWriter.START + random.between(firstDay, lastDay) * EventWriter.DAY);
  }
}
