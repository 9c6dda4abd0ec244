package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CalibrateCommandTest {
  @TempDir Path folder;

  @Slow
  @Test
  void everyTransportIsMeasuredAtEveryCountAndNothingIsLeftBehind() throws IOException {
    Path disk = Files.createDirectory(folder.resolve("disk"));
    Path json = folder.resolve("r.json");

    Run run =
        Run.of(
                "calibrate",
                "--threads",
                3,
                "--seconds",
                0.1,
                "--warmup",
                0,
                "--no-fio",
                "--sync-dir",
                disk,
                "--json",
                json)
            .expect(0);

    for (String name : List.of("raw-tcp", "okhttp", "http-lean", "grpc", "grpc-stream")) {
      assertThat(run.out())
          .containsPattern("(?m)^%s +1 +\\d".formatted(name))
          .containsPattern("(?m)^%s +3 +\\d".formatted(name));
    }
    assertThat(run.out())
        .contains("PASS", "0 wrong answers", "still compiling", "--no-fio left out");
    assertThat(
            new ObjectMapper()
                .readTree(json.toFile()).get("transports").findValues("sweep").stream()
                    .flatMap(sweep -> sweep.findValues("calls").stream()))
        .hasSize(8)
        .allMatch(calls -> calls.asLong() > 0);
    assertThat(disk).isEmptyDirectory();
    assertThat(ProcessHandle.current().children())
        .noneMatch(child -> child.info().toString().contains("ReferencePeer"));
  }

  @ParameterizedTest
  @CsvSource({
    "--seconds=0, give 0.1 to",
    "--seconds=NaN, give 0.1 to",
    "--threads=0, give 1 to",
    "--warmup=-1, give 0 to",
    "--warmup=2h, is 7200; give 0 to 3600",
    "--warmup=1.5, give whole seconds",
    "--transports=tcp, grpc-stream",
    "--fio=nowhere, is not a program",
    "--sync-dir=nowhere, is not a folder"
  })
  void aWrongOptionIsNamed(String option, String remedy) {
    assertThat(Run.of("calibrate", option).expect(2).err()).contains(remedy);
  }
}
