package io.snbkit.audit.answers;

import static io.snbkit.testkit.Scenario.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A right backend may show any subset of the updates in flight, and is then never called wrong. */
class AnySubsetInFlightTest {
  private static final int PERSONS = 12;
  private static final int IN_FLIGHT = 20;
  private static final long[] TAGS = {Scenario.JAZZ, Scenario.BEBOP, Scenario.JUDO, Scenario.APPLE};
  private static final long[] COUNTRIES = {Scenario.FRANCE, Scenario.SPAIN};

  private final Scenario scenario = new Scenario();
  private final Set<List<Long>> edges = new HashSet<>();
  private final List<Long> messages = new ArrayList<>();
  private Random random;

  @Slow
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void noAnswerIsWrong(int seed, @TempDir Path folder) {
    random = new Random(seed);
    for (long id = 1; id <= PERSONS; id++) {
      scenario
          .person(id)
          .named("Ann", "L" + id % 3)
          .interestedIn(tag())
          .worksAt(Scenario.ACME, 2000 + random.nextInt(3))
          .add();
      scenario.forum(id, "Forum " + id % 3, id);
    }
    ScriptedRun run = new ScriptedRun(folder, scenario);

    for (int round = 0; round < 8; round++) {
      int earlier = scenario.updates().size();
      while (scenario.updates().size() < earlier + IN_FLIGHT) {
        addUpdate(scenario.updates().size());
      }
      List<Update> updates = scenario.updates().subList(earlier, earlier + IN_FLIGHT);
      run.inFlight(
          updates,
          () -> {
            updates.stream().filter(update -> random.nextBoolean()).forEach(run::applyIfPossible);
            LongStream.rangeClosed(1, PERSONS).boxed().flatMap(this::reads).forEach(run::send);
          });
    }

    AnswerReport report = run.judge();
    assertThat(report.json().mismatches()).isEmpty();
    assertThat(report.json().undecided()).isPositive();
    assertThat(report.verdict()).isEqualTo(Verdict.PASS);
  }

  private long person() {
    return 1 + random.nextInt(PERSONS);
  }

  private long tag() {
    return TAGS[random.nextInt(TAGS.length)];
  }

  /** The dates are in no order, so that an update can enter any row or disqualify a tag. */
  private void addUpdate(long id) {
    long who = person();
    long other = person();
    long time = random.nextInt(100) * Scenario.DAY + id;
    long message = messages.isEmpty() ? 0 : messages.get(random.nextInt(messages.size()));
    int kind = messages.isEmpty() ? 0 : random.nextInt(7);
    switch (kind) {
      case 0 -> scenario.post(id, who, time, LongStream.of(tag(), tag()).distinct().toArray());
      case 1 -> scenario.postIn(other, id, who, time);
      case 2 -> scenario.replyFrom(COUNTRIES[random.nextInt(2)], id, who, message, time);
      case 3 -> ifNew(3, who, message, () -> scenario.likes(who, message, time));
      case 4 -> ifNew(5, who, other, () -> scenario.joins(who, other, time));
      default -> {
        if (who < other) {
          ifNew(8, who, other, () -> scenario.knows(who, other, time));
        }
      }
    }
    if (kind < 3) {
      messages.add(id);
    }
  }

  private void ifNew(long type, long from, long to, Runnable add) {
    if (edges.add(List.of(type, from, to))) {
      add.run();
    }
  }

  private Stream<Operation<?>> reads(long id) {
    Instant middle = at(50 * Scenario.DAY);
    return Stream.of(
        new FriendsByName(id, "Ann", 3),
        new RecentFriendMessages(id, middle, 3),
        new FriendsInCountries(id, "France", "Spain", at(0), 100, 3),
        new NewTopics(id, middle, 50, 2),
        new NewGroups(id, at(0), 3),
        new TagCooccurrence(id, "Jazz", 2),
        new RecentLikers(id, 3),
        new RecentReplies(id, 3),
        new RecentNetworkMessages(id, middle, 3),
        new FriendRecommendation(id, 6, 2),
        new JobReferral(id, "France", 2002, 3),
        new ExpertSearch(id, "Music", 3),
        new ShortestPath(id, person()),
        new TrustedPaths(id, person()),
        new PersonMessages(id),
        new PersonFriends(id),
        new MessageReplies(messages.get(random.nextInt(messages.size()))));
  }
}
