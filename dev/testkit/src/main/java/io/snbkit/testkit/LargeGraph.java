package io.snbkit.testkit;

import static io.snbkit.testkit.Scenario.at;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.sdk.operation.TrustedPaths;
import java.time.Instant;
import java.util.List;
import java.util.stream.LongStream;

/**
 * A person with 100,000 friends, a post of 1 MB, and a chain of 100,000 replies below it. The
 * friendships and the replies come newest first, which is the worst order for an engine.
 */
public final class LargeGraph {
  public static final long UNUSED_ID = 9_000_000;

  private static final int SIZE = 100_000;
  private static final long HUB = 1;
  private static final long FIRST_FRIEND = 1_000_000;
  private static final long LAST_FRIEND = FIRST_FRIEND + SIZE - 1;
  private static final long POST = 2_000_000;
  private static final long DEEPEST = POST + SIZE;
  private static final String TEXT = "é\"𠮷 word ".repeat(80_000) + ".";
  private static final Instant END = at(SIZE + 1);

  public final Scenario scenario = new Scenario();

  public LargeGraph() {
    for (int i = 0; i < SIZE; i++) {
      scenario.knows(HUB, FIRST_FRIEND + i, SIZE - i);
    }
    scenario.joins(HUB, Scenario.WALL, 1).postWith(POST, HUB, "", TEXT).likes(LAST_FRIEND, POST, 0);
    // The first friend and the hub take turns, so the deepest reply is the hub's.
    for (int depth = 1; depth <= SIZE; depth++) {
      scenario.reply(POST + depth, depth % 2 == 0 ? HUB : FIRST_FRIEND, POST + depth - 1, -depth);
    }
  }

  /** Runs all 21 reads. */
  public void check(Backend backend) {
    checkFriends(backend);
    checkChain(backend);
    checkText(backend);
  }

  private static void checkFriends(Backend backend) {
    assertThat(backend.execute(new PersonProfile(HUB)).firstName()).isEqualTo("P1");
    assertThat(
            backend.execute(new PersonFriends(HUB)).stream()
                .map(PersonFriends.Row::personId)
                .toList())
        .isEqualTo(LongStream.rangeClosed(FIRST_FRIEND, LAST_FRIEND).boxed().toList());
    assertThat(backend.execute(new FriendsByName(FIRST_FRIEND, "P" + LAST_FRIEND)))
        .extracting(FriendsByName.Row::distanceFromPerson)
        .containsExactly(2);
    assertThat(backend.execute(new NewGroups(LAST_FRIEND, at(0))))
        .containsExactly(new NewGroups.Row("Wall", 1));
    // All score 0 and were born on 25 June, so the ids decide.
    assertThat(backend.execute(new FriendRecommendation(LAST_FRIEND, 6, 2)))
        .extracting(FriendRecommendation.Row::personId)
        .containsExactly(FIRST_FRIEND, FIRST_FRIEND + 1);
    assertThat(backend.execute(new ShortestPath(FIRST_FRIEND, LAST_FRIEND)).shortestPathLength())
        .isEqualTo(2);
    // These walk all the friends, of whom none has a tag or a job, or has been abroad.
    assertThat(backend.execute(new FriendsInCountries(HUB, "France", "Spain", at(-SIZE), 9)))
        .isEmpty();
    assertThat(backend.execute(new NewTopics(HUB, at(-SIZE), 9))).isEmpty();
    assertThat(backend.execute(new TagCooccurrence(HUB, "Jazz"))).isEmpty();
    assertThat(backend.execute(new JobReferral(HUB, "France", 2020))).isEmpty();
    assertThat(backend.execute(new ExpertSearch(HUB, "Thing"))).isEmpty();
  }

  private static void checkChain(Backend backend) {
    assertThat(backend.execute(new MessageForum(DEEPEST)).forumId()).isEqualTo(Scenario.WALL);
    assertThat(backend.execute(new MessageCreator(DEEPEST)).personId()).isEqualTo(HUB);
    assertThat(backend.execute(new MessageReplies(DEEPEST - 1)))
        .containsExactly(
            new MessageReplies.Row(DEEPEST, "m" + DEEPEST, at(-SIZE), HUB, "P1", "L1", true));
    assertThat(backend.execute(new PersonMessages(FIRST_FRIEND)))
        .hasSize(10)
        .allMatch(row -> row.originalPostId() == POST);
    assertThat(backend.execute(new RecentReplies(HUB, 2)))
        .extracting(RecentReplies.Row::commentId)
        .containsExactly(POST + 1, POST + 3);
    // One reply to a post, and all the others to comments.
    assertThat(backend.execute(new TrustedPaths(FIRST_FRIEND, LAST_FRIEND)))
        .containsExactly(
            new TrustedPaths.Row(List.of(FIRST_FRIEND, HUB, LAST_FRIEND), 1 + (SIZE - 1) * 0.5));
  }

  private static void checkText(Backend backend) {
    assertThat(
            List.of(
                backend.execute(new MessageContent(POST)).messageContent(),
                backend.execute(new PersonMessages(HUB)).get(0).messageContent(),
                backend.execute(new RecentFriendMessages(LAST_FRIEND, END)).get(0).messageContent(),
                backend
                    .execute(new RecentNetworkMessages(LAST_FRIEND, END))
                    .get(0)
                    .messageContent(),
                backend.execute(new RecentLikers(HUB)).get(0).messageContent()))
        .extracting(TEXT::equals)
        .containsOnly(true);
  }

  /** By someone outside the hub's circle, so that {@link #check} holds afterwards too. */
  public void checkAddingLongPost(Backend backend, long postId) {
    backend.execute(
        new AddPost(
            postId,
            "",
            END,
            "",
            "",
            "",
            TEXT,
            TEXT.length(),
            999,
            Scenario.WALL,
            Scenario.POLAND,
            List.of()));

    assertThat(backend.execute(new MessageContent(postId)).messageContent().equals(TEXT)).isTrue();
  }
}
