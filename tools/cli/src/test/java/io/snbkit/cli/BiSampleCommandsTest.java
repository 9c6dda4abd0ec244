package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests {@code bi demo} and {@code bi generate}. */
@Slow
class BiSampleCommandsTest {
  @TempDir Path folder;

  @Test
  void theDemoPassesAndKeepsAnEarlierReport() throws IOException {
    Files.writeString(folder.resolve("report.html"), "earlier");
    Path json = folder.resolve("demo.json");

    String out = Run.of("bi", "demo", "--out", folder, "--json", json).expect(0).out();

    assertThat(out)
        .contains("140 checked, 0 mismatches, 28 of 28 variants", "row counts right in 2 states")
        .contains("No throughput score", "Not comparable", "snbkit init mydb --workload bi");
    assertThat(json).content().contains("\"bi-demo\"", "\"bi-validate\"", "\"bi-run\"");
    assertThat(folder.resolve("report.html")).content().contains("140 checked, 0 wrong");
    assertThat(folder.resolve("earlier")).isDirectoryRecursivelyContaining("glob:**report.html");
    Run.of("report", folder, "--trial").expect(0);
  }

  @Test
  void theDemoDoesNotWriteItsVerdictOverItsOwnFiles() {
    Run.of("bi", "demo", "--out", folder, "--json", folder.resolve("run.json")).expect(2);
  }

  @Test
  void thePrintedCommandValidatesADatabase() {
    Path data = folder.resolve("data");
    String out = Run.of("bi", "generate", "--out", data, "--seed", 7).expect(0).out();
    String command = out.substring(out.indexOf("bi validate")).strip();
    // The paths are put back whole, since the temporary folder's name may have a space.
    List<String> words = List.of(command.replace(data.toString(), "DATA").split("[ ']+"));

    Object[] arguments =
        words.stream()
            .map(word -> word.replace("DATA", data.toString()))
            .map(word -> word.equals("PROJECT") ? "jdbc:duckdb:" + folder.resolve("db") : word)
            .toArray();

    assertThat(Run.of(arguments).expect(0).out())
        .contains("140 checked, 0 mismatches", "row counts right in 2 states");
    assertThat(data.resolve("expected").toFile().list())
        .containsExactlyInAnyOrder(
            "counts.csv",
            "results-snapshot.csv",
            "results-2012-11-29.csv",
            "results-2012-11-30.csv",
            "results-2012-12-01.csv");
  }

  @Test
  void generateKeepsAnotherDataSet() throws IOException {
    Path own = Files.createDirectory(folder.resolve("parameters")).resolve("bi-1.csv");
    Files.writeString(own, "mine");

    assertThat(Run.of("bi", "generate", "--out", folder).expect(2).err()).contains("--replace");

    assertThat(own).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactly("parameters");
  }
}
