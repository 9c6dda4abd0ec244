package io.snbkit.dataset.internal.generator;

import io.snbkit.dataset.internal.DatasetWriter;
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
 * Substitution parameters, drawn from each start person's surroundings so that most have answers.
 */
final class Questions {
  private static final int ROWS = 40;

  private final Dice dice;
  private final World world;
  private final List<Member> loaded;
  private final List<Member> connected;

  Questions(Dice dice, World world, List<Member> members) {
    this.dice = dice;
    this.world = world;
    loaded = members.stream().filter(member -> member.created < History.CUT).toList();
    connected = loaded.stream().filter(member -> !member.friends.isEmpty()).toList();
  }

  void write(DatasetWriter writer) {
    List<Function<Member, Operation<?>>> reads =
        List.of(
            start -> new FriendsByName(start.id, near(start).profile.personFirstName()),
            start -> new RecentFriendMessages(start.id, midnight(500, 1100)),
            this::friendsInCountries,
            start -> new NewTopics(start.id, midnight(300, 1050), dice.between(30, 120)),
            start -> new NewGroups(start.id, midnight(700, 1060)),
            start -> new TagCooccurrence(start.id, dice.popular(near(start).interests).name()),
            start -> new RecentLikers(start.id),
            start -> new RecentReplies(start.id),
            start -> new RecentNetworkMessages(start.id, midnight(500, 1100)),
            start -> new FriendRecommendation(start.id, dice.between(1, 12)),
            start -> new JobReferral(start.id, near(start).home.name(), dice.between(2004, 2013)),
            start -> new ExpertSearch(start.id, dice.any(world.tagClassNames)),
            start -> new ShortestPath(start.id, someoneElse(start)),
            start -> new TrustedPaths(start.id, someoneElse(start)));
    for (Function<Member, Operation<?>> read : reads) {
      writer.parameters(Stream.generate(() -> dice.any(connected)).limit(ROWS).map(read).toList());
    }
  }

  private Operation<?> friendsInCountries(Member start) {
    List<World.Country> visited = near(start).destinations;
    return new FriendsInCountries(
        start.id,
        visited.get(0).name(),
        visited.get(1).name(),
        midnight(200, 600),
        dice.between(360, 720));
  }

  /** Someone one or two friendships away. */
  private Member near(Member start) {
    Member friend = dice.any(start.friends).member();
    return dice.chance(0.5) ? friend : dice.any(friend.friends).member();
  }

  private long someoneElse(Member start) {
    return Stream.generate(() -> dice.any(loaded).id)
        .filter(id -> id != start.id)
        .findFirst()
        .orElseThrow();
  }

  private Instant midnight(int firstDay, int lastDay) {
    return Instant.ofEpochMilli(History.START + dice.between(firstDay, lastDay) * History.DAY);
  }
}
