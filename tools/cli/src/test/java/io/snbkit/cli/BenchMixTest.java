package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A custom mix is checked like any run, and never passes as the benchmark's. */
class BenchMixTest {
  private static final String LOG = "REHEARSAL-results_log.csv";

  @TempDir static Path shared;
  private static Path data;
  private static Path official;
  private static Path lookalike;
  private static Run lookalikeRun;

  @TempDir Path folder;

  /** The custom run has the very counts of the official one as its weights. */
  @BeforeAll
  static void runBoth() throws IOException {
    data = shared.resolve("data");
    official = shared.resolve("official");
    lookalike = shared.resolve("lookalike");
    new Generator(60, 1, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
    Path json = shared.resolve("official.json");
    bench(official, "--scale-factor", 1, "--no-verify", "--json", json).expect(0);
    String shares =
        read(json)
            .get("operations")
            .propertyStream()
            .map(type -> type.getKey() + " " + type.getValue().get("count"))
            .collect(Collectors.joining("\n"));
    Path file = Files.writeString(shared.resolve("mix.txt"), shares);
    lookalikeRun = bench(lookalike, "--mix", file, "--json", shared.resolve("custom.json"));
  }

  private static JsonNode read(Path json) throws IOException {
    return new ObjectMapper().readTree(json.toFile());
  }

  private static Run bench(Path out, Object... more) {
    return benchOn("embedded:" + data, out, more);
  }

  private static Run benchOn(String target, Path out, Object... more) {
    Stream<Object> usual =
        Stream.of("bench", "--data", data, "--target", target, "--out", out, "--operations", 400);
    return Run.of(Stream.concat(usual, Stream.of(more)).toArray());
  }

  @Test
  void theSummaryAndTheJsonSayThatTheMixIsCustom() throws IOException {
    assertThat(lookalikeRun.expect(0).out())
        .contains("Asked %", "Ran %", "PASS: 400 operations of a custom mix, not the benchmark's")
        .contains("answers checked, 0 wrong");
    JsonNode json = read(shared.resolve("custom.json"));
    assertThat(json.get("officialMix").asBoolean()).isFalse();
    assertThat(json.at("/customMix/shares/IS1/ran").asDouble()).isPositive();
    assertThat(read(shared.resolve("official.json")).get("officialMix").asBoolean()).isTrue();
  }

  private static void assertFailsTheMix(Path results) throws IOException {
    ReportOf report = ReportOf.folder(results, "--trial").expect(1);
    assertThat(report.verdict("mix")).isEqualTo("fail");
    assertThat(report.found("mix")).contains("a custom mix");
    assertThat(report.json().get("officialDriver").asBoolean()).isFalse();
  }

  @Test
  void theReportFailsTheMixByAnyOneFileUnderAnyName() throws IOException {
    assertThat(ReportOf.folder(official, "--trial").verdict("mix")).isEqualTo("pass");
    assertFailsTheMix(lookalike);
    for (String file : List.of(LOG, "REHEARSAL-results.json")) {
      Path alone = Files.createDirectory(folder.resolve("only-" + file.length()));
      Files.copy(lookalike.resolve(file), alone.resolve(file.replace("REHEARSAL", "LDBC-SNB")));
      assertFailsTheMix(alone);
    }
    assertFailsTheMix(Files.copy(lookalike.resolve(LOG), folder.resolve("audit.csv")));
  }

  @Test
  void anotherRunsConfigurationDoesNotHideTheMix() throws IOException {
    Path mixed = Files.createDirectory(folder.resolve("mixed"));
    Files.copy(lookalike.resolve(LOG), mixed.resolve("LDBC-SNB-results_log.csv"));
    Files.writeString(
        mixed.resolve("LDBC-SNB-configuration.properties"),
        Files.readString(official.resolve("REHEARSAL-configuration.properties"))
            .replace("snbkit.rehearsal=true", ""));

    assertFailsTheMix(mixed);
  }

  @Test
  void aBaselineIsComparedOnlyIfItHasTheSameSharesAndKeys() {
    Path preset = folder.resolve("preset");
    Path spelt = folder.resolve("spelt");
    Path uniform = folder.resolve("uniform");
    bench(preset, "--mix", "ycsb-c", "--no-verify").expect(0);
    bench(spelt, "--mix", "is=7", "--keys", "Zipfian", "--no-verify").expect(0);
    bench(uniform, "--mix", "short-reads", "--no-verify").expect(0);

    assertThat(Run.of("report", preset, "--baseline", spelt).out())
        .contains("Throughput", "both runs have a custom mix, ycsb-c");
    for (List<Path> pair :
        List.of(
            List.of(preset, uniform), List.of(official, lookalike), List.of(preset, official))) {
      Run report = Run.of("report", pair.get(0), "--baseline", pair.get(1)).expect(3);
      assertThat(report.out()).contains("nothing was compared", "a baseline of the same mix");
    }
  }

  @Slow
  @Test
  void checkDoesNotReportOnACustomRunThatLiesInItsFolder() throws IOException {
    Path out = folder.resolve("out");
    bench(out, "--mix", "short-reads", "--no-verify").expect(0);

    Run.of("check", "--target", "embedded:" + data, "--data", data, "--out", out, "--only", "load")
        .expect(0);

    assertThat(out.resolve(LOG)).doesNotExist();
    assertThat(out.resolve("report.html")).content().doesNotContain("custom mix");
  }

  @Test
  void tuneRefusesTheSettingsOfACustomRun() {
    Path settings = lookalike.resolve("REHEARSAL-configuration.properties");
    Run run = Run.of("tune", "-P", settings, "--data", data, "--target", "embedded:" + data);

    assertThat(run.expect(2).err()).contains("marks the settings of a custom mix");
  }

  @Slow
  @Test
  void aLostUpdateFailsTheRunAndALaterRunNoticesTheOthers() {
    Backend forgetful = FakeBackends.answering(operation -> Done.INSTANCE);
    try (Backend engine = Backends.open("embedded:" + data);
        SnbServer server =
            SnbServer.start(
                FakeBackends.withFault(engine, OperationType.IU7, forgetful),
                ServerOptions.FREE_PORTS)) {
      Path out = folder.resolve("out");
      assertThat(benchOn(server.httpUrl(), out, "--mix", "IS1=90,IU1=5,IU7=5").expect(1).out())
          .contains("20 lost");
      assertThat(benchOn(server.httpUrl(), out, "--mix", "IS1").expect(0).out())
          .contains("answers were not checked");
    }
  }

  @Test
  void durabilityDoesNotMatchACustomLogWithTheStreams() {
    Run run =
        Run.of(
            "durability",
            "--target",
            "embedded:" + data,
            "--data",
            data,
            "--results-log",
            lookalike.resolve(LOG));

    assertThat(run.expect(2).err()).contains("is the log of a custom mix", "--journal");
  }
}
