package io.snbkit.bi.validation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.validation.AnswerDifference.Kind;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultsComparisonTest {
  private static final String ANSWERS =
      """
      1|1|{"datetime": "2012-09-26T00:00:00.000+00:00"}|[{"year": 2012, "isComment": false, "lengthCategory": 0, "messageCount": 2, "averageMessageLength": 10.5, "sumMessageLength": 21, "percentageOfMessages": 0.25}]
      3|3|{"tagClass": "A", "country": "B"}|[{"forum.id": 9007199254740993, "forum.title": "Wall|Zoë", "forum.creationDate": "2010-04-05T11:06:23.631+00:00", "person.id": 35184372088832, "messageCount": 3}]
      6|6|{"tag": "X"}|[{"person1.id": 1, "authorityScore": 9}, {"person1.id": 2, "authorityScore": 8}]
      6|6|{"tag": "Y"}|[]
      15|15a|{"person1Id": "1", "person2Id": "2", "startDate": "2011-02-13", "endDate": "2012-11-01"}|[{"weight": 1000000.5}]
      19|19a|{"city1Id": "4", "city2Id": "4"}|[{"person1.id": 5, "person2.id": 6, "totalWeight": 39.0}]
      20|20b|{"company": "C", "person2Id": "7"}|[{"person1.id": 8, "totalWeight": 41}]
      """;

  @TempDir Path folder;

  private BiValidation compare(String expected, String actual, LineSelection selection)
      throws IOException {
    return compare(expected, actual, selection, OptionalInt.empty());
  }

  private BiValidation compare(
      String expected, String actual, LineSelection selection, OptionalInt batches)
      throws IOException {
    return ResultsComparison.of(
        Files.writeString(folder.resolve("expected.csv"), expected),
        Files.writeString(folder.resolve("actual.csv"), actual),
        selection,
        batches,
        mismatch -> {});
  }

  private BiValidation compare(String expected, String actual) throws IOException {
    return compare(expected, actual, LineSelection.ALL);
  }

  private static String changed(String old, String replacement) {
    assertThat(ANSWERS).contains(old);
    return ANSWERS.replace(old, replacement);
  }

  private static String summary(BiValidation result) {
    return new BiValidationReport(result, null).check().summary();
  }

  @Test
  void aPassSaysWhatItHasCovered() throws IOException {
    assertThat(summary(compare(ANSWERS, ANSWERS)))
        .startsWith("PASS: 7 checked, 0 mismatches, 6 of 28 variants")
        .contains("neither file has a line of BI2a, BI2b, BI4", "row counts were not compared");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          "messageCount": 3              ~ "messageCount":3.0
          9007199254740993               ~ 9.007199254740993e15
          10.5                           ~ 10.500009
          1000000.5                      ~ 1000000.5009
          39.0                           ~ 39
          Wall|Zoë                       ~ Wall\\u007cZo\\u00eb
          2010-04-05T11:06:23.631+00:00  ~ 2010-04-05 13:06:23.631000+02
          2012-09-26T00:00:00.000+00:00  ~ 2012-09-26T00:00Z
          "tagClass": "A", "country": "B" ~ "country":"B","tagClass":"A"
          "person1.id": 1, "authorityScore": 9 ~ "authorityScore": 9, "person1.id": 1
          15a                            ~ 15A
          """)
  void anotherSpellingPasses(String old, String replacement) throws IOException {
    assertThat(compare(ANSWERS, changed(old, replacement)).verdict()).isEqualTo(Verdict.PASS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          9007199254740993  ~ 9007199254740992 ~ wrong value: row 1, field forum.id: expected 9007199254740993, actual 9007199254740992
          35184372088832    ~ 35184372088999   ~ line 2: BI3 tagClass="A" country="B"
          35184372088832    ~ "35184372088832" ~ actual "35184372088832"
          "messageCount": 3 ~ "messageCount": 3.4 ~ expected 3, actual 3.4
          10.5              ~ 10.50002         ~ field averageMessageLength
          1000000.5         ~ 1000000.502      ~ field weight
          10.5              ~ NaN              ~ actual NaN
          10.5              ~ Infinity         ~ actual Infinity
          10.5              ~ null             ~ actual null
          10.5              ~ "10.5"           ~ actual "10.5"
          false             ~ 0                ~ expected false, actual 0
          Zoë               ~ zoë              ~ field forum.title
          23.631            ~ 23.632           ~ actual 2010-04-05T11:06:23.632+00:00
          23.631            ~ 23.6314          ~ field forum.creationDate
          , "messageCount": 3 ~ ''             ~ missing key: row 1, field messageCount
          "messageCount": 3 ~ "messageCount": 3, "a": null ~ extra key: row 1, field a
          {"person1.id": 1, "authorityScore": 9}, ~ '' ~ missing row: row 1, field person1.id
          , {"person1.id": 2, "authorityScore": 8} ~ '' ~ missing row: row 2
          []                ~ [{"person1.id": 1, "authorityScore": 9}] ~ extra row: row 1
          1, "authorityScore": 9}, {"person1.id": 2, "authorityScore": 8 ~ 2, "authorityScore": 8}, {"person1.id": 1, "authorityScore": 9 ~ wrong order: row 1
          "Y"               ~ "Z"              ~ has tag="Z" instead
          2, "averageMessageLength": 10.5 ~ 3, "averageMessageLength": 7.0 ~ known difference bi1-photos
          6, "totalWeight": 39.0 ~ 5, "totalWeight": 0.0 ~ known difference bi19-one-city
          8, "totalWeight": 41 ~ 7, "totalWeight": 0 ~ known difference bi20-own-employee
          {"person1.id": 8, "totalWeight": 41} ~ '' ~ known difference bi20-costly-path
          """)
  void oneChangeIsOneMismatch(String old, String replacement, String message) throws IOException {
    BiValidation result = compare(ANSWERS, changed(old, replacement));

    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.checked()).isEqualTo(7);
    assertThat(result.mismatches()).singleElement().asString().contains(message);
    assertThat(result.mismatches().get(0).known() != null).isEqualTo(message.startsWith("known"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"NaN", "null"})
  void aFloatThatIsNoNumberDoesNotEvenMatchItself(String value) throws IOException {
    assertThat(compare(changed("10.5", value), changed("10.5", value)).mismatched()).isOne();
  }

  @Test
  void aFileThatIsCutAnywhereFails() throws IOException {
    Path expected = Files.writeString(folder.resolve("expected.csv"), ANSWERS);
    String bytes = Files.readString(expected, ISO_8859_1);
    List<Integer> lengths = new ArrayList<>(List.of(bytes.indexOf('Ã') + 1, bytes.length() - 2));
    for (int length = 0; length < bytes.length() - 1; length += 13) {
      lengths.add(length);
    }
    lengths.add(bytes.lastIndexOf("20|20b"));
    for (int length : lengths) {
      Path cut =
          Files.writeString(folder.resolve("cut" + length), bytes.substring(0, length), ISO_8859_1);
      BiValidation result =
          ResultsComparison.of(expected, cut, LineSelection.ALL, OptionalInt.empty(), one -> {});
      assertThat(result.verdict()).as("%s bytes", length).isEqualTo(Verdict.FAIL);
      assertThat(result.mismatched()).isPositive();
      assertThat(result.checked()).isEqualTo(7);
    }
  }

  @Test
  void aMissingOrExtraLineSpoilsNoOtherEvenAmongBatches() throws IOException {
    String batches = ANSWERS + changed("Score\": 9", "Score\": 10") + changed(": 9}", ": 11}");
    List<String> lines = batches.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      List<String> fewer = new ArrayList<>(lines);
      fewer.remove(i);
      assertThat(compare(batches, String.join("\n", fewer)).mismatches())
          .map(mismatch -> mismatch.difference().kind())
          .containsExactly(Kind.MISSING_LINE);
      assertThat(compare(String.join("\n", fewer), batches).mismatches())
          .map(mismatch -> mismatch.difference().kind())
          .containsExactly(Kind.EXTRA_LINE);
    }
  }

  @Test
  void theLaterBatchesOfARunFailUnlessTheyAreLeftOut() throws IOException {
    String later = changed("Score\": 9", "Score\": 10");
    OptionalInt first = OptionalInt.of(1);

    assertThat(summary(compare(ANSWERS, ANSWERS + later)))
        .startsWith("FAIL: 14 checked, 7 mismatches")
        .contains("--batches 1 leaves out");
    assertThat(summary(compare(ANSWERS, ANSWERS + later, LineSelection.ALL, first)))
        .startsWith("PASS: 7 checked")
        .contains("only the first 1 of 2 blocks");
    assertThat(compare(ANSWERS, later + ANSWERS, LineSelection.ALL, first).mismatched()).isOne();
  }

  @Test
  void theOrderOfABatchsLinesDoesNotCount() throws IOException {
    List<String> lines = ANSWERS.lines().collect(Collectors.toCollection(ArrayList::new));
    Collections.reverse(lines);
    assertThat(compare(ANSWERS, String.join("\n", lines)).verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void aStrayLineFailsAlthoughEveryAnswerIsRight() throws IOException {
    assertThat(summary(compare(ANSWERS, ANSWERS + "Killed\n")))
        .startsWith("FAIL: 8 checked, 1 mismatch,")
        .contains("actual.csv, line 8: ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n\n", "Not found\n", "6|6|{\"tag\": \"X\"}|[{\"person1.id\": 1"})
  void anEmptyOrDamagedExpectedFileIsRefused(String text) {
    assertThatThrownBy(() -> compare(text, text))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("expected.csv");
  }

  @Test
  void aSelectionIsNamedAndNeedsALineOfEachVariant() throws IOException {
    String wrong = changed("[]", "[{\"person1.id\": 1, \"authorityScore\": 9}]");
    LineSelection first =
        new LineSelection(LineSelection.variantsNamed(List.of("bi6", "Q15A")), OptionalInt.of(1));
    assertThat(summary(compare(ANSWERS, wrong, first)))
        .startsWith("PASS: 2 checked")
        .contains("only BI6, BI15a", "only the first 1 ");

    LineSelection both =
        new LineSelection(LineSelection.variantsNamed(List.of("15")), OptionalInt.empty());
    assertThat(both.variants()).containsExactly(Variant.BI15A, Variant.BI15B);
    assertThat(compare(ANSWERS, ANSWERS, both).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void onlyTheFirstFewMismatchesOfAKindArePrinted() throws IOException {
    List<String> printed = new ArrayList<>();
    BiMismatchPrinter printer = new BiMismatchPrinter(printed::add);
    compare(ANSWERS, "").mismatches().forEach(printer);
    printer.finish();
    assertThat(printed).hasSize(5).contains("... and 4 more; --json FILE lists them all");
  }
}
