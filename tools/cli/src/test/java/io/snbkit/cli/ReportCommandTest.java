package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpServer;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
  private static final String MARKUP =
      "<script>alert(1)</script><img src=http://127.0.0.1:9/x> [a](b) | *c*";

  @TempDir Path folder;

  private JsonNode json(int exitCode, Object... arguments) throws IOException {
    Path file = folder.resolve("report.json");
    Run.of(Stream.concat(Stream.of("report", "--json", file), Stream.of(arguments)).toArray())
        .expect(exitCode);
    return new ObjectMapper().readTree(file.toFile());
  }

  private static String verdictOf(JsonNode report, String rule) {
    return report
        .get("rules")
        .valueStream()
        .filter(one -> one.get("name").asText().equals(rule))
        .findFirst()
        .orElseThrow()
        .get("verdict")
        .asText();
  }

  @Test
  void aShortRunFailsTheAuditRulesAndPassesAsATrial() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    JsonNode report = json(1, run);
    assertThat(Stream.of("window", "on-time", "acid").map(rule -> verdictOf(report, rule)))
        .containsExactly("fail", "pass", "missing");
    assertThat(report.get("total").asInt()).isEqualTo(6000);
    assertThat(report.get("throughput").asDouble()).isCloseTo(300, withinPercentage(0.1));
    assertThat(report.at("/operations/IC1/serviceMicros/p99").asInt()).isEqualTo(100);
    assertThat(report.get("officialDriver").asBoolean()).isTrue();
    assertThat(report.toString()).doesNotContain("s3cret");
    json(0, run, "--trial");
  }

  @Slow
  @Test
  void ourOwnRunIsCalledARehearsalAndAgreesWithBench() throws IOException {
    Path data = folder.resolve("data");
    Generator.SAMPLE.write(data, Progress.NONE);
    Path run = folder.resolve("run");
    Run.of(
            "bench",
            "--data",
            data,
            "--target",
            "embedded:" + data,
            "--out",
            run,
            "--operations",
            5000,
            "--scale-factor",
            1,
            "--json",
            run.resolve("bench.json"))
        .expect(0);
    Run.of(
            "load",
            "--data",
            data,
            "--target",
            "embedded:" + folder.resolve("store"),
            "--json",
            run.resolve("load.json"))
        .expect(0);
    JsonNode report = json(0, run, "--trial", "--data", data, "--out", folder.resolve("r.md"));
    assertThat(report.get("operations").findValues("count"))
        .isEqualTo(
            new ObjectMapper()
                .readTree(run.resolve("bench.json").toFile())
                .get("operations")
                .findValues("count"));
    assertThat(
            Stream.of("official-driver", "mix", "interleave").map(rule -> verdictOf(report, rule)))
        .containsExactly("fail", "pass", "pass");
    assertThat(Files.readString(folder.resolve("r.md")))
        .contains("a rehearsal", "not an audit", "Step of the load", "| total |");
  }

  @Test
  void queuedReadsAndQueuedUpdatesGetDifferentAdvice() throws IOException {
    Path reads =
        ResultFolder.write(
            folder.resolve("reads"),
            (type, tick) -> type.kind() == OperationType.Kind.COMPLEX_READ ? 2L * tick : 0,
            type -> type == OperationType.IC2 ? 20_000 : 100);
    assertThat(Run.of("report", reads, "--trial").expect(1).out())
        .contains("Raise thread_count", "went to IC2 99%")
        .doesNotContain("partitions");
    Path updates =
        ResultFolder.write(
            folder.resolve("updates"),
            (type, tick) -> type == OperationType.IU2 ? 2L * tick : 0,
            type -> 100);
    assertThat(Run.of("report", updates, "--trial").expect(1).out())
        .contains("more update partitions", "--partitions N", "numpart")
        .doesNotContain("Raise thread_count");
  }

  @Test
  void anAbortedOrEmptyRunHasNoVerdict() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    Path log = run.resolve("X-results_log.csv");
    String text = Files.readString(log);
    Files.writeString(log, text.substring(0, text.length() - 30));
    assertThat(verdictOf(json(1, run, "--trial"), "complete")).isEqualTo("fail");
    Files.delete(run.resolve("X-results.json"));
    Files.delete(run.resolve("X-configuration.properties"));
    assertThat(json(3, run, "--trial", "--out", folder.resolve("torn.html")).get("total").asInt())
        .isEqualTo(5999);
    assertThat(verdictOf(json(1, run), "window")).isEqualTo("inconclusive");
    Files.writeString(log, text.lines().findFirst().orElseThrow());
    json(3, run, "--out", folder.resolve("empty.html"));
  }

  @Test
  void aLabelThatTheOtherSettingsContradictFails() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    Path file = run.resolve("X-configuration.properties");
    String keys = Files.readString(file);
    String prefix = "ldbc.snb.interactive.";
    Files.writeString(
        file, keys + "%sLdbcQuery1_freq=10\n%1$sLdbcQuery2_freq=10".formatted(prefix));
    assertThat(verdictOf(json(1, run, "--trial"), "mix")).isEqualTo("fail");
    for (int interleave : List.of(156, 4477)) {
      Files.writeString(
          file, keys + "%sscale_factor=30\n%1$supdate_interleave=%s".formatted(prefix, interleave));
      assertThat(verdictOf(json(1, run), "scale-factor"))
          .isEqualTo(interleave == 156 ? "pass" : "fail");
    }
  }

  @Test
  void anAcidRunWithoutTheSpecificationsTestsProvesTooLittle() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    String result =
        """
        {"formatVersion": 1, "check": "acid", "verdict": "pass", "claim": "read-committed",
         "allowedModels": ["read-committed"], "specification": [%s]}\
        """;
    Files.writeString(run.resolve("acid.json"), result.formatted(""));
    Object[] vouched = {run, "--trial", "--vouch", run.resolve("acid.json")};
    assertThat(verdictOf(json(3, vouched), "acid")).isEqualTo("inconclusive");
    Files.writeString(run.resolve("acid.json"), result.formatted("{\"name\": \"G0\"}"));
    assertThat(verdictOf(json(0, vouched), "acid")).isEqualTo("pass");
  }

  @Test
  void aRegressionPastTheThresholdFails() throws IOException {
    Path before = ResultFolder.punctual(folder.resolve("before"));
    Path now =
        ResultFolder.write(
            folder.resolve("now"),
            (type, tick) -> 0,
            type -> type == OperationType.IC2 ? 120 : 100);
    assertThat(
            Run.of("report", now, "--baseline", before, "--out", folder.resolve("r.html"))
                .expect(1)
                .out())
        .contains("FAIL: regressed past 10%: IC2 p50");
    assertThat(Files.readString(folder.resolve("r.html")))
        .contains("Beside the baseline", "+20.0%");
    Run.of("report", now, "--baseline", before, "--threshold", "25%").expect(0);
    Run.of("report", before, "--baseline", now).expect(0);
    Path late =
        ResultFolder.write(
            folder.resolve("late"),
            (type, tick) -> tick % 14 == 7 && tick < 1800 ? 1500 : 0,
            type -> 100);
    assertThat(Run.of("report", late, "--baseline", before).expect(1).out())
        .contains("past 10%: On time");
    Files.delete(before.resolve("X-results.json"));
    Run.of("report", now, "--baseline", before, "--threshold", 25).expect(3);
  }

  @Test
  void pricesGiveTheThroughputForEachUnitOfCost() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    Files.writeString(
        run.resolve("system.properties"), "Price.Hardware = 20,000.00\nprice.software=10000\n");
    assertThat(json(1, run).get("throughputPerCost").asDouble())
        .isCloseTo(0.01, withinPercentage(0.1));
    assertThat(Run.of("report", run, "--price", "1.234").expect(2).err()).contains("61234.50");
  }

  @Test
  void noInputIsOverwritten() throws IOException {
    Path run = withFailedValidation();
    for (String name : List.of("X-results.json", "validate.json", "X-results_log.csv")) {
      String before = Files.readString(run.resolve(name));
      Run.of("report", run, "--out", run.resolve(name)).expect(2);
      assertThat(Files.readString(run.resolve(name))).isEqualTo(before);
    }
  }

  private Path withFailedValidation() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    ObjectNode validation =
        new ObjectMapper()
            .createObjectNode()
            .put("formatVersion", 1)
            .put("check", "validate")
            .put("verdict", "fail")
            .put("checked", 9)
            .put("mismatched", 1);
    validation
        .putArray("mismatches")
        .addObject()
        .put("line", 4)
        .put("operation", "IS4")
        .put("expected", "x")
        .put("actual", MARKUP);
    Files.writeString(run.resolve("validate.json"), validation.toString());
    return run;
  }

  @Test
  void markupStaysTextInMarkdown() throws IOException {
    Path page = folder.resolve("report.md");
    Run.of("report", withFailedValidation(), "--trial", "--name", MARKUP, "--out", page).expect(3);
    assertThat(Files.readString(page))
        .contains("| 4 | IS4 |  | x | &lt;script&gt;", "\\[a\\](b) \\| \\*c\\* |", "**Missing.**")
        .doesNotContain("<", "s3cret");
  }

  @Slow
  @Test
  void chromiumShowsItWithoutAnErrorOrARequest() throws Exception {
    Command.require("chromium");
    List<String> requests = new CopyOnWriteArrayList<>();
    HttpServer witness =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    witness.createContext(
        "/",
        call -> {
          requests.add(call.getRequestURI().getPath());
          call.sendResponseHeaders(404, -1);
        });
    witness.start();
    try {
      String name =
          "<img src=http://127.0.0.1:%s/seen><script>missing()</script>"
              .formatted(witness.getAddress().getPort());
      Path page = folder.resolve("report.html");
      Run.of("report", withFailedValidation(), "--name", name, "--out", page).expect(1);
      // The page's policy makes the browser report any request on its console.
      assertThat(Files.readString(page)).contains("default-src 'none'");
      assertThat(browse(page))
          .contains(
              "<h1>&lt;img src=http://127.0.0.1", "&lt;script&gt;alert(1)", "<svg", "Missing.")
          .doesNotContain("CONSOLE", "<script", "<img", "s3cret");
      assertThat(requests).isEmpty();

      // The same look finds both faults in a page that has them.
      assertThat(browse(Files.writeString(folder.resolve("control.html"), name)))
          .contains("CONSOLE", "missing is not defined");
      assertThat(requests).contains("/seen");
    } finally {
      witness.stop(0);
    }
  }

  /** Returns the browser's log, and the page as it has parsed it. */
  private String browse(Path page) throws Exception {
    return Command.start(
            folder,
            "chromium",
            "--headless",
            System.getProperty("user.name").equals("root") ? List.of("--no-sandbox") : List.of(),
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
            "--no-proxy-server",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--user-data-dir=" + folder.resolve("browser"),
            "--enable-logging=stderr",
            "--dump-dom",
            page.toUri())
        .expectExit(0);
  }
}
