package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.files.Folders;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.testkit.FreePorts;
import io.snbkit.workload.Workload;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A second run into a folder keeps the first, and a run that never starts leaves it in place. */
class EarlierRunsTest {
  private static final String LOG = "REHEARSAL-results_log.csv";

  @TempDir static Path data;
  @TempDir Path folder;

  @BeforeAll
  static void writeSample() {
    Run.of("generate", "--out", data).expect(0);
  }

  private Run bench(String target, int warmup) {
    return Run.of(
        "bench",
        "--data",
        data,
        "--target",
        target,
        "--out",
        folder,
        "--operations",
        80,
        "--warmup",
        warmup,
        "--journal",
        folder.resolve("journal.jsonl"));
  }

  private Path onlyEarlierRun() {
    List<Path> runs = Folders.children(folder.resolve("earlier"));
    assertThat(runs).hasSize(1);
    return runs.get(0);
  }

  private static String deadServer() throws IOException {
    return "http://127.0.0.1:" + FreePorts.reserve();
  }

  @Test
  void aSecondBenchMovesTheFirstWholeAndReportReadsBoth() throws IOException {
    bench("embedded:" + data, 40).expect(0);
    Files.writeString(folder.resolve("REHEARSAL-WARMUP--results.json.gz"), "packed");
    String[] files = folder.toFile().list();
    String first = Files.readString(folder.resolve(LOG));
    Files.writeString(folder.resolve("notes.txt"), "mine");

    String err = bench("embedded:" + data, 0).expect(0).err();

    Path earlier = onlyEarlierRun();
    assertThat(err).contains(earlier.toString());
    assertThat(earlier.toFile().list()).containsExactlyInAnyOrder(files);
    assertThat(earlier.resolve(LOG)).hasContent(first);
    assertThat(folder.toFile().list())
        .contains(LOG, "notes.txt", "journal.jsonl")
        .noneMatch(name -> name.contains("WARMUP"));
    for (Path run : List.of(folder, earlier)) {
      assertThat(Run.of("report", run, "--baseline", run).expect(0).out()).isNotEmpty();
    }
  }

  @Test
  void aBenchThatNeverStartsLeavesTheLastInPlace() throws IOException {
    bench("embedded:" + data, 0).expect(0);
    String log = Files.readString(folder.resolve(LOG));
    String journal = Files.readString(folder.resolve("journal.jsonl"));
    bench(deadServer(), 0).expect(3);
    assertThat(folder.resolve(LOG)).hasContent(log);
    assertThat(folder.resolve("journal.jsonl")).hasContent(journal);
    assertThat(folder.resolve("earlier")).doesNotExist();
  }

  @Test
  void theJavaApiKeepsAnEarlierRunToo() throws IOException {
    Workload workload = Workload.of(Dataset.open(data)).operations(50);
    List<String> logs = new ArrayList<>();
    for (int run = 0; run < 2; run++) {
      try (Backend backend = Backends.open("embedded:" + data, Map.of())) {
        workload.run(backend, folder, Progress.NONE);
      }
      logs.add(Files.readString(folder.resolve(LOG)));
    }
    assertThat(onlyEarlierRun().resolve(LOG)).hasContent(logs.get(0));
  }

  @Test
  void aCrashTestWhoseServerNeverStartsLeavesTheLastInPlace() throws IOException {
    Path log = Files.writeString(folder.resolve("durability-server.log"), "the first run");
    Path journal = Files.writeString(folder.resolve("durability-round-1.jsonl"), "its journal");
    Run.of(
            "durability",
            "--data",
            data,
            "--out",
            folder,
            "--target",
            deadServer(),
            "--start",
            "echo no such server; exit 1",
            "--start-timeout",
            1)
        .expect(3);
    assertThat(log).hasContent("the first run");
    assertThat(journal).hasContent("its journal");
    assertThat(onlyEarlierRun().resolve("durability-server.log"))
        .content()
        .contains("no such server");
  }

  @Test
  void aSearchThatNeverStartsLeavesTheLastInPlace() throws IOException {
    Path trial = Files.createDirectories(folder.resolve("tcr-0.001"));
    Path log = Files.writeString(trial.resolve(LOG), "the first search");
    Path reset = Files.writeString(folder.resolve("reset.log"), "its reset");
    Run.of(
            "tune",
            "--data",
            data,
            "--out",
            folder,
            "--target",
            deadServer(),
            "--start",
            0.001,
            "--reset",
            "echo broken; exit 1")
        .expect(3);
    assertThat(log).hasContent("the first search");
    assertThat(reset).hasContent("its reset");
  }
}
