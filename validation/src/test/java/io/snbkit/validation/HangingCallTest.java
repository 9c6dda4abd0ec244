package io.snbkit.validation;

import static io.snbkit.testkit.FakeBackends.answering;
import static io.snbkit.validation.RunOptions.DEFAULT;
import static io.snbkit.validation.SampleRun.changing;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.HeldBackend;
import io.snbkit.testkit.Slow;
import io.snbkit.validation.SampleRun.Heard;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A call that hangs is named, and a time limit never turns it into a pass. */
class HangingCallTest {
  // No other call comes near this limit, even on a loaded machine.
  private static final RunOptions LIMITED = DEFAULT.timeout(Duration.ofSeconds(3));

  private static SampleRun sample;

  @BeforeAll
  static void record(@TempDir Path folder) {
    sample = new SampleRun(folder);
  }

  /** Gives the first call of a type to {@code held}. */
  private static Backend hangingOnce(OperationType type, Backend held) {
    Backend sound = sample.engine();
    AtomicInteger calls = new AtomicInteger();
    return answering(
        call -> (call.type() == type && calls.getAndIncrement() == 0 ? held : sound).execute(call));
  }

  @Slow
  @Test
  void aSlowReadIsNamedAndStillPasses() {
    CompletableFuture<String> named = new CompletableFuture<>();
    Backend sound = sample.engine();
    Backend slow = changing(sound, OperationType.IS6, row -> named.thenApply(text -> row).join());
    Heard heard =
        new Heard() {
          @Override
          public void notice(String text) {
            if (text.contains("IS6")) {
              named.complete(text);
            }
          }
        };
    assertThat(sample.validate(slow, DEFAULT.listener(heard)).verdict()).isEqualTo(Verdict.PASS);
    assertThat(named.join()).matches("line [0-9]+: IS6 messageId=[0-9]+ has had no answer for 3 s");
  }

  @Slow
  @Test
  void aReadIsCancelledAndTheRunGoesOn() {
    try (HeldBackend held = new HeldBackend()) {
      ValidationResult result = sample.validate(hangingOnce(OperationType.IC9, held), LIMITED);
      assertThat(result.checked()).isEqualTo(SampleRun.LINES);
      assertThat(result.mismatches())
          .singleElement()
          .extracting(mismatch -> mismatch.difference().actual())
          .isEqualTo("timeout: no answer within 3 s, so the read was cancelled");
      assertThat(held.cancelled).containsExactly(OperationType.IC9);
    }
  }

  @Slow
  @Test
  void anUpdateIsNotCancelledAndEndsTheRunInDoubt() {
    try (HeldBackend held = new HeldBackend()) {
      ValidationResult result = sample.validate(hangingOnce(OperationType.IU8, held), LIMITED);
      assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
      assertThat(result.doubts()).singleElement().asString().contains("IU8", "may or may not");
      assertThat(held.cancelled).isEmpty();
    }
  }

  @Slow
  @Test
  void aTimeoutOfTheExpectedSideIsNotHeldAgainstTheTarget() {
    try (HeldBackend held = new HeldBackend()) {
      ValidationResult result =
          sample.compare(sample.engine(), hangingOnce(OperationType.IC9, held), LIMITED);
      assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
      assertThat(result.checked()).isEqualTo(SampleRun.LINES - 1);
    }
  }
}
