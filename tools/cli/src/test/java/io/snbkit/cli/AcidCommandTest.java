package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backends;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.AnomalyMatrix;
import io.snbkit.testkit.DeadPort;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AcidCommandTest {
  @TempDir private static Path folder;
  private static Path data;
  @AutoClose private static SnbServer withoutTransactions;

  @BeforeAll
  static void load() {
    data = new Scenario().write(folder.resolve("data"), Layout.COMPOSITE, true);
    withoutTransactions =
        SnbServer.start(
            FakeBackends.answering(Backends.open("embedded:" + data)::execute),
            ServerOptions.FREE_PORTS);
  }

  private static Run acid(String options) {
    return Run.of(
        Stream.of(("acid " + options).split(" "))
            .map(
                word ->
                    word.replace("ENGINE", "--target=embedded:DATA")
                        .replace("DATA", data.toString())
                        .replace("DIR", folder.toString()))
            .toArray());
  }

  private static JsonNode report() throws IOException {
    return new ObjectMapper().readTree(folder.resolve("acid.json").toFile());
  }

  @Test
  void byDefaultTheStrongestSettingIsJudgedByItsOwnModel() throws IOException {
    assertThat(acid("ENGINE --json DIR/acid.json").expect(0).out())
        .contains(
            "isolation serializable, interactive", "prevented by abort", "Atomicity-RB", "G2-item")
        .contains(
            "PASS: claimed serializable; the observations allow serializable; 42 of 42 prevented");
    JsonNode report = report();
    assertThat(report.get("formatVersion").asInt()).isEqualTo(1);
    assertThat(report.get("verdict").asText()).isEqualTo("pass");
    assertThat(report.get("tests").findValuesAsText("name"))
        .containsExactlyInAnyOrderElementsOf(AnomalyMatrix.outcomes(List.of()).keySet());
    assertThat(report.findValuesAsText("outcome")).hasSize(42).containsOnly("prevented");
    assertThat(report.get("updates")).isEmpty();
    assertThat(report.has("nodes")).isFalse();
  }

  @Test
  void aClaimThatIsTooStrongFailsWithItsInterleaving() throws IOException {
    assertThat(
            acid("ENGINE --only Schedules --isolation READ_COMMITTED --claim snapshot --json"
                    + " DIR/acid.json --junit DIR/acid.xml")
                .expect(1)
                .out())
        .contains(
            "Schedule LU-rw: lost update",
            "6.  B  commit",
            "anomaly, permitted",
            "ANOMALY, forbidden")
        .contains(
            "FAIL: claimed snapshot-isolation; forbidden anomalies: IMP, PMP, PMP-write, FR,"
                + " FR-write, LU-rw, LU-race; the observations allow monotonic-atomic-view");
    assertThat(report().get("tiers")).hasToString("[\"schedules\"]");
    assertThat(report().get("tiersNotRun")).hasToString("[\"specification\",\"history\"]");
    assertThat(report().get("strongestModel").asText()).isEqualTo("monotonic-atomic-view");
    assertThat(Files.readString(folder.resolve("acid.xml")))
        .contains("tests=\"20\" failures=\"7\" errors=\"0\" skipped=\"4\"");
  }

  @Test
  void severalTargetsShareTheTransactions() throws IOException {
    try (SnbServer server =
        SnbServer.start(Backends.open("embedded:" + data), ServerOptions.FREE_PORTS)) {
      String nodes = "--target %1$s --target %1$s --replica %1$s".formatted(server.httpUrl());

      assertThat(
              acid(nodes + " --only history --transactions 200 --json DIR/acid.json")
                  .expect(0)
                  .out())
          .containsPattern("transactions on n1: \\d+, n2: \\d+, n3 \\(read-only\\): \\d+;");
      JsonNode named = report().get("nodes");
      assertThat(named.findValuesAsText("name")).containsExactly("n1", "n2", "n3");
      assertThat(named.findValuesAsText("readOnly")).containsExactly("false", "false", "true");
      assertThat(named.findValues("transactions")).allMatch(count -> count.asLong() > 0);
    }
  }

  @Test
  void aNodeThatIsDownIsNamedWithoutItsPassword() throws IOException {
    try (DeadPort port = new DeadPort()) {
      String down = "jdbc:postgresql://%s/db?password=hidden".formatted(port.address());

      assertThat(acid("ENGINE --json DIR/acid.json --target " + down).expect(3).out())
          .contains("node n2: cannot reach", port.address())
          .doesNotContain("hidden");
      assertThat(report().toString()).doesNotContain("hidden");
    }
  }

  @Slow
  @Test
  void aHistoryIsSavedAndCheckedAgain() throws IOException {
    acid("ENGINE --only history --isolation snapshot --save-history DIR/saved.jsonl").expect(0);
    acid("--check-history DIR/saved.jsonl").expect(0);
    acid("ENGINE --only history,updates --updates DATA --claim read-atomic").expect(3);
    assertThat(acid("--check-history DIR/saved.jsonl --claim read-atomic").expect(3).out())
        .contains("a history alone cannot show");
    assertThat(acid("--check-history DIR/saved.jsonl --claim serializable").expect(1).out())
        .contains("-rw->");
    assertThat(acid("--check-history DIR/saved.jsonl --json DIR/saved.jsonl").expect(2).err())
        .contains("named twice");
    assertThat(folder.resolve("saved.jsonl")).isNotEmptyFile();

    acid("--check-history DIR/saved.jsonl --save-history DIR/copy.edn").expect(0);
    acid("--check-history DIR/copy.edn --save-history DIR/own.json").expect(0);
    acid("--check-history DIR/copy.edn --save-history DIR/own.json --replace").expect(0);
    acid("--check-history DIR/own.json --save-history DIR/elle.json --history-format jepsen-json")
        .expect(0);
    acid("--check-history DIR/elle.json --claim serializable").expect(1);
    assertThat(Files.readString(folder.resolve("copy.edn"))).contains(":type :invoke");
    assertThat(Files.readString(folder.resolve("own.json"))).startsWith("{\"format\"");
    assertThat(Files.readString(folder.resolve("elle.json"))).contains("\"type\":\"invoke\"");
    assertThat(acid("--check-history DIR/copy.edn --save-history DIR/copy.edn").expect(2).err())
        .contains("named twice");
  }

  @Test
  void aStaleReadInASavedHistoryFailsUnlessItIsAllowed() throws IOException {
    Files.writeString(
        folder.resolve("stale.jsonl"),
        """
        {"format":"snbkit-history","formatVersion":1,"backend":"A","isolation":"serializable","oneShot":false,"claim":"serializable","seed":1,"transactions":3}
        {"id":1,"ending":"committed","last":false,"start":0,"end":50,"steps":[{"list":0,"append":1,"at":10}]}
        {"id":2,"ending":"committed","last":false,"start":70,"end":90,"steps":[{"list":0,"read":[],"at":80}]}
        {"id":3,"ending":"committed","last":true,"start":95,"end":99,"steps":[{"list":0,"read":[1],"at":97}]}
        """);
    String check = "--check-history DIR/stale.jsonl --json DIR/acid.json";

    assertThat(acid(check).expect(1).out())
        .contains("forbidden anomalies: stale-read", "T2 began 20 microseconds after T1");
    assertThat(acid(check + " --allow-stale-reads").expect(3).out())
        .contains("stale reads were allowed; only history (not run:", "a verdict needs 100");
    assertThat(report().get("allowStaleReads").asBoolean()).isTrue();
    assertThat(report().get("history").get(9).get("forbidden").asBoolean()).isFalse();
  }

  @Slow
  @Test
  void aServerWithoutTransactionsHasNoVerdictUnlessItsUpdatesAreChecked() throws IOException {
    String target = "--target " + withoutTransactions.httpUrl();
    assertThat(acid(target + " --json DIR/acid.json").expect(3).out())
        .contains("has no transactions");
    assertThat(report().findValuesAsText("outcome")).containsOnly("unsupported");
    acid(target + " --updates DATA --isolation snapshot").expect(3);
    assertThat(acid(target + " --updates DATA").expect(0).out())
        .contains("read-after-write", "no isolation level was tested");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://HOST",
        "grpc://HOST",
        "jdbc:postgresql://HOST/db?password=hidden",
        "jdbc:mariadb://HOST/db?password=hidden",
        "bolt://me:hidden@HOST"
      })
  void anUnreachableBackendHasNoVerdict(String url) throws IOException {
    try (DeadPort port = new DeadPort()) {
      String host = port.address();
      assertThat(acid("--json DIR/acid.json --target " + url.replace("HOST", host)).expect(3).out())
          .contains("cannot reach", host)
          .doesNotContain("hidden")
          .hasLineCount(2);
      assertThat(report().get("verdict").asText()).isEqualTo("inconclusive");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --seed 1                                  | give either --target URL or --check-history FILE
          --replica http://db                       | --replica goes with the --target URL
          ENGINE --isolation none                   | give one of read-committed, snapshot, serializable
          ENGINE --isolation strict                 | is not one of none, read-uncommitted
          ENGINE --claim linearizable               | is not one of item-cut
          ENGINE --repeat 0                         | give 1 to 100000
          ENGINE --transactions 5                   | give 100 to 2000000
          ENGINE --only updates                     | needs --updates DATA
          ENGINE --only updates --updates DATA --claim rc | no setting or claim
          ENGINE --only schedules --repeat 2        | --repeat is for the tier specification
          ENGINE --save-history DIR/no/such         | cannot write
          ENGINE --updates DIR/none                 | none
          ENGINE --history-format jepsen-edn        | --history-format goes with --save-history
          --check-history DIR/none                  | does not exist
          --check-history DIR/none --isolation none | --isolation goes with --target
          --target jdbc:postgresql://me:p@db/x      | 'jdbc:postgresql://db/x' is not a URL
          --target jdbc:postgresql://db/x&password=p | 'jdbc:postgresql://db/x' is not a URL
          --target jdbc:mariadb://db:99999/x?user=a@b | 'jdbc:mariadb://db:99999/x' is not a URL
          --target bolt://me:p?q@db                 | 'bolt://db' is not a server's URL
          --target bolt://db?password=p             | 'bolt://db' takes no settings
          --target http://me:p@db:99999             | 'http://db:99999' is not a server's URL
          --target grpc://me:p@db:0                 | 'grpc://db:0' is not a server's URL
          --target jdbc:mysql://db/x?password=p     | no queries for jdbc:mysql://db/x;
          """)
  void wrongUsageIsNamed(String options, String message) {
    assertThat(acid(options).expect(2).err()).contains(message);
  }
}
