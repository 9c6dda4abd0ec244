package io.snbkit.benchmarks.limit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.snbkit.bridge.internal.hosted.ResultCapture;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import java.io.IOException;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.Operation;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery3PersonFriends;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery3PersonFriendsResult;

class LimitTest {
  private static final PersonFriends.Row FRIEND =
      new PersonFriends.Row(7, "Ada", "Byron", Instant.EPOCH);

  @Test
  void socketsCarryMessagesOfAnySize() throws IOException {
    try (ServerSocketChannel server = BareSocket.listen();
        BareSocket client = BareSocket.connect(server.socket().getLocalPort())) {
      for (int request : List.of(0, 11, 300_000)) {
        for (int answer : List.of(0, 1_000_000, 83)) {
          assertThat(client.call(request, answer)).isEqualTo(answer);
        }
      }
    }
  }

  @Test
  void theFileKeepsTheSpreadOfTheSizes(@TempDir Path folder) throws IOException {
    RecordedCalls all = new RecordedCalls();
    for (int i = 0; i < 1280; i++) {
      all.add(new PersonFriends(i), Collections.nCopies(i % 10 == 0 ? 100 : 1, FRIEND));
    }
    all.write(folder.resolve("calls"));

    List<RecordedCalls.Call> kept =
        RecordedCalls.read(folder.resolve("calls")).of(OperationType.IS3);

    assertThat(kept).hasSize(RecordedCalls.KEPT_OF_EACH_TYPE);
    assertThat(kept.stream().map(call -> ((List<?>) call.result()).size())).containsOnly(1, 100);
    assertThat(meanBytes(kept))
        .isCloseTo(meanBytes(all.of(OperationType.IS3)), withinPercentage(5));
  }

  private static double meanBytes(List<RecordedCalls.Call> calls) {
    return calls.stream().mapToInt(call -> call.answer().length).average().orElseThrow();
  }

  @Test
  @SuppressWarnings("unchecked") // The one handler takes every operation.
  void theDriverGetsTheRecordedIdsForItsShortReads() throws IOException, DbException {
    RecordedCalls calls = new RecordedCalls();
    calls.add(new PersonFriends(1), List.of(FRIEND, FRIEND));
    Operation<?> read = new LdbcShortQuery3PersonFriends(2);
    ResultCapture capture = new ResultCapture();

    try (ServerSocketChannel server = BareSocket.listen();
        LimitDb.State state = new LimitDb.State(calls, server.socket().getLocalPort())) {
      new LimitDb.Handler().executeOperation((Operation<Object>) read, state, capture);
    }

    assertThat((List<LdbcShortQuery3PersonFriendsResult>) capture.result())
        .extracting(LdbcShortQuery3PersonFriendsResult::getPersonId)
        .containsExactly(7L, 7L);
  }
}
