package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.results.LogReader;
import io.snbkit.driver.formats.results.Phase;
import io.snbkit.sdk.Backends;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanAndTuneTest {
  @TempDir static Path sample;
  @TempDir Path folder;

  @BeforeAll
  static void generate() {
    Generator.SAMPLE.write(sample, Progress.NONE);
  }

  private Run plan(Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of("plan", "--data", sample, "--out", folder.resolve("run.properties")),
                Stream.of(more))
            .toArray());
  }

  private static Run tune(Path data, Object... more) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "tune",
                    "--data",
                    data,
                    "-p",
                    "ldbc.snb.interactive.scale_factor",
                    1,
                    "--warmup",
                    0,
                    "--window",
                    "0.5s"),
                Stream.of(more))
            .toArray());
  }

  @Test
  void thePlannedCountsCoverTheWantedSimulatedTime() throws IOException {
    plan(
            "--tcr",
            0.001,
            "--warmup",
            "30s",
            "--window",
            "2m",
            "-p",
            "ldbc.snb.interactive.scale_factor",
            1)
        .expect(0);
    DriverProperties keys = DriverProperties.read(List.of(folder.resolve("run.properties")));
    Run.of(
            "bench",
            "--data",
            sample,
            "--target",
            "embedded:" + sample,
            "--out",
            folder,
            "--scale-factor",
            1,
            "--warmup",
            keys.whole("warmup").orElseThrow(),
            "--operations",
            keys.whole("operation_count").orElseThrow())
        .expect(0);
    assertThat(simulatedSeconds("REHEARSAL-WARMUP--results_log.csv") * 0.001)
        .isCloseTo(30, withinPercentage(10));
    assertThat(simulatedSeconds("REHEARSAL-results_log.csv") * 0.001)
        .isCloseTo(120, withinPercentage(3));
  }

  private double simulatedSeconds(String log) {
    Phase.Simulated times = LogReader.read(folder.resolve(log), Progress.NONE).simulated();
    return (Math.max(times.lastRead(), times.lastUpdate()) - times.first()) / 1000.0;
  }

  @Test
  void aRunThatOutlastsTheUpdatesIsRefusedWithARatioThatWorks() {
    String message = plan("--tcr", 0.00001).expect(2).err();
    assertThat(folder.resolve("run.properties")).doesNotExist();
    double smallest =
        Double.parseDouble(message.replaceFirst("(?s).*give a ratio of ([0-9.]+) .*", "$1"));
    plan("--tcr", smallest).expect(0);
    plan("--tcr", smallest * 0.98).expect(2);
  }

  @Test
  void planKeepsOtherKeysAndNeverOverwritesItsInput() throws IOException {
    Path own =
        Files.writeString(
            folder.resolve("own.properties"), "tcr=0.01\nqueryDir=C:\\\\q ü\ntc=7\n", ISO_8859_1);
    plan("-P", own, "-p", "time_unit", "micros").expect(2);
    plan("-P", own).expect(0);
    assertThat(DriverProperties.read(List.of(folder.resolve("run.properties"))).asMap())
        .contains(
            Map.entry("queryDir", "C:\\q ü"),
            Map.entry("thread_count", "7"),
            Map.entry("time_compression_ratio", "0.01"));
    assertThat(plan("-P", folder.resolve("run.properties")).expect(2).err())
        .contains("named twice");
  }

  @Test
  void aPlanWithAPasswordIsForItsOwnerAlone() throws IOException {
    assertThat(plan("--tcr", 0.01, "-p", "password", "s3cret").expect(0).out())
        .contains("holds a password")
        .doesNotContain("s3cret", "a minute inside");
    assertThat(Files.getPosixFilePermissions(folder.resolve("run.properties")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }

  @Test
  void aPlanAtTheEdgeOfTheAuditsLimitsGetsAWarning() {
    assertThat(plan("--tcr", 0.01, "--warmup", "30m", "--window", "2h").expect(0).out())
        .contains("a minute inside");
  }

  @Test
  @Slow
  void tuneRestoresAStoreBeforeEachTrialAndAtTheEnd() throws IOException {
    Path data = shortStreams();
    String store = "embedded:" + folder.resolve("store");
    Run.of("load", "--data", data, "--target", store).expect(0);
    Path json = folder.resolve("tune.json");
    assertThat(tune(data, "--target", store, "--json", json).expect(0).out())
        .contains("PASS: time_compression_ratio=");
    assertThat(new ObjectMapper().readTree(json.toFile()).get("trials")).hasSizeGreaterThan(1);
    Run.of("bench", "--data", data, "--target", store, "--out", folder, "--scale-factor", 1)
        .expect(0);
  }

  @Slow
  @Test
  void tuneNoticesARestoreThatFailsOrDoesNothing() throws IOException {
    Path data = shortStreams();
    try (SnbServer server =
        SnbServer.start(Backends.open("embedded:" + data), ServerOptions.FREE_PORTS)) {
      String url = server.httpUrl();
      assertThat(tune(data, "--target", url).expect(2).err()).contains("--allow-reset", "--reset");
      assertThat(tune(data, "--target", url, "--reset", "echo no backup; exit 7").expect(3).err())
          .contains("code 7: no backup");
      assertThat(tune(data, "--target", url, "--reset", "true").expect(2).err())
          .contains("still holds the run's updates");
    }
  }

  /** So that the search soon reaches the ratio at which the updates run out. */
  private Path shortStreams() throws IOException {
    Path data = folder.resolve("data");
    Generator.SAMPLE.write(data, Progress.NONE);
    long end;
    try (Stream<ScheduledUpdate> updates = Dataset.open(data).updates()) {
      end = updates.skip(40).findFirst().orElseThrow().dueTime().toEpochMilli();
    }
    for (Path stream : UpdateStreams.files(Dataset.open(data))) {
      Files.write(
          stream,
          Files.readAllLines(stream).stream()
              .filter(row -> Long.parseLong(row.split("\\|")[0]) <= end)
              .toList());
    }
    return data;
  }
}
