package io.snbkit.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatasetTest {
  private static final String POSTS = "social_network/dynamic/post_0_0.csv";
  private static final String KNOWS = "social_network/dynamic/person_knows_person_0_0.csv";
  private static final String TAGS = "social_network/static/tag_0_0.csv";
  private static final String STREAM = "social_network/updateStream_0_0_forum.csv";
  private static final String IC3 = "substitution_parameters/interactive_3_param.txt";

  @TempDir Path data;
  private List<String> clean;

  @BeforeEach
  void generate() {
    new Generator(12, 5, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
    clean = Contents.of(data);
  }

  private void edit(String file, UnaryOperator<String> change) throws IOException {
    Files.writeString(data.resolve(file), change.apply(Files.readString(data.resolve(file))));
  }

  private static UnaryOperator<String> eachRow(Function<List<String>, String> change) {
    return text ->
        text.lines()
            .map(line -> change.apply(new ArrayList<>(List.of(line.split("\\|", -1)))))
            .collect(Collectors.joining("\n", "", "\n"));
  }

  private static UnaryOperator<String> spreadsheet(String separator, boolean quoteAll) {
    return eachRow(
        row ->
            row.stream()
                .map(field -> quoteAll || field.contains(separator) ? '"' + field + '"' : field)
                .collect(Collectors.joining(separator)));
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void everyLayoutIsRecognisedAndHoldsTheSameGraph(Layout layout) {
    for (DateStyle dates : DateStyle.values()) {
      Path other = data.resolve(dates.name());
      new Generator(12, 5, layout, dates).write(other, Progress.NONE);
      assertThat(Dataset.open(other).layout()).isEqualTo(layout);
      assertThat(Contents.of(other.resolve("social_network"))).isEqualTo(clean);
    }
  }

  static Stream<Arguments> forms() {
    Map<String, UnaryOperator<String>> forms =
        Map.of(
            "Windows", text -> "\uFEFF" + text.replace("\n", "\r\n"),
            "empty rows", text -> "\n" + text.replace("\n", "\n \n|||\n"),
            "a title", text -> "Export of 2024-01-15, \"draft\n\n" + text,
            "padding", text -> text.replace("\n", "||\n").stripTrailing(),
            "commas", spreadsheet(",", false),
            "semicolons", spreadsheet(";", false),
            "tabs", spreadsheet("\t", false),
            "quotes", spreadsheet("|", true),
            "other dates", text -> text.replaceAll("T(..:..:..\\....)\\+0000", " $1Z"));
    return new TreeMap<>(forms)
        .entrySet().stream().map(form -> Arguments.of(form.getKey(), form.getValue()));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("forms")
  void aFileAsPeopleSaveItGivesTheSameResult(String name, UnaryOperator<String> form)
      throws IOException {
    for (String file :
        List.of(POSTS, KNOWS, STREAM, IC3, "social_network/dynamic/person_0_0.csv")) {
      edit(file, form);
    }
    assertThat(Contents.of(data)).isEqualTo(clean);
  }

  @Test
  void columnsAreFoundInAnyOrderAndCase() throws IOException {
    for (String file : List.of(POSTS, IC3)) {
      edit(
          file,
          text ->
              text.lines().findFirst().orElseThrow().toUpperCase(Locale.ROOT)
                  + text.substring(text.indexOf('\n')));
      edit(
          file,
          eachRow(
              row -> {
                Collections.reverse(row);
                return String.join("|", row);
              }));
    }
    assertThat(Contents.of(data)).isEqualTo(clean);
  }

  @Test
  void aRepeatedColumnThatPandasHasRenamedKeepsItsMeaning() throws IOException {
    edit(KNOWS, text -> text.replaceFirst("id\\|creationDate", "id.1|creationDate"));
    edit(KNOWS, eachRow(row -> String.join(",", row.get(1), row.get(2), row.get(0))));
    assertThat(Contents.of(data)).isEqualTo(clean);
  }

  @Test
  void parametersWithAnOlderHeaderAreTakenByPosition() throws IOException {
    edit(IC3, text -> text.replaceFirst(".*", "Person|Date0|Duration|Country1|Country2"));
    assertThat(Contents.of(data)).isEqualTo(clean);
  }

  @Test
  void partsAndStreamsAreMerged() throws IOException {
    for (String file : List.of(POSTS, STREAM)) {
      List<String> lines = Files.readAllLines(data.resolve(file));
      for (int part = 0; part < 3; part++) {
        int wanted = part;
        Files.write(
            data.resolve(file.replace("_0_0", "_" + part * 5 + "_0")),
            IntStream.range(0, lines.size())
                .filter(i -> i % 3 == wanted || (i == 0 && file.equals(POSTS)))
                .mapToObj(lines::get)
                .toList());
      }
      Files.writeString(data.resolve(file.replace("_0_0", "_0_1")), "");
    }
    assertThat(Contents.of(data)).isEqualTo(clean);
  }

  @Test
  void quotesAndSpacesInDatagensFilesAreText() throws IOException {
    edit(POSTS, text -> text + "1||0|||en|\"Half\" a \"quote |3\n");
    assertThat(Contents.of(data))
        .anyMatch(element -> element.contains("content=\"Half\" a \"quote , "));
  }

  @ParameterizedTest
  @CsvSource({
    POSTS + ", 1||0|||en|%s|3",
    STREAM + ", 1453112975640|0|4|1|%s|1|7|",
    IC3 + ", 1|0|1|%s|Peru"
  })
  void whatASpreadsheetMayHaveQuotedAmongBarsIsTextOnlyBesideAQuoteThatItWouldNotLeave(
      String file, String row) throws IOException {
    String doubtful = "\"say \"\"hi\"\"\"";
    edit(file, text -> text + row.formatted(doubtful) + "\n");
    int line = Files.readAllLines(data.resolve(file)).size();
    assertThatThrownBy(() -> Contents.of(data))
        .hasMessageContainingAll(file + ", line " + line + ": ", "with every field quoted");
    edit(file, text -> text + row.formatted("a 5\" disk") + "\n");
    assertThat(Contents.of(data)).anyMatch(element -> element.contains("=" + doubtful + ", "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Scale factor,1,,,,,,", "0,1,2,3,4,5,6,7", "20240115 export"})
  void aTitleWithNumbersIsNoUpdate(String title) throws IOException {
    edit(STREAM, text -> title + "\n" + spreadsheet(",", false).apply(text));
    assertThat(Contents.of(data)).isEqualTo(clean);
  }

  @Test
  void parametersOfOtherNamesAreReadByPositionWithAnySeparator() throws IOException {
    edit(IC3, text -> text.replaceFirst(".*", "Person|Date0|Duration|Country1|Country2"));
    edit(IC3, text -> "A title\n" + spreadsheet(";", false).apply(text));
    assertThat(Contents.of(data)).isEqualTo(clean);
  }

  @ParameterizedTest
  @ValueSource(strings = {"static", "dynamic"})
  void halfOfANetworkStandsForTheWhole(String half) {
    assertThat(Contents.of(data.resolve("social_network").resolve(half))).isEqualTo(clean);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          1|2                       # found 2 fields where 3 belong
          1|2|3|4                   # found 4 fields where 3 belong
          x|2|3                     # Person.id is "x"; give a whole number
          1.09951E+13|2|3           # a spreadsheet has rounded it
          1|2|01/02/2012            # a date with the year first
          1|2|20120102              # may be seconds, a year or a day
          1|2|2012-02-30T10:00:00.000+0000 # the calendar has no such date
          """)
  void aBadRowNamesItsFileLineAndCause(String row, String cause) throws IOException {
    edit(KNOWS, text -> "A title\n" + text.replaceFirst("\n", "\n\n" + row + "\n"));
    assertThatThrownBy(() -> Contents.of(data))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("person_knows_person_0_0.csv, line 4: ", cause);
  }

  @ParameterizedTest
  @CsvSource({
    "1353112975640|0|9|1|2|3, must be 1 to 8",
    "1353112975640|0|2|1, found 4 fields where 6",
    "13531129, found 1 fields",
    "1.35311E+12|0|2|1|2|3, rounded"
  })
  void aDamagedFirstUpdateIsNeverTakenForATitle(String row, String cause) throws IOException {
    edit(STREAM, text -> row + "\n" + text);
    assertThatThrownBy(() -> Contents.of(data))
        .hasMessageContainingAll("forum.csv, line 1: ", cause);
  }

  @Test
  void aWrongColumnIsNamed() throws IOException {
    edit(POSTS, text -> text.replaceFirst("content", "text"));
    assertThatThrownBy(() -> Contents.of(data))
        .hasMessageContainingAll("post_0_0.csv, line 1: ", "no column 'content'");
  }

  @Test
  void aMissingFileIsNamed() throws IOException {
    Files.delete(data.resolve(KNOWS));
    assertThatThrownBy(() -> Contents.of(data))
        .hasMessageContaining("person_knows_person_0_0.csv is missing");
  }

  @Test
  void anotherEncodingIsRefusedAndNotMisread() throws IOException {
    Files.writeString(
        data.resolve(POSTS),
        "1||0|||fr|café|4\n",
        StandardCharsets.ISO_8859_1,
        StandardOpenOption.APPEND);
    int line = Files.readAllLines(data.resolve(POSTS), StandardCharsets.ISO_8859_1).size();
    assertThatThrownBy(() -> Contents.of(data))
        .hasMessageContaining("post_0_0.csv, line " + line + ": this is not UTF-8");
  }

  @ParameterizedTest
  @ValueSource(strings = {KNOWS, STREAM})
  void aCompressedPartIsReadOnceAndNeverLeftOut(String file) throws IOException {
    Files.writeString(data.resolve(file + ".gz"), "beside its unpacked twin");
    assertThat(Contents.of(data)).isEqualTo(clean);
    Files.writeString(data.resolve(file.replace("_0_0", "_1_0") + ".gz"), "");
    assertThatThrownBy(() -> Contents.of(data)).hasMessageContaining(".csv.gz is cut off");
  }

  @Test
  void aQuoteThatIsNeverClosedSwallowsNoRows() throws IOException {
    edit(TAGS, spreadsheet(",", false));
    edit(TAGS, text -> text.replaceFirst(",http", ",\"http"));
    assertThatThrownBy(() -> Contents.of(data))
        .hasMessageContainingAll("tag_0_0.csv, line 2: ", "is not closed");
  }

  @Test
  void aStrayQuoteIsNamedByItsLineBelowBlankAndBrokenOnes() throws IOException {
    Files.writeString(
        data.resolve(TAGS), "id,name,url\n\n1,\"a\nb\",u\n\n2,\"a\nb\",u\n3,\"c\"d,u\n");
    assertThatThrownBy(() -> Contents.of(data))
        .hasMessageContainingAll("tag_0_0.csv, line 8: ", "check its quotes");
  }

  @Test
  void quotedTextFarDownAStreamIsNotTakenAsItStands() throws IOException {
    edit(
        STREAM,
        text ->
            "1|0|2|1|2|3\n".repeat(60) + "1|0|7|1|3|\"1.2.3.4\"|\"Opera\"|\"ok\"|2|1|1|1|-1|\n");
    assertThatThrownBy(() -> Contents.of(data))
        .hasMessageContainingAll("forum.csv, line 61: ", "quote every field or none");
  }

  @Test
  void separatorsInTheTextOfAStreamsFirstRowAreText() throws IOException {
    edit(STREAM, text -> "1\t0\t4\t9\t1, 2, 3, 4, 5, 6\t1\t7\t\n");
    assertThat(Contents.of(data)).anyMatch(element -> element.contains("=1, 2, 3, 4, 5, 6, "));
  }

  @Test
  void aSpaceAfterEverySeparatorIsNotText() throws IOException {
    edit(STREAM, text -> text.replace("|", "| "));
    edit(POSTS, text -> text.replace("|", "| "));
    edit(IC3, text -> text.replace("|", ", "));
    assertThat(Contents.of(data)).isEqualTo(clean);
  }
}
