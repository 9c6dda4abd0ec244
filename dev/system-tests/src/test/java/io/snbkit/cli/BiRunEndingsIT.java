package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.files.Timing;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.testkit.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However {@code bi run} ends while a read hangs, its files count only the complete batch. */
class BiRunEndingsIT {
  /** Answers everything with no rows, and hangs in the second batch's BI3. */
  private static final String ENGINE =
      """
      while read -r request; do
        case $request in *'RETURN 3"'*)
          if [ -e seen ]; then touch hanging; read -r never; fi
          touch seen
        esac
        case $request in *describe*) echo '{}';; *) echo '{"rows": []}';; esac
      done
      """;

  @TempDir static Path data;
  @TempDir Path project;

  @BeforeAll
  static void generate() {
    BiGenerator.write(data, BiGenerator.DEFAULT_SEED);
  }

  @BeforeEach
  void writeTheProject() throws IOException {
    Files.writeString(project.resolve("snbkit.properties"), "url=exec:sh engine.sh\n");
    Files.writeString(project.resolve("engine.sh"), ENGINE);
    Path queries = Files.createDirectories(project.resolve("queries/bi"));
    for (BiQuery query : BiQuery.values()) {
      Files.writeString(queries.resolve(query + ".cypher"), "RETURN " + query.number());
    }
    Files.writeString(queries.resolve("insert.cypher"), "RETURN 0");
    Files.writeString(queries.resolve("delete.cypher"), "RETURN 0");
  }

  private List<Object> arguments() {
    return List.of(
        "bi",
        "run",
        "--data",
        data,
        "--params",
        data.resolve(BiGenerator.PARAMETERS),
        "--target",
        project,
        "--out",
        project.resolve("out"),
        "--executions",
        1);
  }

  private void awaitTheHang() {
    Deadline.after(Duration.ofMinutes(2)).await(() -> Files.exists(project.resolve("hanging")));
    assertThat(project.resolve("hanging")).exists();
  }

  private void assertFiles(String ending, int answers) {
    Path out = project.resolve("out");
    assertThat(ResultsFile.read(out.resolve("results.csv"))).hasSize(answers);
    assertThat(TimingFiles.readTimings(out.resolve(TimingFiles.TIMINGS)))
        .hasSize(answers + 2)
        .filteredOn(row -> row.parameters().isEmpty())
        .allMatch(Timing::power)
        .extracting(Timing::step)
        .containsExactly(Timing.WRITES, Timing.READS);
    assertThat(TimingFiles.readSeconds(out.resolve(TimingFiles.LOAD))).isPositive();
    assertThat(TimingFiles.readSeconds(out.resolve(TimingFiles.BENCHMARK))).isPositive();
    assertThat(JsonFiles.parse(out.resolve("run.json")).get("ending").asText()).isEqualTo(ending);
  }

  @Test
  void aSignalKeepsEveryAnswer() throws Exception {
    try (Command run = Command.start(project, Command.snbkit(), arguments())) {
      awaitTheHang();

      assertThat(run.terminate().expectExit(143))
          .contains("INCONCLUSIVE: the power batch ran", "Interrupted in BI3 of 2012-11-30");
    }
    assertFiles("interrupted", 28 + 3);
  }

  @Test
  void aKillKeepsTheCompleteBatch() throws Exception {
    try (Command run = Command.start(project, Command.snbkit(), arguments())) {
      awaitTheHang();
      run.kill();
    }
    assertFiles("running", 28);
  }

  @Test
  void theTimeoutEndsTheRun() throws Exception {
    try (Command run = Command.start(project, Command.snbkit(), arguments(), "--timeout", 3)) {
      assertThat(run.expectExit(3)).contains("BI3 took more than 3 s", "snbkit report ");
    }
    assertFiles("timeout", 28 + 3);
  }
}
