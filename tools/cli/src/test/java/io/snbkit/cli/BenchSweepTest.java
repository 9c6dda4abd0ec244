package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.report.SweepResult;
import io.snbkit.results.json.SweepJson;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BenchSweepTest {
  @TempDir static Path data;
  @TempDir Path folder;

  @BeforeAll
  static void generate() {
    new Generator(20, 1, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
  }

  private Run bench(Object target, String flags) {
    Stream<Object> usual =
        Stream.of("bench", "--data", data, "--target", target, "--out", out(), "--operations", 100);
    String mix = flags.contains("--mix") ? "" : "--scale-factor 1 ";
    return Run.of(Stream.concat(usual, Stream.of((mix + flags).split(" "))).toArray());
  }

  private Path out() {
    return folder.resolve("out");
  }

  private SweepJson stored() {
    return SweepResult.read(out().resolve(SweepResult.FILE)).fields();
  }

  @Slow
  @Test
  void aStoreIsResetForEachPointAndSaysWhetherItSyncs() {
    String store = "embedded:" + folder.resolve("store");
    Run.of("load", "--data", data, "--target", store).expect(0);

    assertThat(bench(store, "--writers 2 --sync on,off").expect(0).out())
        .contains("PASS: 2 of 2 points measured with their answers checked", "no audit run");

    assertThat(stored().points())
        .allMatch(point -> point.updates().count() > 0)
        .map(point -> point.sync() + " " + point.backend().replaceAll(".*, ", ""))
        .containsExactly("ON durable", "OFF SYNC IS OFF");
    assertThat(stored().disk()).isNotEmpty();
    assertThat(Run.of("report", out().resolve("sweep-readers-4-writers-2-sync-off")).out())
        .contains("a rehearsal");

    assertThat(bench(store, "--readers 1,2 --mix IS1").expect(0).out())
        .contains("the answers of 2 were not checked", "the backend held updates before the run");

    Run.of("reset", "--target", store).expect(0);
    assertThat(bench(store, "--readers 2,2").expect(0).out()).contains("with 2 reading");
    assertThat(out().toFile().list()).noneMatch(name -> name.contains("sweep")).contains("earlier");
  }

  @Test
  void aBackendThatCannotBeRestoredIsRefusedAndKeepsEarlierResults() throws IOException {
    Path earlier = Files.createDirectories(out()).resolve(SweepResult.FILE);
    Files.writeString(earlier, "earlier");
    try (Backend engine = Backends.open("embedded:" + data);
        SnbServer server = SnbServer.start(engine, ServerOptions.FREE_PORTS)) {
      String url = server.httpUrl();
      assertThat(bench(url, "--readers 1,2").expect(2).err()).contains("--allow-reset", "--reset");
      assertThat(bench(url, "--sync on,off").expect(2).err()).contains("syncing");
      assertThat(earlier).hasContent("earlier");
      assertThat(out().toFile().list()).containsExactly(SweepResult.FILE);

      assertThat(bench(url, "--readers 1,2 --reset true").expect(2).out())
          .contains("INCONCLUSIVE: 0 of 2 points", "still holds the run's updates");
    }
  }

  @Test
  void aBackendThatLosesUpdatesFailsInTheWarmUp() {
    try (Backend engine = Backends.open("embedded:" + data);
        SnbServer server =
            SnbServer.start(
                FakeBackends.answering(
                    sent -> sent instanceof Update ? Done.INSTANCE : engine.execute(sent)),
                ServerOptions.FREE_PORTS)) {
      assertThat(bench(server.httpUrl(), "--readers 1,2 --reset true").expect(1).out())
          .contains("FAIL: 0 of 2 points", "sweep-warm-up");
    }
    assertThat(Run.of("report", out()).expect(1).out()).doesNotContain("PASS");
  }

  @Slow
  @Test
  void aCustomMixWithoutUpdatesNeedsNoResetAndIsMarked() throws IOException {
    try (Backend engine = Backends.open("embedded:" + data);
        SnbServer server =
            SnbServer.start(FakeBackends.answering(engine::execute), ServerOptions.FREE_PORTS)) {
      assertThat(
              bench(server.httpUrl(), "--readers 1,2 --mix short-reads --label mine")
                  .expect(0)
                  .out())
          .contains("A: sync not stated, user's label \"mine\"", "no SNB result");
    }
    Path page = folder.resolve("page.html");
    Run.of("report", out(), "--out", page).expect(0);
    assertThat(page).content().contains("short-reads", "no SNB result").doesNotContain("NaN");
  }

  @Test
  void aResetCommandRunsEvenIfNoRunWrites() {
    assertThat(bench("embedded:" + data, "--readers 1,2 --mix IS1 --reset false").expect(3).err())
        .contains("the --reset command ended with the code 1");
  }

  @Test
  void aWrongReadOfACustomMixEndsTheSweepAndIsShown() {
    try (Backend engine = Backends.open("embedded:" + data);
        SnbServer server =
            SnbServer.start(
                FakeBackends.answering(
                    sent ->
                        sent.type() == OperationType.IC9
                            ? ((List<?>) engine.execute(sent)).stream().limit(1).toList()
                            : engine.execute(sent)),
                ServerOptions.FREE_PORTS)) {
      assertThat(bench(server.httpUrl(), "--readers 1,2 --mix IC9").expect(1).out())
          .contains("wrong answer: IC9", "FAIL: 0 of 2 points");
    }
  }

  @Slow
  @Test
  void aProjectWithoutAResetIsLoadedAgain() throws IOException {
    Path project = Files.createDirectory(folder.resolve("project"));
    try (Backend engine = Backends.open("embedded:" + data);
        SnbServer server = SnbServer.start(engine, ServerOptions.FREE_PORTS)) {
      Files.writeString(
          project.resolve("snbkit.properties"), "url=" + server.httpUrl() + "\nload=echo >> loads");
      bench(project, "--readers 1,2").expect(2);
    }
    assertThat(Files.readAllLines(project.resolve("loads"))).hasSize(2);
    assertThat(stored().restore()).contains("load command");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --readers 1,0 | readers is 0
          --writers , | has no value
          --sync maybe | on
          --sync off | cannot switch the syncing
          --label mine | are for a sweep
          --readers 1,2 --skip 5 | leave --skip out
          --readers 1,2 --journal none | is for one run
          --writers 1,2 --mix short-reads | has no updates
          """)
  void aWrongUseIsRefusedBeforeAnyRun(String flags, String remedy) {
    assertThat(bench("embedded:" + data, flags).expect(2).err()).contains(remedy);
    assertThat(out().resolve(SweepResult.FILE)).doesNotExist();
  }
}
