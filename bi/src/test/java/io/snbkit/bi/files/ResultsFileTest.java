package io.snbkit.bi.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.Answer;
import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.files.Folders;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ResultsFileTest {
  private static final String PARAMETERS =
      "{\"startDate\": \"2012-01-30\", \"lengthThreshold\": \"160\", \"languages\": \"ar;de\"}";
  private static final String ROWS = "[{\"messageCount\": 0, \"personCount\": 315}]";
  private static final String LINE = "12|12|" + PARAMETERS + "|" + ROWS;

  @TempDir Path folder;

  private List<Answer> read(String text) throws IOException {
    return ResultsFile.read(Files.writeString(folder.resolve("results.csv"), text));
  }

  @Test
  void aLineHasPythonsSeparatorsAndEscapes() {
    Read read = new Read(Variant.BI3, List.of("Ōno", "a|b"));
    List<@Nullable Object> row =
        List.of((1L << 53) + 1, "\"\\\n\u007f😀", Instant.ofEpochSecond(1), 2L, 3L);

    assertThat(ResultsFile.line(new Answer(read, List.of(row))))
        .isEqualTo(
            "3|3|{\"tagClass\": \"\\u014cno\", \"country\": \"a\\u007cb\"}|[{\"forum.id\":"
                + " 9007199254740993, \"forum.title\": \"\\\"\\\\\\n\\u007f\\ud83d\\ude00\","
                + " \"forum.creationDate\": \"1970-01-01T00:00:01.000+00:00\", \"person.id\": 2,"
                + " \"messageCount\": 3}]");
  }

  @ParameterizedTest
  @CsvSource({
    "-1, -1.0",
    "0, 0.0",
    "100, 100.0",
    "0.0001, 0.0001",
    "0.00001234, 1.234e-05",
    "12345678.5, 12345678.5",
    "1e15, 1000000000000000.0",
    "1e16, 1e+16",
    "2e23, 2e+23",
    "-1.5e-100, -1.5e-100",
    "NaN, NaN"
  })
  void aFloatIsSpeltAsByPython(double value, String text) {
    StringBuilder json = new StringBuilder();
    PythonJson.append(json, value);
    assertThat(json).hasToString(text);
  }

  private static String quoted(String cell) {
    return '"' + cell.replace("\"", "\"\"") + '"';
  }

  static Stream<String> otherForms() {
    return Stream.of(
        "\uFEFF" + LINE + "\r\n",
        "Our answers\n\nnumber|variant|parameters|rows\n" + LINE + "\n|||\n",
        "12 | 12 | " + PARAMETERS.replace(": ", ":") + " | " + ROWS + " |",
        "12\t12\t" + PARAMETERS + "\t" + ROWS,
        "12,12," + quoted(PARAMETERS) + "," + quoted(ROWS),
        "\"12\";\"12\";" + quoted(PARAMETERS) + ";" + quoted(ROWS),
        quoted(LINE),
        "12|12|{\"languages\": [\"ar\", \"de\"], \"lengthThreshold\": 160, \"startDate\":"
            + " \"2012-01-30T00:00:00Z\"}|[{\"personCount\": 3.15e2, \"messageCount\": 0.0}]");
  }

  @ParameterizedTest
  @MethodSource("otherForms")
  void anotherFormGivesTheSameAnswer(String text) throws IOException {
    assertThat(read(text)).map(ResultsFile::line).containsExactly(LINE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '~',
      textBlock =
          """
          12|12|          ~ 12|11|            ~ a line must be a query's number
          315}]           ~ 31                ~ cut off
          315}]           ~ 315}] x           ~ line 2
          315             ~ 3.4               ~ row 1 has "personCount": 3.4
          315             ~ 315, "a": 1       ~ row 1 has "a": 1
          "personCount"   ~ "messageCount"    ~ Duplicate field
          , "personCount": 315 ~ ''           ~ row 1 lacks the key "personCount"
          "languages"     ~ "language"        ~ BI12 has the parameters
          2012-01-30      ~ 01/30/2012        ~ the year first
          """)
  void aDamagedLineIsRefusedWithItsNumber(String old, String replacement, String message) {
    assertThatThrownBy(() -> read(LINE + "\n" + LINE.replace(old, replacement)))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("results.csv, line 2: ", message);
  }

  @Test
  void aValidationFileOfInteractiveNamesItsCommand() {
    assertThatThrownBy(() -> read("{\"personIdSQ1\":933}|{\"firstName\":\"Ali\"}\n"))
        .hasMessageContaining("snbkit validate");
  }

  @Property(seed = "1", tries = 60)
  void anAnswerIsReadAsItWasWritten(@ForAll("answers") Answer answer) {
    assertThat(new ResultLineParser(true).answer(ResultsFile.line(answer))).isEqualTo(answer);
  }

  @Provide
  Arbitrary<Answer> answers() {
    return Arbitraries.of(Variant.class)
        .flatMap(
            variant ->
                Combinators.combine(
                        values(variant.query().parameters(), true),
                        values(variant.query().columns(), false).list().ofMaxSize(3))
                    .as((values, rows) -> new Answer(new Read(variant, values), rows)));
  }

  private static Arbitrary<List<Object>> values(List<Field> fields, boolean ofParameters) {
    List<Arbitrary<Object>> values = new ArrayList<>();
    for (Field field : fields) {
      Arbitrary<?> value =
          switch (field.type()) {
            case ID -> Arbitraries.longs();
            case INT -> ofParameters ? Arbitraries.integers() : Arbitraries.longs();
            case FLOAT -> Arbitraries.randomValue(random -> Math.exp(40 * random.nextGaussian()));
            case BOOL -> Arbitraries.of(true, false);
            case STRING -> Arbitraries.strings().withChars("|\"\\{}[],;\t\n aŌ").ofMaxLength(9);
            case STRING_LIST -> Arbitraries.of("ar", "de", "zh").list().ofMaxSize(3);
            case DATE ->
                Arbitraries.longs().between(0, 20_000).map(d -> Instant.ofEpochSecond(d * 86_400));
            case DATETIME -> Arbitraries.longs().between(0, 1L << 41).map(Instant::ofEpochMilli);
          };
      values.add(value.asGeneric());
    }
    return Combinators.combine(values).as(List::copyOf);
  }

  @Slow
  @Test
  void everyLineOfLdbcsOwnWriterIsReproduced() throws IOException {
    List<Path> files =
        Folders.children(TestPaths.inTestData("bi-tiny").resolve("expected")).stream()
            .filter(file -> Folders.name(file).startsWith("results"))
            .toList();
    assertThat(files).isNotEmpty();
    for (Path file : files) {
      assertThat(ResultsFile.read(file).stream().map(ResultsFile::line).toList())
          .isEqualTo(Files.readAllLines(file));
    }
  }
}
