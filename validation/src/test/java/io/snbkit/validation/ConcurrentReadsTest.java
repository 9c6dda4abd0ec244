package io.snbkit.validation;

import static io.snbkit.testkit.FakeBackends.answering;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.HeldBackend;
import io.snbkit.testkit.Slow;
import io.snbkit.validation.report.MismatchText;
import io.snbkit.validation.report.ValidationReport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Exchanger;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Backends that are wrong only when calls overlap. Each waits inside a call for its partners, so a
 * validator whose calls did not overlap would hang, and none passes or fails by luck.
 */
class ConcurrentReadsTest {
  private static SampleRun sample;

  private final Backend sound = sample.engine();
  private final AtomicBoolean concurrent = new AtomicBoolean();

  @BeforeAll
  static void record(@TempDir Path folder) {
    sample = new SampleRun(folder);
  }

  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  /** Answers rightly until the concurrent reads begin. */
  private Backend underLoad(Function<Operation<?>, Object> answer) {
    return answering(read -> concurrent.get() ? answer.apply(read) : sound.execute(read));
  }

  private ValidationResult run(Validator validator, Backend backend) {
    return validator.run(
        backend, (step, done, total) -> concurrent.set(step.equals("Reading concurrently")));
  }

  private static Validator validator(int readers, OperationType... only) {
    Validator all = Validator.of(sample.file).overlap(readers);
    return only.length == 0 ? all : all.only(Set.of(only));
  }

  @Test
  void aRightBackendPassesAlthoughEachCallWaitsForTheOthers() {
    Phaser together = new Phaser(4);
    Set<Operation<?>> met = ConcurrentHashMap.newKeySet();
    AtomicInteger calls = new AtomicInteger();
    Backend slow =
        underLoad(
            read -> {
              if (calls.getAndIncrement() < 4) {
                met.add(read);
                together.arriveAndAwaitAdvance();
              }
              assertThat(read).isNotInstanceOf(Update.class);
              return sound.execute(read);
            });

    ValidationResult result = run(validator(4), slow);

    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.checked()).isEqualTo(SampleRun.LINES);
    assertThat(met).hasSize(4).allMatch(read -> read.type() == OperationType.IC1);
    assertThat(new ValidationReport(result).check().summary())
        .contains(calls + " concurrent reads of 21 types, 4 at once");
  }

  @Test
  void swappedAnswersFailAsAFaultOfConcurrency() {
    Exchanger<Object> buffer = new Exchanger<>();
    Backend swapping =
        underLoad(
            read -> {
              try {
                return buffer.exchange(sound.execute(read));
              } catch (InterruptedException e) {
                throw Futures.interrupted(e);
              }
            });

    ValidationResult result = run(validator(2, OperationType.IS4), swapping);

    assertThat(result.mismatches()).hasSize(8).allMatch(Mismatch::onlyConcurrently);
    assertThat(result.coverage().get(OperationType.IS4).mismatched()).isEqualTo(8);
    assertThat(MismatchText.of(result.mismatches().get(0))).contains("only under concurrency");
    assertThat(new ValidationReport(result).check().summary())
        .startsWith("FAIL")
        .contains("mismatches only under concurrency: 8");
  }

  @Test
  void aWrongQueryIsNotBlamedOnConcurrencyAndTheLinesStayInOrder() {
    Backend emptying =
        underLoad(read -> read.type() == OperationType.IC9 ? List.of() : sound.execute(read));
    Backend faulty = FakeBackends.withFault(emptying, OperationType.IS3, FakeBackends.canned());

    List<Mismatch> found = run(validator(4), faulty).mismatches();

    assertThat(found)
        .isSortedAccordingTo(Comparator.comparing(Mismatch::line))
        .allMatch(one -> one.onlyConcurrently() == (one.operation().type() == OperationType.IC9))
        .extracting(one -> one.operation().type())
        .containsOnly(OperationType.IC9, OperationType.IS3);
  }

  @Test
  void failFastKeepsOneMismatch() {
    Validator validator = validator(4, OperationType.IS4).options(RunOptions.DEFAULT.failFast());

    assertThat(run(validator, underLoad(FakeBackends.canned()::execute)).mismatches()).hasSize(1);
  }

  @Slow
  @Test
  void aDeadlockReachesTheTimeLimitOnce() {
    try (HeldBackend held = new HeldBackend()) {
      RunOptions limited = RunOptions.DEFAULT.timeout(Duration.ofSeconds(3));

      ValidationResult result = run(validator(2).options(limited), underLoad(held::execute));

      assertThat(result.mismatches())
          .hasSize(2)
          .extracting(one -> one.difference().actual())
          .containsOnly("timeout: no answer within 6 s, so the read was cancelled");
    }
  }

  @Test
  void aServerThatDiesUnderLoadIsNoPass() {
    ValidationResult result =
        run(validator(4), underLoad(FakeBackends.refusing(ErrorCode.UNAVAILABLE)::execute));

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().contains("in the concurrent reads");
  }

  @Test
  void anInterruptKeepsTheLinesAndBlamesNobody() {
    Thread caller = Thread.currentThread();
    CompletableFuture<Object> never = new CompletableFuture<>();
    AtomicBoolean first = new AtomicBoolean(true);
    Backend stuck =
        underLoad(
            read -> {
              if (first.getAndSet(false)) {
                caller.interrupt();
              }
              return never.join();
            });

    ValidationResult result = run(validator(4), stuck);
    never.complete(List.of());

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.checked()).isEqualTo(SampleRun.LINES);
    assertThat(result.doubts()).singleElement().asString().contains("interrupted");
  }

  @Test
  void aSerialBackendIsSparedAndTheResultSaysSo() {
    Backend refusing = underLoad(FakeBackends.refusing(ErrorCode.INTERNAL)::execute);
    Backend serial =
        new ForwardingBackend() {
          @Override
          protected Backend target() {
            return refusing;
          }

          @Override
          public BackendInfo info() {
            return BackendInfo.complete("a program" + InstanceIds.ONE_CALL_AT_A_TIME);
          }
        };

    assertThat(new ValidationReport(run(validator(4), serial)).check().summary())
        .startsWith("PASS")
        .contains("no concurrent reads, since the backend takes one call at a time");
  }

  @Test
  void aLineThatIsWrongOnThreadsIsAskedAgainAlone() {
    Phaser together = new Phaser(2);
    AtomicInteger calls = new AtomicInteger();
    Backend racing =
        answering(
            call -> {
              // The file starts with an update, and then has IC1 and IC2.
              boolean early = call.type() == OperationType.IC1 || call.type() == OperationType.IC2;
              if (early && concurrent.get() && calls.getAndIncrement() < 2) {
                together.arriveAndAwaitAdvance();
                throw ErrorCode.INTERNAL.exception("the connection is busy", null);
              }
              return sound.execute(call);
            });

    ValidationResult result =
        Validator.of(sample.file)
            .threads(4)
            .run(racing, (step, done, total) -> concurrent.set(true));

    assertThat(result.checked()).isEqualTo(SampleRun.LINES);
    assertThat(result.mismatches()).hasSize(2).allMatch(Mismatch::onlyConcurrently);
  }
}
