package io.snbkit.audit.check;

import static io.snbkit.audit.check.CheckStep.BENCH;
import static io.snbkit.audit.check.CheckStep.VALIDATE;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A check fails a backend that is right only as long as its calls come one by one. */
class CheckUnderLoadTest extends MockProjectFixture {
  @TempDir private static Path ownData;

  CheckUnderLoadTest() {
    super(ownData);
  }

  @BeforeAll
  static void generate() {
    writeData(ownData);
  }

  @Slow
  @Test
  void anAnswerThatIsWrongOnlyAmongOtherReadsFailsTheValidation() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    Phaser together = new Phaser(2);
    AtomicInteger calls = new AtomicInteger();
    plant(
        sound ->
            with(
                sound,
                OperationType.IS4,
                read -> {
                  if (!concurrentReads || calls.getAndIncrement() >= 2) {
                    return sound.execute(read);
                  }
                  together.arriveAndAwaitAdvance();
                  return FakeBackends.canned().execute(read);
                }));

    assertThat(table(check(VALIDATE), Verdict.FAIL))
        .contains("8 at once", "mismatches only under concurrency: 2");
    assertThat(report()).contains("IS4, only under concurrency");
  }

  @Slow
  @Test
  void aWrongAnswerInTheBenchmarkFailsTheCheckAndIsInItsReport() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    plant(sound -> with(sound, OperationType.IS3, read -> List.of()));

    assertThat(table(check(BENCH), Verdict.FAIL)).contains("bench FAIL");
    assertThat(printed.toString()).contains("wrong answer: IS3");
    assertThat(report())
        .contains("not met: Answers under load", "Wrong reads in REHEARSAL-answers.json");
  }

  @Slow
  @Test
  void aPilotThatAWrongAnswerEndsIsJudgedToo() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    plant(
        sound ->
            with(sound, OperationType.IS1, FakeBackends.refusing(ErrorCode.NOT_FOUND)::execute));

    assertThat(table(check(BENCH), Verdict.FAIL)).contains("bench FAIL");
    assertThat(printed.toString()).contains("wrong answer: IS1");
  }

  @Slow
  @Test
  void aDroppedUpdateFailsTheCheck() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    plant(sound -> with(sound, OperationType.IU2, FakeBackends.canned()::execute));

    assertThat(table(check(BENCH), Verdict.FAIL)).contains("bench FAIL").doesNotContain(" 0 lost");
    assertThat(report()).contains("Losses in REHEARSAL-answers.json");
  }
}
