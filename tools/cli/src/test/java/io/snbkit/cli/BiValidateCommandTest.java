package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BiValidateCommandTest {
  private static final String ANSWERS =
      """
      6|6|{"tag": "X"}|[{"person1.id": 35184372088832, "authorityScore": 9}]
      11|11|{"country": "Peru", "startDate": "2012-01-01", "endDate": "2012-02-01"}|[{"count": 0}]
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeFiles() throws IOException {
    Files.writeString(folder.resolve("expected.csv"), ANSWERS);
    Files.writeString(folder.resolve("empty.csv"), "");
  }

  /** Runs a line in which {@code @} stands for the test's folder. */
  private Run run(String arguments) {
    return Run.of(
        Stream.of(("bi validate " + arguments).split(" "))
            .map(word -> word.replace("@", folder + "/"))
            .toArray());
  }

  private JsonNode json() {
    return JsonFiles.parse(folder.resolve("result.json"));
  }

  @Test
  void anIdThatIsOffByOneFailsInEveryOutput() throws IOException {
    Files.writeString(folder.resolve("actual.csv"), ANSWERS.replace("832", "833"));
    Run run =
        run("--expected @expected.csv --actual @actual.csv --json @result.json --junit @junit.xml");

    assertThat(run.expect(1).out())
        .contains(
            "line 1: BI6 tag=\"X\"",
            "row 1, field person1.id: expected 35184372088832, actual 35184372088833",
            "FAIL: 2 checked, 1 mismatch, 2 of 28 variants");
    assertThat(json().path("check").asText()).isEqualTo("bi-validate");
    assertThat(json().path("checked").asInt()).isEqualTo(2);
    assertThat(json().path("mismatched").asInt()).isOne();
    assertThat(json().at("/mismatches/0/actual").asText()).isEqualTo("35184372088833");
    assertThat(Files.readString(folder.resolve("junit.xml")))
        .contains("name=\"bi-validate\"", "failures=\"1\"", "name=\"BI6\"><failure");
  }

  @Test
  void anEmptyActualFileFails() {
    assertThat(run("--expected @expected.csv --actual @empty.csv").expect(1).out())
        .contains("empty.csv is empty", "lines that the actual file lacks: 2");
  }

  @Test
  void aLaterMistakeLeavesNoEarlierPassInTheResult() {
    String line = "--expected @expected.csv --actual @expected.csv --json @result.json";
    assertThat(run(line).expect(0).out()).startsWith("Warning: ").contains("the same file");

    run(line + " --unknown").expect(2);
    assertThat(folder.resolve("result.json")).isEmptyFile();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --expected @expected.csv                               | either --actual FILE or --data
          --actual @expected.csv                                 | needs --expected
          --expected @empty.csv --actual @expected.csv           | empty.csv is empty
          --expected @expected.csv --actual @none.csv            | none.csv does not exist
          --expected @expected.csv --actual @empty.csv --data @  | --data is for a database
          --expected @expected.csv --actual @empty.csv --batches 2 | expected.csv has 1; leave it
          --expected @expected.csv --actual @empty.csv --only 21 | "21" is not a BI query
          --data @                                               | or --params DIR
          --data @ --params @                                    | compared with itself
          --data @ --expected @expected.csv --out @expected.csv  | named twice
          --data @ --expected @expected.csv --out @none/out.csv  | its folder does not exist
          """)
  void aMistakeGetsOneMessage(String arguments, String message) {
    assertThat(run(arguments).expect(2).err()).startsWith("snbkit: ").contains(message);
  }

  @Test
  void theGroupAloneListsItsCommands() {
    assertThat(Run.of("bi").expect(2).err()).contains("Usage: snbkit bi", "validate");
  }

  @Slow
  @Test
  void aProjectIsJudgedByTheReferenceAndItsAnswersServeAsExpectedOnes() throws IOException {
    BiGenerator.write(folder.resolve("data"), BiGenerator.DEFAULT_SEED);
    Path queries = Files.createDirectories(folder.resolve("project/queries/bi"));
    Files.writeString(
        folder.resolve("project/snbkit.properties"),
        "url=jdbc:duckdb:snb.duckdb\nextendsPack=true\ndates=timestamps\n");
    String data = "--data @data --params @data/parameters --executions 2 --json @result.json";

    assertThat(run(data + " --target @project --out @out.csv").expect(3).out())
        .contains("INCONCLUSIVE: 56 checked", "compared with themselves");
    assertThat(json().path("againstReference").asBoolean()).isTrue();
    assertThat(json().path("selfCompared")).hasSize(28);
    assertThat(run(data + " --expected @out.csv").expect(0).out())
        .contains("PASS: 56 checked", "row counts were not compared");

    // No read looks at a forum's tags, so only the counts can show this mistake.
    String pack = "bi/src/main/resources/io/snbkit/bi/packs/duckdb/queries/bi/delete.sql";
    Files.writeString(
        queries.resolve("delete.sql"),
        Files.readString(TestPaths.inCheckout(pack)).replaceFirst("DELETE FROM forum_tag .*", ""));
    assertThat(run(data + " --expected @out.csv --target @project").expect(1).out())
        .contains("0 mismatches", "first wrong after 2012-11-29", "Forum that goes takes its tags");
    assertThat(json().at("/wrongCounts/counts/0/name").asText()).isEqualTo("forumTags");
  }
}
