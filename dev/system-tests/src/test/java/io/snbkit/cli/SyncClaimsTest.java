package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A durability result says what it has not tested, and a report holds it to the audit's terms. */
class SyncClaimsTest {
  @TempDir Path folder;
  private Path data;
  private Path results;
  private Path journal;

  @BeforeEach
  void generate() {
    data = folder.resolve("data");
    results = folder.resolve("results");
    journal = folder.resolve("journal.jsonl");
    new Generator(100, 1, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
  }

  private Path load(Path store) {
    Run.of("load", "--data", data, "--target", "embedded:" + store).expect(0);
    return store;
  }

  private void bench(String target) {
    Run.of(
            "bench",
            "--data",
            data,
            "--target",
            target,
            "--out",
            results,
            "--operations",
            1500,
            "--scale-factor",
            1,
            "--journal",
            journal)
        .expect(0);
  }

  private Run check(String target, String record, Path file) {
    return Run.of(
        "durability",
        "--data",
        data,
        "--target",
        target,
        record,
        file,
        "--saw-outage",
        "--json",
        results.resolve("durability.json"));
  }

  private JsonNode json() throws IOException {
    return new ObjectMapper().readTree(results.resolve("durability.json").toFile());
  }

  @Test
  void aKillSaysThatItDoesNotTestSyncingAndSecondsOfLoadAreOnlyATrial() throws IOException {
    Path work = folder.resolve("work");
    // The updates that a round holds back for a slow kill then last for over four seconds.
    Run crash =
        Run.of(
                "durability",
                "--data",
                data,
                "--updates",
                300,
                "--out",
                work,
                "--json",
                folder.resolve("durability.json"))
            .expect(0);
    String scope = "a process was killed, so syncing was not tested";
    assertThat(crash.out().strip()).endsWith(scope);
    String store = "embedded:" + work.resolve("durability-store");
    Run.of("reset", "--target", store).expect(0);
    bench(store);
    Files.move(folder.resolve("durability.json"), results.resolve("durability.json"));
    assertThat(json().get("failure").asText()).isEqualTo("process-kill");
    assertThat(json().get("syncTested").toString()).isEqualTo("false");

    Path page = folder.resolve("report.html");
    ReportOf trial = ReportOf.folder(results, "--trial", "--out", page).expect(0);
    assertThat(trial.verdict("durability")).isEqualTo("pass");
    assertThat(List.of(trial.found("durability"), Files.readString(page)))
        .allSatisfy(text -> assertThat(text).contains(scope));
    ReportOf audit = ReportOf.folder(results, "--vouch", results.resolve("durability.json"));
    assertThat(audit.verdict("durability")).isEqualTo("inconclusive");
    assertThat(audit.found("durability")).contains("about 2 h");
  }

  @Test
  void aCrashTwoHoursIntoARepeatOfTheRunMeetsTheAuditsTerms() throws IOException {
    String store = "embedded:" + load(folder.resolve("store"));
    bench(store);
    List<String> lines = Files.readAllLines(journal);
    long twoHoursAgo = System.currentTimeMillis() - 2 * 3_600_000;
    lines.set(1, lines.get(1).replaceFirst("\"at\":\\d+", "\"at\":" + twoHoursAgo));
    Files.write(journal, lines);
    check(store, "--journal", journal).expect(0);
    assertThat(ReportOf.folder(results).verdict("durability")).isEqualTo("pass");

    // As long a time with far fewer updates is no repeat of the run.
    Files.write(journal, lines.subList(0, 100));
    check(store, "--journal", journal).expect(0);
    assertThat(ReportOf.folder(results).found("durability")).contains("repeats the run, which had");
  }

  @Test
  void anOutageOfTheServerAloneIsNoCrashAndAnotherProductIsNotTheOneThatCrashed()
      throws IOException {
    Path store = load(folder.resolve("store"));
    try (Backend engine = EmbeddedBackend.open(store, Semantics.AUDIT, Progress.NONE);
        SnbServer server = SnbServer.start(engine, ServerOptions.FREE_PORTS)) {
      bench(server.httpUrl());
      Files.writeString(journal, "{\"outage\":1}\n", StandardOpenOption.APPEND);
      assertThat(
              Run.of(
                      "durability",
                      "--data",
                      data,
                      "--target",
                      server.httpUrl(),
                      "--journal",
                      journal)
                  .expect(3)
                  .out())
          .contains("has been running since before");
    }
    Object[] restarted = {
      "durability", "--data", data, "--target", "embedded:" + store, "--journal", journal
    };
    Run.of(restarted).expect(0);
    Files.writeString(
        journal,
        Files.readString(journal)
            .replaceFirst("snbkit reference", "Another")
            .replaceFirst("\"instance\":\"", "$0x"));
    assertThat(Run.of(restarted).expect(3).out()).contains("acknowledged by Another");
  }

  @Test
  void aWarmUpLogThatHasLostLinesIsRefused() throws IOException {
    String store = "embedded:" + load(folder.resolve("store"));
    Run.of(
            "bench",
            "--data",
            data,
            "--target",
            store,
            "--out",
            results,
            "--operations",
            500,
            "--warmup",
            500,
            "--scale-factor",
            1)
        .expect(0);
    Path log = results.resolve("REHEARSAL-results_log.csv");
    check(store, "--results-log", log).expect(0);
    Path warmup = results.resolve("REHEARSAL-WARMUP--results_log.csv");
    Files.write(warmup, Files.readAllLines(warmup).subList(0, 1));
    assertThat(check(store, "--results-log", log).expect(2).err()).contains("has 0 operations");
  }

  @Test
  void aBackendThatDoesNotSyncGetsNoPassEvenIfItIsRestartedWithSyncing() throws IOException {
    Path store = load(folder.resolve("store"));
    try (Backend engine = EmbeddedBackend.openWithoutSync(store, Semantics.AUDIT, Progress.NONE);
        SnbServer server = SnbServer.start(engine, ServerOptions.FREE_PORTS)) {
      bench(server.httpUrl());
      assertThat(check(server.grpcUrl(), "--journal", journal).expect(3).out())
          .contains("0 lost", "does not sync its commits");
      assertThat(json().at("/subject/unsynced").asBoolean()).isTrue();
    }
    assertThat(
            List.of(
                check("embedded:" + store, "--journal", journal),
                check(
                    "embedded:" + store,
                    "--results-log",
                    results.resolve("REHEARSAL-results_log.csv"))))
        .allSatisfy(run -> assertThat(run.expect(3).out()).contains("does not sync its commits"));
  }
}
