package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Update;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.FakeBackends;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Compressed and renamed files through the commands, which find files and roles by their names. */
@ParameterizedClass
@EnumSource(names = {"GZIP", "ZSTD", "NAME_IN_CAPITALS", "BESIDE_ITS_GZIP"})
class CommandsOnFileFormsTest {
  private static final Generator DATA = new Generator(60, 3, Layout.COMPOSITE, DateStyle.MILLIS);

  @TempDir static Path plain;
  @TempDir Path folder;

  private final FileForm form;
  private Path data;

  CommandsOnFileFormsTest(FileForm form) {
    this.form = form;
  }

  @BeforeAll
  static void generate() {
    DATA.write(plain, Progress.NONE);
  }

  @BeforeEach
  void saveInThisForm() throws IOException {
    data = folder.resolve("data");
    DATA.write(data, Progress.NONE);
    saveAgain(data);
  }

  private void saveAgain(Path tree) throws IOException {
    try (Stream<Path> files = Files.walk(tree)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        form.saveAgain(file);
      }
    }
  }

  private static SnbServer serve(Backend backend) {
    return SnbServer.start(backend, ServerOptions.FREE_PORTS);
  }

  private Run bench(String target) {
    return Run.of(
        "bench",
        "--data",
        data,
        "--target",
        target,
        "--out",
        folder.resolve("results"),
        "--scale-factor",
        1,
        "--warmup",
        600,
        "--operations",
        2000);
  }

  private Run durability(SnbServer server) {
    return Run.of(
        "durability",
        "--data",
        data,
        "--target",
        server.httpUrl(),
        "--saw-outage",
        "--results-log",
        CompressedFiles.find(folder.resolve("results/REHEARSAL-results_log.csv")).orElseThrow());
  }

  @Test
  void benchKeepsAWriterForEachFileAndItsResultsAreReported() throws IOException {
    assertThat(bench("embedded:" + plain).expect(0).out()).doesNotContain("pooled");
    Object[] report = {"report", folder.resolve("results"), "--trial", "--data", data};
    String expected = Run.of(report).expect(0).out();

    saveAgain(folder.resolve("results"));

    assertThat(Run.of(report).expect(0).out()).isEqualTo(expected);
  }

  @Test
  void durabilityFindsTheUpdatesThatAWarmUpLost() throws IOException {
    String store = "embedded:" + folder.resolve("store");
    Run.of("load", "--data", plain, "--target", store).expect(0);
    bench(store).expect(0);
    Run.of("reset", "--target", store).expect(0);
    Path results = folder.resolve("results");
    long warmedUp = updatesIn(results.resolve("REHEARSAL-WARMUP--results_log.csv"));
    long all = warmedUp + updatesIn(results.resolve("REHEARSAL-results_log.csv"));
    saveAgain(results);
    try (Backend backend = Backends.open(store);
        SnbServer server = serve(backend);
        Stream<ScheduledUpdate> rows = Dataset.open(plain).updates()) {
      List<Update> updates = rows.limit(all).map(ScheduledUpdate::update).toList();
      // No other update depends on a like.
      Update lost =
          updates.stream()
              .limit(warmedUp)
              .filter(AddPostLike.class::isInstance)
              .findFirst()
              .orElseThrow();
      updates.stream().filter(update -> !update.equals(lost)).forEach(backend::execute);
      assertThat(durability(server).expect(1).out()).contains("IU2");

      backend.execute(lost);
      assertThat(durability(server).out()).doesNotContain("FAIL");

      for (Path file : Folders.children(results)) {
        if (Folders.plainName(file).contains("warmup")) {
          Files.delete(file);
        }
      }
      assertThat(durability(server).expect(2).err()).contains("had a warm-up", "is missing");
    }
  }

  private static long updatesIn(Path log) throws IOException {
    return Files.readAllLines(log).stream().filter(line -> line.startsWith("LdbcUpdate")).count();
  }

  private String plan(Path source, Path file) throws IOException {
    Run.of(
            "plan",
            "--data",
            source,
            "--tcr",
            0.001,
            "--warmup",
            "5s",
            "--window",
            "60s",
            "--out",
            file)
        .expect(0);
    return Files.readString(file).replaceAll(".*_dir=.*", "").replace(source.toString(), "DATA");
  }

  @Test
  void planAndRecordWriteWhatTheyWriteForPlainFiles() throws IOException {
    assertThat(plan(data, folder.resolve("a.properties")))
        .isEqualTo(plan(plain, folder.resolve("b.properties")));
    Run.of("record", "--data", data, "--out", folder.resolve("a.csv"), "--count", 150).expect(0);
    Run.of("record", "--data", plain, "--out", folder.resolve("b.csv"), "--count", 150).expect(0);
    assertThat(folder.resolve("a.csv")).hasSameTextualContentAs(folder.resolve("b.csv"));
  }

  @Test
  void benchDoctorAndTuneRefuseAnotherGraphAndLeaveItAlone() throws IOException {
    new Generator(60, 4, Layout.COMPOSITE, DateStyle.MILLIS)
        .write(folder.resolve("other"), Progress.NONE);
    Path file = folder.resolve("run.properties");
    plan(data, file);
    try (Backend other = Backends.open("embedded:" + folder.resolve("other"));
        SnbServer server = serve(FakeBackends.answering(other::execute))) {
      String url = server.httpUrl();
      assertThat(bench(url).expect(2).out()).contains("another data set");
      // This server has no reset, so the message shows that none was tried.
      assertThat(Run.of("tune", "-P", file, "--target", url).expect(2).err())
          .contains("another data set");
      assertThat(
              Run.of("doctor", "-P", file, "-p", "db", "io.snbkit.http.HttpDb", "-p", "url", url)
                  .expect(1)
                  .out())
          .contains("another data set");
    }
  }
}
