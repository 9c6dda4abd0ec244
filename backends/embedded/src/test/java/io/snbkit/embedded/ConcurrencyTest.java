package io.snbkit.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Layout;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConcurrencyTest {
  private static final int WRITERS = 3;
  private static final int ROUNDS = 4000;
  private static final long HUB = 1;

  @TempDir Path data;

  private SnbClient open() {
    return SnbClient.connect(
        "embedded:" + new Scenario().chain(2, HUB).write(data, Layout.BASIC, true));
  }

  @Test
  void readersSeeWholeUpdatesWhileArraysGrowAndShift() {
    try (SnbClient client = open()) {
      ExecutorService threads = Executors.newCachedThreadPool();
      CompletableFuture<Void> writers =
          CompletableFuture.allOf(
              IntStream.range(0, WRITERS)
                  .mapToObj(
                      writer -> CompletableFuture.runAsync(() -> write(client, writer), threads))
                  .toArray(CompletableFuture<?>[]::new));
      int seen = 0;
      do {
        List<PersonFriends.Row> friends = client.personFriends(HUB);
        assertThat(friends.size())
            .isGreaterThanOrEqualTo(seen)
            .isEqualTo(Set.copyOf(friends).size());
        seen = friends.size();
        assertThat(client.personFriends(friends.get(0).personId()))
            .extracting(PersonFriends.Row::personId)
            .containsExactly(HUB);
        // Every post has both tags, so within one snapshot their counts are equal.
        assertThat(
                client.newTopics(HUB, Scenario.at(0), 1).stream()
                    .map(NewTopics.Row::postCount)
                    .distinct()
                    .count())
            .isLessThan(2);
        assertThat(client.recentFriendMessages(HUB, Scenario.at(Scenario.DAY)))
            .allSatisfy(row -> assertThat(row.messageContent()).isEqualTo("by P" + row.personId()));
      } while (!writers.isDone());
      writers.join();
      threads.shutdown();
      assertThat(client.newTopics(HUB, Scenario.at(0), 1))
          .extracting(NewTopics.Row::postCount)
          .containsExactly(WRITERS * ROUNDS, WRITERS * ROUNDS);
    }
  }

  private static void write(SnbClient client, int writer) {
    Random random = new Random(writer);
    for (int round = 0; round < ROUNDS; round++) {
      long id = 1000L + (long) round * WRITERS + writer;
      Instant date = Scenario.at(round + random.nextInt(500));
      client.addPerson(
          new AddPerson(
              id,
              "P" + id,
              "L",
              "",
              date,
              date,
              "",
              "",
              Scenario.PARIS,
              List.of(),
              List.of(),
              List.of(),
              List.of(),
              List.of()));
      client.addFriendship(HUB, id, date);
      client.addPost(
          new AddPost(
              id,
              "",
              date,
              "",
              "",
              "",
              "by P" + id,
              0,
              id,
              Scenario.WALL,
              Scenario.FRANCE,
              List.of(Scenario.JAZZ, Scenario.JUDO)));
      assertThat(client.messageCreator(id).personId()).isEqualTo(id);
    }
  }

  @Test
  void ofManyRacingCopiesOfAnUpdateOneSucceeds() {
    try (SnbClient client = open()) {
      for (long forum = 1; forum <= 100; forum++) {
        AddForum update = new AddForum(forum, "", Scenario.at(0), HUB, List.of());
        List<CompletableFuture<String>> copies =
            Stream.generate(
                    () ->
                        client
                            .async()
                            .execute(update)
                            .handle(
                                (done, e) ->
                                    e == null ? "done" : e.getCause().getClass().getSimpleName()))
                .limit(6)
                .toList();
        assertThat(copies.stream().map(CompletableFuture::join))
            .containsOnlyOnce("done")
            .containsOnly("done", "AlreadyExistsException");
      }
    }
  }
}
