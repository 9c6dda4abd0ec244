package io.snbkit.bi.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Progress;
import io.snbkit.files.EarlierResults;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Slow
class BiDemoTest {
  @TempDir Path folder;
  private final List<String> lines = new ArrayList<>();
  private final EarlierResults earlier = new EarlierResults(lines::add);

  @Test
  void anAnswerThatDiffersFromTheRecordFailsTheDemo() {
    RecordedAnswers right = RecordedAnswers.shipped();
    String results =
        right.results().replaceFirst("\\[\\{\"weight\": -1.0}]", "[{\"weight\": 1.0}]");

    BiDemo.Result result =
        new BiDemo(new RecordedAnswers(results, right.counts()), lines::add, Progress.NONE)
            .run(folder, earlier);

    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.steps().get("validate").summary()).contains("140 checked, 1 mismatch,");
    assertThat(lines).anyMatch(line -> line.contains("BI15b") && line.contains("weight"));
    assertThat(folder.resolve(BiDemo.REPORT)).content().contains("140 checked, 1 wrong");
  }

  @Test
  void anInterruptedDemoLeavesTheEarlierReport() throws IOException {
    Path report = Files.writeString(folder.resolve(BiDemo.REPORT), "earlier");
    Thread caller = Thread.currentThread();
    BiDemo demo =
        new BiDemo(
            line -> {
              if (line.startsWith("Validating")) {
                caller.interrupt();
              }
            },
            Progress.NONE);

    try {
      assertThatThrownBy(() -> demo.run(folder, earlier)).isInstanceOf(SnbException.class);
    } finally {
      Thread.interrupted();
    }

    assertThat(report).hasContent("earlier");
    assertThat(folder.toFile().list()).containsExactly(BiDemo.REPORT);
  }
}
