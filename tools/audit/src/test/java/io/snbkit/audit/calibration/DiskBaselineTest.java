package io.snbkit.audit.calibration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.snbkit.dataset.Progress;
import io.snbkit.results.json.DiskJson;
import io.snbkit.results.subject.DiskIds;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiskBaselineTest {
  private static final long PLENTY = 1L << 40;
  private static final long LEAST = 64 << 20;
  private static final String FIGURES =
      """
      echo 'note: some remark'
      echo '{"fio version": "fio-9", "jobs": [{"error": 0,
        "read": {"total_ios": 499, "iops": 2000.0,
          "clat_ns": {"percentile": {"50.000000": 1000, "99.000000": 2000}}},
        "write": {"total_ios": 500, "iops": 1000.0, "io_bytes": 33554432,
          "clat_ns": {"percentile": {"50.000000": 3000, "99.000000": 4000}}},
        "sync": {"lat_ns": {"percentile": {"50.000000": 5000, "99.000000": 6000}}}}]}'
      """;

  @TempDir Path folder;
  private Path disk;

  @BeforeEach
  void makeAFolderThatFioWouldMisread() throws IOException {
    disk = Files.createDirectory(folder.resolve("a:b\\c $jobname"));
    Files.writeString(disk.resolve("scratch"), "the user's");
  }

  @AfterEach
  void onlyTheUsersFileIsLeft() {
    assertThat(disk.toFile().list()).containsExactly("scratch");
    assertThat(disk.resolve("scratch")).hasContent("the user's");
  }

  private Fio fake(String script) throws IOException {
    Path program = folder.resolve("fio");
    Files.writeString(
        folder.resolve("text"), "#!/bin/sh\necho \"$*\" >> \"$0.calls\"\n: > scratch\n" + script);
    // A file that this JVM has written can be "busy" in a child that another test starts just then.
    ProcessBuilder copy = new ProcessBuilder("install", "-m", "755", "text", "fio");
    assertThat(copy.directory(folder.toFile()).start().onExit().join().exitValue()).isZero();
    return new Fio(program, Duration.ofMinutes(5));
  }

  private DiskJson measure(Fio fio, long freeBytes) {
    return new DiskBaseline(fio, Duration.ofMillis(50), Progress.NONE).measure(disk, freeBytes);
  }

  private List<String> calls() throws IOException {
    return Files.readAllLines(folder.resolve("fio.calls"));
  }

  @Test
  void eachJobGetsItsOwnFiguresAndNoPath() throws IOException {
    DiskJson json = measure(fake(FIGURES), PLENTY);

    assertThat(json.fio()).isEqualTo("fio-9");
    assertThat(json.remark()).isEmpty();
    assertThat(json.id()).isNotEmpty().isEqualTo(DiskIds.of(folder));
    assertThat(json.jobs())
        .hasSize(7)
        .contains(
            new DiskJson.Job("sequential write", 1 << 20, 1, 500, 1000, 1000 << 20, 3.0, 4.0),
            new DiskJson.Job("synced write", 4096, 1, 500, 1000, 4_096_000, 5.0, 6.0),
            new DiskJson.Job("random read", 4096, 16, 499, 2000, 8_192_000, 1.0, null));
    assertThat(calls()).noneMatch(call -> call.contains("/"));
    assertThat(calls().get(0)).contains("--size=268435456");
    assertThat(calls().subList(1, 7)).allMatch(call -> call.contains("--size=33554432"));
  }

  @Test
  void withoutDirectIoNoFigureIsThePageCaches() throws IOException {
    String refusal = "case $* in *direct=1*) echo 'does not support O_DIRECT' >&2; exit 1; esac\n";

    DiskJson json = measure(fake(refusal + FIGURES), PLENTY);

    assertThat(json.jobs())
        .map(DiskJson.Job::name)
        .containsExactly("sequential write", "synced write");
    assertThat(json.remark()).contains("no direct I/O");
  }

  @Test
  void littleSpaceShrinksTheFileOrLeavesFioOut() throws IOException {
    Fio fio = fake("exit 1");
    assertThat(measure(fio, LEAST - 1).remark()).contains("less than 64 MiB free");
    measure(fio, LEAST);
    assertThat(calls()).singleElement().asString().contains("--size=16777216");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          case $* in *randread*) echo 'No space left' >&2; exit 1; esac | 3 | code 1: No space left
          echo 'No such file or directory' >&2; exit 1 | 0 | code 1: No such file
          echo '{"jobs": [{"error": 5}]}'; exit | 0 | gave no figures
          echo '{"jobs": ['; exit | 0 | gave no figures
          echo '{"fio version": "fio-2.1", "jobs": [{"error": 0}]}'; exit | 0 | fio-2.1 is too old
          """)
  void aFailureIsNamedAndKeepsTheFinishedJobs(String script, int jobs, String remark)
      throws IOException {
    DiskJson json = measure(fake(script + "\n" + FIGURES), PLENTY);

    assertThat(json.jobs()).hasSize(jobs);
    assertThat(json.remark()).contains(remark).doesNotContain("direct I/O");
  }

  @Test
  void aHangingFioIsKilled() throws IOException {
    Fio fio = new Fio(fake("exec sleep 600").program(), Duration.ofMillis(50));
    assertThat(measure(fio, PLENTY).remark()).contains("did not end within 0.05 s");
  }

  @Test
  void anInterruptEndsFioAndKeepsTheFinishedJobs() throws Exception {
    Fio fio = fake("case $* in *randread*) echo $$ > \"$0.pid\"; exec sleep 600; esac\n" + FIGURES);
    Path pid = folder.resolve("fio.pid");
    FutureTask<DiskJson> task = new FutureTask<>(() -> measure(fio, PLENTY));
    Thread thread = new Thread(task);
    thread.start();
    Patience.eventually(() -> assertThat(pid).content().endsWith("\n"));

    thread.interrupt();

    assertThat(task.get().jobs()).hasSize(3);
    assertThat(task.get().remark()).isEqualTo("fio was interrupted");
    assertThat(ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))).isEmpty();
  }

  @Slow
  @Test
  void theRealFioGivesEveryFigure() {
    assumeTrue(Fio.installed().isPresent(), "fio is not installed");

    DiskJson json = measure(new Fio(Fio.installed().get().program(), Duration.ofMinutes(5)), LEAST);

    assertThat(json.fio()).as(json.remark()).startsWith("fio-");
    assertThat(json.jobs())
        .as(json.remark())
        .hasSize(json.remark().contains("no direct I/O") ? 2 : 7)
        .allMatch(job -> job.callsPerSecond() > 0 && (job.calls() < 10 || job.p50Micros() != null));
  }
}
