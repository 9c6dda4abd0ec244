package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.Command;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the HTTP steps of docs/own-server.md as they are written, but for the folder and the port.
 */
class OwnServerPageTest {
  private static final String EXAMPLE = "docs/examples/is1_server.py";

  @TempDir Path folder;
  private List<String> steps;

  @BeforeEach
  void readPage() throws IOException {
    // Where the servers are required, a missing program fails when it is started.
    if (!Boolean.getBoolean("snbkit.requireServers")) {
      Command.require("python3");
    }
    steps =
        Files.readAllLines(TestPaths.inCheckout("docs/own-server.md")).stream()
            .takeWhile(line -> !line.equals("## Over gRPC"))
            .filter(line -> line.startsWith("./snbkit ") || line.startsWith("python3 "))
            .toList();
  }

  private List<String> words(String start, Map<String, String> replacements) {
    List<String> fitting = steps.stream().filter(step -> step.startsWith(start)).toList();
    assertThat(fitting).as(start).hasSize(1);
    return Arrays.stream(fitting.get(0).split(" "))
        .map(word -> replacements.getOrDefault(word, word).replace("data/own", folder.toString()))
        .toList();
  }

  private Run snbkit(String command, String url) {
    return Run.of(
        words("./snbkit " + command, Map.of("http://127.0.0.1:10000", url)).stream()
            .skip(1)
            .toArray());
  }

  private Command serve(Path script) throws IOException {
    return Command.start(
        folder, words("python3", Map.of(EXAMPLE, script.toString(), "10000", "0")));
  }

  @Test
  void theExamplePassesAndAWrongVariantFails() throws Exception {
    assertThat(steps).as("the steps that this test runs").hasSize(6);
    snbkit("generate", "").expect(0);
    snbkit("record", "").expect(0);
    Path example = TestPaths.inCheckout(EXAMPLE);
    try (Command server = serve(example)) {
      String url = server.awaitUrl("http");
      assertThat(snbkit("query", url).expect(0).out()).contains("(1 row)");
      assertThat(snbkit("validate", url).expect(0).out())
          .containsPattern("PASS: [0-9]{2,} checked, 0 mismatches, 1 of 29");
      assertThat(snbkit("compare", url).expect(0).out()).contains("PASS: 1500 checked");
      assertThat(
              Run.of("validate", "--params", folder.resolve("reads.csv"), "--target", url)
                  .expect(3)
                  .out())
          .contains("does not implement IC1,");
    }

    String localMidnight =
        Files.readString(example).replace("T00:00:00.000+0000", "T00:00:00.000+0100");
    try (Command server = serve(Files.writeString(folder.resolve("wrong.py"), localMidnight))) {
      String url = server.awaitUrl("http");
      assertThat(snbkit("validate", url).expect(1).out()).contains("field birthday");
      assertThat(snbkit("compare", url).expect(1).out()).contains("field birthday");
    }
  }
}
