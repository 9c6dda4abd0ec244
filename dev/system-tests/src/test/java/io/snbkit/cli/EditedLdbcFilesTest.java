package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.TestPaths;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Files as people have really changed them, where those files are at hand. */
class EditedLdbcFilesTest {
  private static Path data(String name) {
    return TestPaths.inTestData("cases/" + name + "/data");
  }

  private static Object graph(String name) {
    Dataset dataset = Dataset.open(data(name));
    return GraphElements.of(sink -> dataset.read(sink, Progress.NONE));
  }

  private static String refusal(String name) {
    return Run.of("query", "--target", "embedded:" + data(name), "IS1", "personId=35")
        .expect(2)
        .err();
  }

  @Test
  void neo4jsHeadersGiveTheSameGraph() {
    assertThat(graph("neo4j-headers")).isEqualTo(graph("param-header-mindate"));
  }

  @Test
  void minDateStandsForMaxDate() {
    assertThat(Dataset.open(data("param-header-mindate")).parameters(OperationType.IC2))
        .isEqualTo(Dataset.open(data("neo4j-headers")).parameters(OperationType.IC2));
  }

  @Test
  void aMissingHeaderIsNamed() {
    assertThat(refusal("no-header")).contains("person_0_0.csv, line 1: the header is missing");
  }

  @Test
  void aFlatFolderLacksAFlatFile() {
    String name = "flat-folder-missing-file";
    assertThat(refusal(name))
        .contains(data(name).resolve("social_network/post_0_0.csv") + " is missing");
  }
}
