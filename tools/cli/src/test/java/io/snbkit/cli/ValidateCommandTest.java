package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.testkit.DeadPort;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;

class ValidateCommandTest {
  private static final Path ANSWERS =
      TestPaths.inCheckout("tools/audit/src/main/resources/io/snbkit/audit/sample-answers.csv");

  @TempDir static Path sample;
  @TempDir Path folder;

  @BeforeAll
  static void generate() {
    Run.of("generate", "--out", sample).expect(0);
  }

  private JsonNode json() throws IOException {
    return new ObjectMapper().readTree(folder.resolve("r.json").toFile());
  }

  private Document junit() throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(folder.resolve("r.xml").toFile());
  }

  private Run withReports(Object... args) {
    return Run.of(
        Stream.concat(
                Arrays.stream(args),
                Stream.of("--json", folder.resolve("r.json"), "--junit", folder.resolve("r.xml")))
            .toArray());
  }

  @Slow
  @Test
  void theEdgeCaseSetTellsTheTwoSemanticsApartByName() throws IOException {
    Path data = folder.resolve("edge");
    assertThat(Run.of("generate", "--edge-cases", "--out", data).expect(0).out())
        .contains("validation_params-spec.csv", "cases.txt");
    Path answers = data.resolve("validation_params-spec.csv");

    Run.of("validate", "--data", data, "--params", answers, "--semantics", "spec").expect(0);
    withReports("validate", "--data", data, "--params", answers).expect(1);
    assertThat(json().get("mismatches").findValuesAsText("knownDifference"))
        .containsOnly("ic2-max-date", "ic12-tag-name", "is2-ties");

    JsonNode first = json().at("/mismatches/0");
    String line = first.get("line").asText();
    String title = first.get("edgeCase").asText();
    assertThat(title).contains("IC2");
    assertThat(
            withReports("validate", "--data", data, "--params", answers, "--lines", "1," + line)
                .expect(1)
                .out())
        .contains("  tests: " + title, "FAIL: 2 checked", "only --lines 1,%s of ".formatted(line))
        .containsPattern("row 1 +expected +\\| actual")
        .containsPattern("\\* messageId +[0-9]+ +\\| [0-9]+");
    assertThat(json().get("lines").asText()).isEqualTo("1," + line);
    assertThat(json().at("/subject/covered").asText()).contains("only --lines");
  }

  @ParameterizedTest
  @CsvSource({
    "--timeout, 0, --timeout is 0",
    "--timeout, soon, no duration",
    "--lines, 1501, ends at line 1500",
    "--lines, 5-2, rising ranges",
    "--without, IC15, IC15",
    "--without, IS1, leaves no type"
  })
  void aBadLimitIsWrongUsage(String option, String value, String message) {
    Run run =
        Run.of("validate", "--data", sample, "--params", ANSWERS, "--only", "IS1", option, value);
    assertThat(run.expect(2).err()).contains(message);
  }

  @ParameterizedTest
  @EnumSource(ReferenceRoute.class)
  @Slow
  void theSamplePassesOnEveryPath(ReferenceRoute via) throws IOException {
    withReports("validate", "--data", sample, "--params", ANSWERS, "--via", via.id()).expect(0);
    assertThat(json().get("checked").asInt()).isEqualTo(1500);
    assertThat(json().get("operations").findValues("checked"))
        .hasSize(29)
        .allMatch(lines -> lines.asInt() > 0);
  }

  @Slow
  @ParameterizedTest
  @CsvSource({"basic,millis", "merge_foreign,text", "composite_merge_foreign,millis"})
  void theSamplePassesInEveryOtherLayout(String layout, String dates) {
    Run.of("generate", "--out", folder, "--layout", layout, "--dates", dates).expect(0);
    Run.of("validate", "--data", folder, "--params", ANSWERS).expect(0);
  }

  @Test
  void oneChangedValueFailsAndIsNamedEverywhere() throws Exception {
    List<String> lines = new ArrayList<>(Files.readAllLines(ANSWERS));
    int index =
        IntStream.range(700, lines.size())
            .filter(i -> lines.get(i).contains("personIdSQ1"))
            .findFirst()
            .orElseThrow();
    lines.set(
        index,
        lines
            .get(index)
            .replaceFirst("\"browserUsed\":\"[^\"]*\"", "\"browserUsed\":\"<Lynx> &\""));
    Path changed = Files.write(folder.resolve("changed.csv"), lines);

    Run run = withReports("validate", "--data", sample, "--params", changed).expect(1);

    assertThat(run.out())
        .contains(
            "line " + (index + 1) + ": IS1 personId=",
            "value: row 1, field browserUsed: expected \"<Lynx> &\", actual",
            "FAIL: 1500 checked, 1 mismatch,");
    assertThat(
            List.of(
                "/formatVersion",
                "/verdict",
                "/mismatched",
                "/operations/IS1/mismatched",
                "/mismatches/0/line",
                "/mismatches/0/operation",
                "/mismatches/0/field",
                "/mismatches/0/expected"))
        .map(pointer -> json().at(pointer).asText())
        .containsExactly("1", "fail", "1", "1", "" + (index + 1), "IS1", "browserUsed", "<Lynx> &");
    assertThat(junit().getElementsByTagName("failure").item(0).getTextContent())
        .contains("<Lynx> &");
  }

  @Test
  void anotherDataSetFails() {
    Run.of("generate", "--out", folder, "--seed", 2).expect(0);
    assertThat(Run.of("validate", "--data", folder, "--params", ANSWERS).expect(1).out())
        .contains("belongs to another data set");
  }

  @Test
  void anEmptyFileIsNoPassInAnyReport() throws Exception {
    assertThat(
            withReports(
                    "validate",
                    "--data",
                    sample,
                    "--params",
                    Files.writeString(folder.resolve("empty.csv"), "\n"))
                .expect(3)
                .out())
        .contains("nothing was checked");
    assertThat(json().get("verdict").asText()).isEqualTo("inconclusive");
    assertThat(junit().getElementsByTagName("error").getLength()).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"http", "grpc"})
  void aDeadServerGivesNoVerdictAndItsAddress(String scheme) throws IOException {
    try (DeadPort port = new DeadPort()) {
      String url = scheme + "://" + port.address();
      assertThat(withReports("validate", "--target", url, "--params", ANSWERS).expect(3).out())
          .contains("cannot reach " + url);
      assertThat(json().get("verdict").asText()).isEqualTo("inconclusive");
      assertThat(Run.of("query", "--target", url, "IS1", "personId=1").expect(3).err())
          .contains("cannot reach " + url);
    }
  }

  @Test
  void aReportNeverReplacesTheInputNorOutlivesItsRun() throws IOException {
    Path file = Files.writeString(folder.resolve("v.csv"), "oops\n");
    Run.of("validate", "--data", sample, "--params", file, "--json", file).expect(2);
    assertThat(file).hasContent("oops");
    Files.writeString(
        folder.resolve("r.json"),
        "{\"formatVersion\":1,\"check\":\"validate\",\"verdict\":\"pass\"}");
    assertThat(withReports("validate", "--data", sample, "--params", file).expect(2).err())
        .contains("v.csv, line 1");
    assertThat(folder.resolve("r.json")).isEmptyFile();
    Files.writeString(
        folder.resolve("r.json"),
        "{\"formatVersion\":1,\"check\":\"validate\",\"verdict\":\"pass\"}");
    withReports("validate", "--data", folder.resolve("absent"), "--params", ANSWERS).expect(2);
    assertThat(folder.resolve("r.json")).isEmptyFile();
  }
}
