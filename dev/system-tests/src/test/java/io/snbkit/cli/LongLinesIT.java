package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.luben.zstd.ZstdOutputStream;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.TestPaths;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The line limit shows before a heap of less than the limit is full. */
class LongLinesIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"no line break ", "in quotes\n"})
  void aRowWithNoEndIsNamed(String piece) throws Exception {
    Path log = folder.resolve("X-results_log.csv.zst");
    try (Writer out =
        new OutputStreamWriter(
            new ZstdOutputStream(Files.newOutputStream(log)), StandardCharsets.UTF_8)) {
      out.write(
          "operation_type,scheduled_start_time,actual_start_time,execution_duration_SECONDS,original_start_time\n"
              + "\"");
      String block = piece.repeat(100_000);
      for (int i = 0; i < 80; i++) {
        out.write(block);
      }
    }
    Path jar = TestPaths.inCheckout("tools/cli/target/snbkit.jar");
    assertThat(
            Command.start(folder, Command.java(), "-Xmx48m", "-jar", jar, "report", log)
                .expectExit(2))
        .contains("X-results_log.csv.zst, line 2: ", "the limit of 64 MiB");
  }
}
