package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertPartitionsTest {
  @TempDir Path folder;
  private Path data;
  private Path out;

  @BeforeEach
  void generate() {
    data = folder.resolve("data");
    out = folder.resolve("out");
    Run.of("generate", "--out", data, "--persons", 30).expect(0);
  }

  @Test
  void benchRunsRepairedStreamsWithAThreadForEachFileThatHasRows() throws IOException {
    Path stream = data.resolve("social_network/updateStream_0_0_forum.csv");
    List<String> rows = new ArrayList<>(Files.readAllLines(stream));
    Collections.reverse(rows);
    Files.write(stream, rows);

    Run convert = Run.of("convert", "--data", data, "--out", out, "--partitions", 5).expect(0);
    Run bench =
        Run.of(
                "bench",
                "--data",
                out,
                "--target",
                "embedded:" + out,
                "--out",
                folder.resolve("r"),
                "--scale-factor",
                1,
                "--warmup",
                0,
                "--operations",
                500)
            .expect(0);

    assertThat(convert.out()).contains("in 5 partitions", "8 write threads");
    assertThat(convert.out() + convert.err())
        .contains("2 of the 10 files are empty", "were sorted");
    assertThat(bench.out() + bench.err()).contains("8 write").doesNotContain("pooled");
  }

  @Test
  void anImpossibleNumberIsRefusedBeforeAnythingIsWritten() {
    assertThat(Run.of("convert", "--data", data, "--out", out, "--partitions", -1).expect(2).err())
        .contains("from 1 to 1024");
    assertThat(out).doesNotExist();
  }
}
