package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The steps and a project's commands are tested in the module of the check itself. */
class CheckCommandTest {
  @TempDir private Path folder;
  private Path data;
  private Path project;

  @BeforeEach
  void writeAProject() throws IOException {
    data = folder.resolve("data");
    Run.of("generate", "--out", data, "--persons", 60).expect(0);
    project = Files.createDirectory(folder.resolve("project"));
    Files.writeString(project.resolve("snbkit.properties"), "url=embedded:store");
  }

  private Run check(Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "check", "--target", project, "--data", data, "--out", folder.resolve("out")),
                Stream.of(more))
            .toArray());
  }

  @Slow
  @Test
  void theUsersLoadOfTheSameFilesIsTheirsAgain() {
    check("--only", "load").expect(0);
    assertThat(check("--only", "load").expect(0).err()).contains("Moved the earlier results");
    String store = "embedded:" + project.resolve("store");
    Run.of("load", "--data", data, "--target", store, "--replace").expect(0);

    assertThat(check("--only", "load").expect(2).err()).contains("give --replace");
    assertThat(folder.resolve("out/report.html")).exists();
    check("--only", "load", "--replace").expect(0);
  }

  @Slow
  @Test
  void everyOutputSaysWhatWasNotRun() throws IOException {
    Path json = folder.resolve("check.json");
    Path junit = folder.resolve("check.xml");

    Run run = check("--only", "validate,compare,bench", "--json", json, "--junit", junit).expect(0);

    String summary = "passed: compare, bench; not run: validate; skipped: edge-cases, load,";
    assertThat(run.out()).contains("PASS: " + summary, "not an audited run");
    JsonNode result = new ObjectMapper().readTree(json.toFile());
    assertThat(result.at("/summary").asText()).startsWith(summary);
    assertThat(result.at("/steps/2/status").asText()).isEqualTo("not-run");
    assertThat(result.at("/checks/compare/checked").asInt()).isEqualTo(1500);
    assertThat(junit).content().contains("<skipped message=\"the data set has no validation");
    Path page = folder.resolve("again.md");
    Run.of("report", folder.resolve("out"), "--trial", "--out", page).expect(0);
    assertThat(Files.readString(page))
        .contains("not run: validate")
        .doesNotContain("does not count");
  }

  @Test
  void noOutputOverwritesAProjectsFiles() throws IOException {
    Path query = Files.createDirectory(project.resolve("queries")).resolve("IS1.sql");
    Files.writeString(query, "SELECT 1");

    for (Path file : List.of(query, project.resolve("snbkit.properties"))) {
      String before = Files.readString(file);
      assertThat(check("--json", file, "--replace").expect(2).err()).contains("input");
      assertThat(file).hasContent(before);
    }
  }

  @Slow
  @Test
  void aStoreIsCrashedWithoutCommands() {
    assertThat(check("--only", "edge-cases,durability").expect(0).out())
        .containsPattern("edge-cases-spec +PASS")
        .containsPattern("durability +PASS");

    assertThat(Run.of("durability", "--target", project, "--data", data).expect(0).out())
        .contains("only this was killed: a Java process");
  }
}
