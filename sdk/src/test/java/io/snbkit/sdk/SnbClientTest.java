package io.snbkit.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.ShortestPath;
import java.lang.reflect.Method;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SnbClientTest {
  private static final Instant NOON = Instant.parse("2012-01-01T12:00:00Z");

  private final List<Operation<?>> received = new CopyOnWriteArrayList<>();
  private final Backend refusing =
      new Backend() {
        @Override
        public <R> R execute(Operation<R> operation) {
          received.add(operation);
          throw new NotImplementedException(operation.type().name());
        }
      };

  @ParameterizedTest
  @EnumSource(OperationType.class)
  void bothClientsHaveAMethodNamedAfterEachOperation(OperationType type) {
    String name = type.operationClass().getSimpleName();
    for (Class<?> client : List.of(SnbClient.class, AsyncSnbClient.class)) {
      assertThat(client.getMethods())
          .extracting(Method::getName)
          .containsOnlyOnce(Character.toLowerCase(name.charAt(0)) + name.substring(1));
    }
  }

  @Test
  void methodsPassTheirArgumentsAndTheBenchmarksLimit() {
    try (SnbClient client = SnbClient.of(refusing)) {
      assertThatThrownBy(() -> client.friendsInCountries(7, "Peru", "Chad", NOON, 30))
          .isInstanceOf(NotImplementedException.class);
      assertThatThrownBy(() -> client.async().addForumMembership(1, 2, NOON).join())
          .hasCauseInstanceOf(NotImplementedException.class);
    }
    assertThat(received)
        .containsExactly(
            new FriendsInCountries(7, "Peru", "Chad", NOON, 30, 20),
            new AddForumMembership(1, 2, NOON));
  }

  @Test
  void asynchronousCallsOverlapAndCloseWaitsForThem() {
    int calls = 50;
    CountDownLatch allStarted = new CountDownLatch(calls);
    Backend waiting =
        new Backend() {
          @Override
          @SuppressWarnings("unchecked")
          public <R> R execute(Operation<R> operation) {
            allStarted.countDown();
            assertThatCode(allStarted::await).doesNotThrowAnyException();
            return (R) new ShortestPath.Row(3);
          }
        };
    List<CompletableFuture<ShortestPath.Row>> futures;
    try (SnbClient client = SnbClient.of(waiting)) {
      futures = IntStream.range(0, calls).mapToObj(i -> client.async().shortestPath(i, 0)).toList();
    }
    assertThat(futures)
        .allSatisfy(future -> assertThat(future).isCompletedWithValue(new ShortestPath.Row(3)));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 300})
  void callbacksMayCloseTheClientAndEveryCallStillRuns(int calls) {
    CompletableFuture<Boolean> allAttached = new CompletableFuture<>();
    AtomicInteger answered = new AtomicInteger();
    List<Integer> answeredAtClose = new CopyOnWriteArrayList<>();
    SnbClient client =
        SnbClient.of(
            new Backend() {
              @Override
              public <R> R execute(Operation<R> operation) {
                Deadline.after(Duration.ofMinutes(1)).await(allAttached::isDone);
                answered.incrementAndGet();
                return null;
              }

              @Override
              public void close() {
                answeredAtClose.add(answered.get());
              }
            });

    CompletableFuture<?>[] closes =
        IntStream.range(0, calls)
            .mapToObj(i -> client.async().personProfile(i).thenRun(client::close))
            .toArray(CompletableFuture<?>[]::new);
    allAttached.complete(true);

    assertThat(CompletableFuture.allOf(closes)).succeedsWithin(Duration.ofMinutes(1));
    assertThat(answeredAtClose).containsOnly(calls);
  }

  @Test
  void aClosedClientFailsItsFuturesWithoutSending() {
    SnbClient client = SnbClient.of(refusing);
    client.close();
    assertThatThrownBy(() -> client.async().personProfile(1).join())
        .hasCauseInstanceOf(UnavailableException.class);
    assertThat(received).isEmpty();
  }

  @Test
  void withoutAConnectorTheMessageSaysWhatToAdd() {
    assertThatThrownBy(() -> SnbClient.connect("http://127.0.0.1:1"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("snbkit-connector-http");
  }
}
