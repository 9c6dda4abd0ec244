package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An interrupt ends a run with what it has found, and is never held against the backend. */
class InterruptedRunTest {
  private static final int LINES = 200;
  private static final int LAST_LINE = 100;

  @TempDir static Path folder;
  private static Dataset dataset;
  private static Path answers;

  @BeforeAll
  static void record() {
    new Generator(60, 1, Layout.COMPOSITE, DateStyle.TEXT).write(folder, Progress.NONE);
    dataset = Dataset.open(folder);
    answers = folder.resolve("answers.csv");
    try (Backend engine = engine()) {
      Recorder.of(dataset).count(LINES).record(engine, answers, Progress.NONE);
    }
  }

  @AfterEach
  void clearInterrupt() {
    Thread.interrupted();
  }

  private static Backend engine() {
    return Backends.open("embedded:" + folder, Map.of());
  }

  private static void interruptHalfway(String step, long done, long total) {
    if (done == LAST_LINE && total == LINES) {
      Thread.currentThread().interrupt();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4})
  void aRightBackendGetsNoVerdict(int threads) {
    try (Backend engine = engine()) {
      ValidationResult result =
          Validator.of(answers).threads(threads).run(engine, InterruptedRunTest::interruptHalfway);
      assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
      assertThat(result.checked()).isBetween(LAST_LINE - 20L, LAST_LINE + 20L);
      assertThat(result.doubts()).singleElement().asString().contains("interrupted at line");
    }
  }

  @Test
  void aMismatchBeforeTheInterruptFailsAComparison() {
    try (Backend against = engine();
        Backend engine = engine()) {
      Backend wrong =
          new Backend() {
            @Override
            public <R> R execute(Operation<R> operation) {
              if (operation.type() == OperationType.IC9) {
                throw new InternalException("broken");
              }
              return engine.execute(operation);
            }
          };
      ValidationResult result =
          Comparer.of(dataset)
              .count(LINES)
              .run(wrong, against, InterruptedRunTest::interruptHalfway);
      assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
      assertThat(result.checked()).isEqualTo(LAST_LINE);
    }
  }

  @Test
  void aRecordingKeepsItsLinesBesideTheFile(@TempDir Path out) throws IOException {
    Path file = Files.writeString(out.resolve("a.csv"), "earlier");
    try (Backend engine = engine()) {
      assertThatThrownBy(
              () ->
                  Recorder.of(dataset)
                      .count(LINES)
                      .record(engine, file, InterruptedRunTest::interruptHalfway))
          .hasMessageContaining("a.unfinished.csv");
    }
    assertThat(file).hasContent("earlier");
    assertThat(Files.readAllLines(out.resolve("a.unfinished.csv")))
        .isEqualTo(Files.readAllLines(answers).subList(0, LAST_LINE));
  }
}
