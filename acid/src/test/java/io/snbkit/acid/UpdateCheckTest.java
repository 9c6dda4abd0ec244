package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UpdateCheckTest {
  @TempDir private Path folder;
  private Dataset data;
  private Backend engine;

  @BeforeEach
  void load() {
    data = Engines.data(folder);
    engine = Engines.open(data);
  }

  private AcidResult check(Function<Operation<?>, Object> backend) {
    return AcidSuite.DEFAULT.updates(data).run(FakeBackends.answering(backend), Progress.NONE);
  }

  private void assertFails(String test, String detail, Function<Operation<?>, Object> backend) {
    AcidResult result = check(backend);
    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.failures())
        .anyMatch(failure -> failure.name().equals(test) && failure.detail().contains(detail));
    assertThat(Results.test(result, Tier.UPDATES, test).witness())
        .anyMatch(line -> line.contains("writer  send IU"));
  }

  @Slow
  @Test
  void aBackendWithoutTransactionsPassesOnItsUpdatesTwiceButProvesNoModel() {
    for (int run = 0; run < 2; run++) {
      AcidResult result = check(engine::execute);
      assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.PASS);
      assertThat(result.strongestModel()).isEmpty();
    }
    assertThat(
            AcidSuite.DEFAULT
                .updates(data)
                .claim(Model.READ_COMMITTED)
                .run(FakeBackends.answering(engine::execute), Progress.NONE)
                .verdict())
        .isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void theDataStaysAsItIsUnlessAsked() {
    AtomicInteger operations = new AtomicInteger();
    AcidSuite.DEFAULT.run(
        FakeBackends.answering(operation -> operations.incrementAndGet()), Progress.NONE);
    assertThat(operations).hasValue(0);
  }

  /** Until {@code read} has been asked once after the commit, it gives {@code part} of its rows. */
  private Function<Operation<?>, Object> lagging(
      OperationType update, Predicate<Operation<?>> read, UnaryOperator<List<?>> part) {
    AtomicReference<CompletableFuture<Void>> halfDone = new AtomicReference<>();
    AtomicInteger looks = new AtomicInteger();
    return operation -> {
      if (operation.type() == update) {
        looks.set(0);
        halfDone.set(new CompletableFuture<>());
        Object done = engine.execute(operation);
        halfDone.get().join();
        halfDone.set(null);
        return done;
      }
      CompletableFuture<Void> window = halfDone.get();
      Object result = engine.execute(operation);
      if (window == null) {
        return result;
      }
      if (result instanceof List<?> rows && !rows.isEmpty() && read.test(operation)) {
        if (looks.incrementAndGet() == 2) {
          window.complete(null);
        }
        return part.apply(rows);
      }
      return result;
    };
  }

  @Slow
  @Test
  void aPostThatShowsBeforeAllItsTagsIsCaught() {
    assertFails(
        "post",
        "a part of an IU6",
        lagging(OperationType.IU6, read -> read instanceof NewTopics, rows -> rows.subList(0, 1)));
  }

  @Slow
  @Test
  void aCommentThatShowsBeforeItsPlaceInTheThreadIsCaught() {
    assertFails(
        "comment",
        "a later one did not",
        lagging(OperationType.IU7, read -> read instanceof MessageReplies, rows -> List.of()));
  }

  @Slow
  @Test
  void aFriendshipThatShowsAtOneEndFirstIsCaught() {
    assertFails(
        "friendship",
        "a later one did not",
        lagging(
            OperationType.IU8,
            read -> read instanceof PersonFriends friends && friends.personId() % 2 == 0,
            rows -> List.of()));
  }

  @Slow
  @Test
  void anAcknowledgedUpdateThatIsDroppedIsCaught() {
    assertFails(
        "read-after-write",
        "IU3",
        operation ->
            operation instanceof AddCommentLike ? Done.INSTANCE : engine.execute(operation));
  }

  @Slow
  @Test
  void anUpdateThatShowsLatePassesOnlyIfStaleReadsAreAllowed() {
    AtomicReference<Operation<?>> held = new AtomicReference<>();
    AtomicInteger reads = new AtomicInteger();
    Backend late =
        FakeBackends.answering(
            operation -> {
              synchronized (held) {
                if (operation instanceof AddCommentLike) {
                  held.set(operation);
                  reads.set(0);
                  return Done.INSTANCE;
                }
                if (held.get() != null && reads.incrementAndGet() > 20) {
                  engine.execute(held.getAndSet(null));
                }
              }
              return engine.execute(operation);
            });
    AcidSuite suite = AcidSuite.DEFAULT.updates(data);

    AcidResult allowed = suite.allowStaleReads().run(late, Progress.NONE);
    assertThat(allowed.verdict())
        .as("%s %s", allowed.failures(), allowed.doubts())
        .isEqualTo(Verdict.PASS);
    assertThat(suite.run(late, Progress.NONE).failures())
        .extracting(TestResult::name)
        .contains("read-after-write");
  }

  @Test
  void stubsGetNoPass() {
    assertThat(check(FakeBackends.canned()::execute).doubts())
        .anyMatch(doubt -> doubt.contains("has an answer before"));
    for (ErrorCode code : ErrorCode.values()) {
      assertThat(check(FakeBackends.refusing(code)::execute).verdict())
          .isEqualTo(Verdict.INCONCLUSIVE);
    }
  }

  @Slow
  @Test
  void anUpdateThatIsNotImplementedLeavesTheOthersChecked() {
    Backend partial =
        FakeBackends.withFault(
            engine, OperationType.IU5, FakeBackends.refusing(ErrorCode.NOT_IMPLEMENTED));
    assertThat(Results.outcomes(check(partial::execute), Tier.UPDATES))
        .containsEntry("membership", "UNSUPPORTED")
        .containsEntry("post", "PREVENTED");
  }
}
