package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.DurabilityJson;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectFile;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the report makes of a check of the run's answers. The run's log covers 20 seconds. */
class AnswersInReportTest {
  private static final String NOT_CHECKED = "the run's answers were not checked";
  private static final String MARKUP = "<script>alert(1)</script>";
  private static final ResultSubject THIS_RUN = subject("A", "graph", -1, 21);

  @TempDir Path folder;
  private Path run;

  @BeforeEach
  void writeTheRun() throws IOException {
    run = ResultFolder.punctual(folder.resolve("run"));
    SubjectFile.write(run.resolve("X-subject.json"), THIS_RUN);
  }

  private static ResultSubject subject(String system, String data, long from, long to) {
    Instant start = Instant.ofEpochMilli(ResultFolder.START);
    return new ResultSubject(
        system,
        system,
        false,
        "",
        data,
        "",
        "",
        "",
        start.plusSeconds(from),
        start.plusSeconds(to),
        "",
        null,
        null);
  }

  private static AnswersJson answers(String notChecked, int wrong, int lost) {
    TextNode markup = new TextNode(MARKUP);
    AnswersJson.WrongRead read =
        new AnswersJson.WrongRead(
            "IS4",
            JsonNodeFactory.instance.objectNode().put("messageId", 77),
            "value: " + MARKUP,
            new TextNode("right"),
            markup,
            List.of("IU6 of " + MARKUP + " was acknowledged 3 ms earlier"));
    long checked = notChecked.isEmpty() ? 2000 : 0;
    return new AnswersJson(
        notChecked,
        checked,
        wrong,
        checked / 100,
        checked / 10,
        500,
        470 - lost,
        lost,
        Map.of(OperationType.IS4, new AnswersJson.Reads(checked, wrong, checked / 100)),
        wrong > 0 ? List.of(read) : List.of(),
        lost > 0
            ? List.of(new DurabilityJson.Loss("IU2", true, "absent", MARKUP, markup, List.of()))
            : List.of());
  }

  private Path write(String name, Verdict verdict, ResultSubject subject, AnswersJson fields) {
    Path file = run.resolve(name);
    JsonFiles.write(
        file, new ResultJson<>(1, AnswersJson.CHECK, verdict, 1.0, List.of(), subject, fields));
    return file;
  }

  private ReportOf trial() throws IOException {
    return ReportOf.folder(run, "--trial", "--out", folder.resolve("report.html"));
  }

  private String page() throws IOException {
    return Files.readString(folder.resolve("report.html"));
  }

  private static String verdictLine(ReportOf report) {
    return report
        .run()
        .out()
        .lines()
        .filter(line -> line.matches("[A-Z]+: .*"))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aPassShowsWhatItLeftOpen() throws IOException {
    write("X-answers.json", Verdict.PASS, THIS_RUN, answers("", 0, 0));

    ReportOf report = trial().expect(0);

    assertThat(report.verdict("answers")).isEqualTo("pass");
    assertThat(report.found("answers"))
        .isEqualTo(
            "2,000 reads checked, 0 wrong, 20 undecided; 500 updates, 0 lost, 30 not verified");
    assertThat(report.run().out() + page()).doesNotContain(NOT_CHECKED);
    assertThat(report.json().at("/supplied/answers/0/checked").asInt()).isEqualTo(2000);
  }

  @ParameterizedTest
  @CsvSource({"FAIL,'',3,0", "FAIL,'',0,3", "FAIL,too large,0,3", "PASS,'',3,0"})
  void aWrongReadOrALostUpdateFails(Verdict verdict, String notChecked, int wrong, int lost)
      throws IOException {
    write("X-answers.json", verdict, THIS_RUN, answers(notChecked, wrong, lost));

    assertThat(verdictLine(trial().expect(1))).contains("FAIL", "not met: Answers under load");
    assertThat(page())
        .contains("in X-answers.json: the first 1", "&lt;script&gt;")
        .contains(wrong > 0 ? "was acknowledged 3 ms earlier" : "absent")
        .doesNotContain("<script");
    assertThat(verdictLine(ReportOf.folder(run, "--baseline", run).expect(1)))
        .contains("FAIL", "not met: Answers under load");
  }

  @Test
  void uncheckedAnswersAreNamedAndCostNoVerdict() throws IOException {
    assertThat(verdictLine(trial().expect(0))).startsWith("PASS").endsWith(NOT_CHECKED);
    assertThat(verdictLine(ReportOf.folder(run, "--baseline", run).expect(0)))
        .endsWith(NOT_CHECKED);

    write("X-answers.json", Verdict.INCONCLUSIVE, THIS_RUN, answers("too large", 0, 0));
    ReportOf report = trial().expect(0);
    assertThat(verdictLine(report)).endsWith(NOT_CHECKED);
    assertThat(report.verdict("answers")).isEqualTo("missing");
    assertThat(report.found("answers")).startsWith(NOT_CHECKED + " (too large)");

    write("later.json", Verdict.PASS, THIS_RUN, answers("", 0, 0));
    assertThat(trial().expect(0).verdict("answers")).isEqualTo("pass");
  }

  @Test
  void aCheckThatDecidedNoReadIsNoPass() throws IOException {
    AnswersJson open = new AnswersJson("", 9, 0, 9, 0, 0, 0, 0, Map.of(), List.of(), List.of());
    write("X-answers.json", Verdict.PASS, THIS_RUN, open);

    assertThat(trial().expect(3).verdict("answers")).isEqualTo("inconclusive");
  }

  @ParameterizedTest
  @CsvSource({
    "A, graph, -60, -1, foreign",
    "A, graph,  21, 60, foreign",
    "A, graph,  -1, 10, unattributed",
    "A, graph,  10, 21, unattributed",
    "A, other,  -1, 21, foreign",
    "B, graph,  -1, 21, foreign"
  })
  void aPassCountsOnlyForItsOwnRun(String system, String data, int from, int to, String standing)
      throws IOException {
    Path file = write("a.json", Verdict.PASS, subject(system, data, from, to), answers("", 0, 0));

    ReportOf report = trial().expect(0);

    assertThat(report.standing("a.json")).isEqualTo(standing);
    assertThat(verdictLine(report)).endsWith(NOT_CHECKED);
    assertThat(ReportOf.folder(run, "--trial", "--vouch", file).verdict("answers"))
        .isEqualTo(standing.equals("foreign") ? "missing" : "pass");
  }

  @Test
  void noPassHidesAFailureOfTheSameSystem() throws IOException {
    ResultSubject earlier = subject("A", "graph", -60, -1);
    write("own.json", Verdict.FAIL, THIS_RUN, answers("", 1, 0));
    write("earlier.json", Verdict.PASS, earlier, answers("", 0, 0));
    trial().expect(1);

    write("own.json", Verdict.PASS, THIS_RUN, answers("", 0, 0));
    write("earlier.json", Verdict.FAIL, earlier, answers("", 1, 0));
    assertThat(trial().expect(1).found("answers"))
        .contains("earlier.json failed on the run's system, in another run");

    Files.delete(run.resolve("X-subject.json"));
    assertThat(trial().expect(3).found("answers")).contains("failed, and is unattributed");
  }
}
