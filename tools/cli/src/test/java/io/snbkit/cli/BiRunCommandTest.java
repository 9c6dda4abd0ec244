package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BiRunCommandTest {
  @TempDir static Path data;
  @TempDir Path out;

  @BeforeAll
  static void generate() {
    BiGenerator.write(data, BiGenerator.DEFAULT_SEED);
  }

  private Run run(Object... more) {
    Stream<Object> usual =
        Stream.of(
            "bi", "run", "--data", data, "--params", data.resolve("parameters"), "--out", out);
    return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
  }

  @Test
  @Slow
  void theEmbeddedTargetRunsUntilTheWindowIsFull() {
    Path json = out.resolve("mine.json");

    Run run =
        run("--executions=1", "--window=0", "--scale-factor=2", "--name=Duck 1", "--json", json);

    assertThat(run.expect(0).out())
        .containsSubsequence(
            "Scale factor 2",
            "for 30 of the 33 days, first for 2012-12-02",
            "Batch 2, 2012-11-30, throughput",
            "PASS: the power batch and 1 throughput batch ran",
            "the answers were not checked",
            "power@SF",
            "No throughput score",
            "snbkit report " + out);
    assertThat(out.resolve("timings.csv"))
        .content()
        .contains("Duck 1|2|2012-11-30|throughput|reads||");
    assertThat(JsonFiles.parse(json)).isEqualTo(JsonFiles.parse(out.resolve("run.json")));
  }

  @ParameterizedTest
  @CsvSource({
    "--batches=0, --batches",
    "--batches=34, has only",
    "--window=-1, --window",
    "--scale-factor=0, --scale-factor",
    "--target=http://127.0.0.1:1, cannot run BI's queries"
  })
  void aRefusalLeavesTheEarlierRunInItsPlace(String option, String message) throws IOException {
    Files.writeString(out.resolve("results.csv"), "earlier");

    assertThat(run(option).expect(2).err()).contains(message);
    assertThat(out.toFile().list()).containsExactly("results.csv");
  }

  @Test
  void noOtherOutputMayTakeAFileOfTheRun() {
    assertThat(run("--json", out.resolve("timings.csv")).expect(2).err()).contains("named twice");
  }
}
