package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.testkit.concurrency.LoadFault;
import io.snbkit.testkit.concurrency.Oddity;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs {@code bench} against backends that are wrong under load, and ones that are only odd. */
class AnswersUnderLoadTest {
  // Few writers keep pace with the readers, so that hundreds of reads follow a fresh update.
  private static final int FEW_WRITERS = 2;
  private static final int MANY_WRITERS = 16;

  @TempDir private static Path data;
  @TempDir private Path folder;

  @BeforeAll
  static void writeGraph() {
    CheckedBench.writeGraph(data, 1);
  }

  private CheckedBench bench(String wrapper, int writers, int exitCode, Object... options) {
    String target = wrapper + ":embedded:" + data;
    CheckedBench bench = CheckedBench.of(data, target, writers, folder, options);
    bench.run().expect(exitCode);
    return bench;
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "DROPPED_UPDATES")
  void aWrongAnswerFailsTheRunWithTheReadAndTheUpdatesAroundIt(LoadFault fault) {
    CheckedBench bench = bench("wrong:" + fault, FEW_WRITERS, 1);

    AnswersJson answers = bench.answers();
    assertThat(bench.verdictLine()).startsWith("FAIL");
    assertThat(answers.mismatched()).isPositive();
    assertThat(answers.lost()).isZero();
    AnswersJson.WrongRead first = answers.mismatches().get(0);
    assertThat(first.actual()).isNotEqualTo(first.expected());
    // The final reads find some of these faults too, and must not cover for the sample.
    assertThat(first.updates()).isNotEmpty().noneMatch(line -> line.contains("after the run"));
    assertThat(bench.run().out())
        .contains(first.operation(), first.parameters().elements().next().asText())
        .contains(first.difference())
        .contains(first.updates());
  }

  @Test
  void aDroppedUpdateFailsTheRunAndIsNamed() {
    CheckedBench bench = bench("wrong:DROPPED_UPDATES", FEW_WRITERS, 1);

    AnswersJson answers = bench.answers();
    assertThat(bench.verdictLine()).startsWith("FAIL");
    assertThat(answers.lost()).isPositive();
    assertThat(answers.verified() + answers.lost()).isEqualTo(answers.acknowledged());
    JsonNode update = answers.losses().get(0).update();
    assertThat(bench.run().out()).contains(update.elements().next().asText());
  }

  @ParameterizedTest
  @EnumSource
  void aRightBackendPassesHoweverOdd(Oddity oddity) {
    CheckedBench bench = bench("odd:" + oddity, MANY_WRITERS, 0);

    AnswersJson answers = bench.answers();
    assertThat(bench.verdictLine()).startsWith("PASS").doesNotContain("not checked");
    assertThat(answers.notChecked()).isEmpty();
    assertThat(answers.mismatched() + answers.lost()).isZero();
    assertThat(answers.finalReads()).isPositive();
    assertThat(answers.checked() - answers.undecided() - answers.finalReads()).isGreaterThan(100);
    assertThat(answers.verified()).isPositive();
    if (oddity != Oddity.NO_PROBE) {
      assertThat(answers.verified()).isEqualTo(answers.acknowledged());
    }
  }

  @Test
  void withoutVerificationAWrongBackendPassesAndTheVerdictSaysWhy() {
    CheckedBench bench =
        bench("wrong:STALE_CACHE", FEW_WRITERS, 0, "--no-verify", "--operations", 1000);

    assertThat(bench.verdictLine()).startsWith("PASS").contains("not checked");
    assertThat(bench.answers().notChecked()).contains("--no-verify");
    assertThat(bench.answers().checked()).isZero();
    assertThat(Run.of("report", folder).out()).contains("not checked");
  }
}
