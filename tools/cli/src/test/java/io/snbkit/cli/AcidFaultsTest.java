package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.Layout;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AcidFaultsTest {
  private static final String HISTORY =
      """
      {"format":"snbkit-history","formatVersion":2,"backend":"<b>db</b>","isolation":"serializable","oneShot":false,\
      "claim":"serializable","seed":1,"nodes":["<i>","n2"],"transactions":3,\
      "faults":[{"kind":"kill","node":"<i>","start":20000,"end":90000,"effect":"<script>gone"}]}
      {"id":1,"client":1,"node":"<i>","ending":"committed","last":false,"start":0,"end":5000,"steps":[{"list":0,"append":7,"at":30}]}
      {"id":2,"client":1,"node":"<i>","ending":"aborted","failed":true,"last":false,"start":30000,"end":35000,"steps":[]}
      {"id":3,"client":2,"node":"n2","ending":"committed","last":true,"start":95000,"end":99000,"steps":[{"list":0,"read":[],"at":96000}]}
      """;

  @TempDir private static Path data;
  @TempDir private Path folder;

  @BeforeAll
  static void writeData() {
    new Scenario().write(data, Layout.COMPOSITE, true);
  }

  private Run acid(String options) {
    return Run.of(
        Stream.of(("acid " + options).split(" "))
            .map(word -> word.replace("DATA", data.toString()).replace("DIR", folder.toString()))
            .toArray());
  }

  private JsonNode json() throws IOException {
    return new ObjectMapper().readTree(folder.resolve("acid.json").toFile());
  }

  @Slow
  @Test
  void commandsThatDoNothingAreRunAndGiveNoPass() throws IOException {
    Files.writeString(
        folder.resolve("snbkit.properties"),
        """
        url=embedded:%s
        node.pause=echo pause >>calls
        node.resume=echo resume >>calls
        """
            .formatted(data));

    Run run =
        acid("--target DIR --only history --faults all --duration 1 --transaction-timeout 4m --json"
                + " DIR/acid.json")
            .expect(3);

    assertThat(run.err()).contains("Planned faults: pause of ");
    assertThat(run.out())
        .contains("none was seen", "had no effect")
        .doesNotContain("faults tested");
    assertThat(folder.resolve("calls")).hasContent("pause\nresume");
    assertThat(json().get("faultsTested")).isEmpty();
    assertThat(json().at("/faults/0/doubt").asText()).contains("check its command");
  }

  @Test
  void aSavedHistoryGivesAPageWithItsFaultsAndNoMarkupOfItsOwn() throws IOException {
    Files.writeString(folder.resolve("history.jsonl"), HISTORY);

    acid("--check-history DIR/history.jsonl --json DIR/acid.json --report DIR/acid.html").expect(1);

    assertThat(json().at("/timeline/intervalSeconds").asDouble()).isEqualTo(0.01);
    assertThat(json().at("/timeline/nodes/0/committed")).hasToString("[1,0,0,0,0,0,0,0,0,0]");
    assertThat(json().at("/timeline/nodes/0/failed")).hasToString("[0,0,0,1,0,0,0,0,0,0]");
    assertThat(folder.resolve("acid.html"))
        .content(UTF_8)
        .contains("<title>ACID report: &lt;b&gt;db", "lost-write in the history", "<pre>")
        .contains("role=\"img\" aria-label=\"Transactions a second on &lt;i&gt;")
        .containsOnlyOnce("<path class=\"fault\" d=\"M231.0 28.0L794.5 28.0")
        .containsOnlyOnce("<path class=\"elsewhere\"")
        .doesNotContain("<b>", "<i>", "<script>", "NaN");
  }

  @Test
  void theReportOfARunShowsTheFaultsOfItsAcidResult() throws IOException {
    Files.writeString(folder.resolve("history.jsonl"), HISTORY);
    acid("--check-history DIR/history.jsonl --json DIR/acid.json").expect(1);
    Path run = ResultFolder.punctual(folder.resolve("run"));
    Path page = folder.resolve("report.html");

    Run.of("report", run, "--with", folder.resolve("acid.json"), "--out", page).expect(1);

    assertThat(Files.readString(page))
        .contains("Faults in acid.json", "<path class=\"fault\"", "&lt;script&gt;gone");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --faults kill                            | add node.n1.start, and node.n1.kill or node.n1.pidFile
          --faults crash                           | give some of kill, pause, isolate, or only all
          --faults kill --only schedules           | --faults is for the tier history
          --faults kill --transactions 500         | drop --transactions
          --faults kill --fault-nodes db           | there is no node 'db'; the nodes are n1
          --faults kill --fault-interval 0         | the interval of the faults is 0 s
          --all-at-once                            | --all-at-once goes with --faults
          --duration 0                             | the duration of the history is 0 s
          --report DIR/x --save-history DIR/x      | give two files
          """)
  void aWrongRequestIsRefused(String options, String remedy) {
    assertThat(acid("--target embedded:DATA " + options).expect(2).err()).contains(remedy);
  }
}
