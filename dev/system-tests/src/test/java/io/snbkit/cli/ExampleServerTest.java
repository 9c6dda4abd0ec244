package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.Command;
import io.snbkit.testkit.TestPaths;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the manual says of its Python server, beyond the steps that {@link ManualIT} runs. */
class ExampleServerTest {
  private static final Path EXAMPLE = TestPaths.inCheckout("docs/examples/is1_server.py");

  @TempDir Path folder;
  private Path answers;

  @BeforeEach
  void makeData() {
    // Where the servers are required, a missing program fails when it is started.
    if (!Boolean.getBoolean("snbkit.requireServers")) {
      Command.require("python3");
    }
    answers = folder.resolve("reads.csv");
    Run.of("generate", "--out", folder).expect(0);
    Run.of("record", "--data", folder, "--read-only", "--out", answers).expect(0);
  }

  @Test
  void theOtherReadsAreNotImplemented() throws Exception {
    try (Command server = Command.start(folder, "python3", EXAMPLE, folder, 0)) {
      String url = server.awaitUrl("http");
      assertThat(Run.of("validate", "--params", answers, "--target", url).expect(3).out())
          .contains("does not implement IC1,");
    }
  }

  @Test
  void aWrongVariantFails() throws Exception {
    String localMidnight =
        Files.readString(EXAMPLE).replace("T00:00:00.000+0000", "T00:00:00.000+0100");
    Path wrong = Files.writeString(folder.resolve("wrong.py"), localMidnight);
    try (Command server = Command.start(folder, "python3", wrong, folder, 0)) {
      String url = server.awaitUrl("http");
      Run validation = Run.of("validate", "--params", answers, "--target", url, "--only", "IS1");
      assertThat(validation.expect(1).out()).contains("field birthday");
      Run comparison =
          Run.of(
              "compare",
              "--data",
              folder,
              "--target",
              url,
              "--against",
              "embedded:" + folder,
              "--only",
              "IS1",
              "--read-only");
      assertThat(comparison.expect(1).out()).contains("field birthday");
    }
  }
}
