package io.snbkit.bi.data;

import static io.snbkit.bi.data.SmallData.write;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.dataset.Progress;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartsTest {
  private static final List<Field> COLUMNS = BiTable.FORUM.columns();
  private static final String HEADER = "creationDate|id|title|ModeratorPersonId\n";
  private static final String ROWS = "@|1|\"é \\\"a\\\" | b\\\\\nc\"|7\n@|2|d\\e|\n";

  @TempDir Path folder;
  private final PartStaging staging = new PartStaging();

  @AfterEach
  void close() {
    staging.close();
  }

  private PartFiles files(Path parts) {
    return staging.files(parts, COLUMNS, Part.WHOLE, "Forum", Progress.NONE).orElseThrow();
  }

  /** Spells the rows of a file as Datagen would have. */
  private static String rows(Path file) {
    StringBuilder text = new StringBuilder();
    Part.scan(file, COLUMNS, Part.WHOLE).read(row -> text.append(PartValues.line(COLUMNS, row)));
    return text.toString().replace(SmallData.DATE, "@");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ROWS,
        HEADER + ROWS,
        "CREATIONDATE|Id|title|moderatorPersonId\n" + ROWS,
        "\"@\"|\"1\"|\"é \\\"a\\\" | b\\\\\nc\"|\"7\"\n\"@\"|\"2\"|\"d\\\\e\"|\"\"\n"
      })
  void datagensFormsAreGivenWhereTheyLie(String text) throws IOException {
    Path plain = write(folder.resolve("part-0.csv"), text);
    Path gzipped = write(folder.resolve("part-1.csv.gz"), text);
    boolean header = Character.isLetter(text.charAt(0));
    write(folder.resolve("part-2.csv"), header ? HEADER : "");
    write(folder.resolve("part-3.csv"), "");
    write(folder.resolve("_SUCCESS"), "");
    write(folder.resolve(".part-0.csv.crc"), "crc");

    assertThat(files(folder)).isEqualTo(new PartFiles(folder, List.of(plain, gzipped), header));
    assertThat(rows(gzipped)).isEqualTo(ROWS);
  }

  static Stream<String> otherForms() {
    String doubled = "@|1|\"é \"\"a\"\" | b\\\nc\"|7\n@|2|d\\e|\n";
    String commas = "@,1,\"é \"\"a\"\" | b\\\nc\",7\n@,2,d\\e,\n";
    return Stream.of(
        "\uFEFF" + HEADER + ROWS,
        HEADER + ROWS.replace("@", "1354158245678"),
        ROWS.replace("@", "2012-11-29 04:04:05.678+01"),
        HEADER + ROWS.replace("7\n", "7\r\n\r\n"),
        HEADER + ROWS.replace("|7", "|7.0").replace("e|", "e|\\N"),
        "id|creationDate|title|ModeratorPersonId\n" + ROWS.replaceAll("@\\|(.)", "$1|@"),
        commas.replace("\"\"a\"\"", "\\\"a\\\"").replace("b\\", "b\\\\"),
        "\"@\"|\"1\"|\"é \\\"a\\\" | b\\\\\nc\"|\"7\"\n\"@\"|\"2\"|\"d\\\\e\"|\"\"",
        doubled,
        HEADER + doubled.replace("@|2", HEADER + "|||\n@|2"),
        commas,
        "Forums,,,\n\n" + commas,
        "Forums\n\n" + HEADER.replace('|', ',') + commas,
        "note|" + HEADER + doubled.replace("@", "x|@"));
  }

  @ParameterizedTest
  @MethodSource("otherForms")
  void anyOtherFormIsRewritten(String text) throws IOException {
    Path part = write(folder.resolve("part-0.csv"), text);
    assertThat(rows(part)).isEqualTo(ROWS);

    PartFiles files = files(folder);
    assertThat(files.header()).isTrue();
    assertThat(TextFiles.read(files.files().get(0)))
        .isEqualTo(HEADER + ROWS.replace("@", SmallData.DATE));
    staging.close();
    assertThat(files.folder()).doesNotExist();
    assertThat(part).exists();
  }

  @Test
  void partsOfSeveralFormsEndInOneAndEachCountsOnce() throws IOException {
    write(folder.resolve("part-0.csv"), ROWS);
    write(folder.resolve("part-0.csv.gz"), ROWS);
    write(folder.resolve("part-0.csv.bak"), ROWS);
    write(folder.resolve("part-1.csv"), HEADER + ROWS);
    write(folder.resolve("part-2.csv.zst"), ROWS);
    write(folder.resolve("part-3.csv"), HEADER);

    PartFiles files = files(folder);
    assertThat(files.header()).isFalse();
    assertThat(BiFolders.visible(files.folder())).hasSize(3).isEqualTo(files.files());
    assertThat(files.files().stream().map(TextFiles::read))
        .containsOnly(ROWS.replace("@", SmallData.DATE));
  }

  @Test
  void aLastRowWithoutALineBreakKeepsItsEscapedQuotes() throws IOException {
    Path part = write(folder.resolve("part-0.csv"), "@|1|\"\\\"a\\\" b\"|\"7\"");
    assertThat(rows(part)).isEqualTo("@|1|\"\\\"a\\\" b\"|7\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "batch_id=2013-01-01"})
  void aLastIdIsWholeIfTheOtherTablesLackTheLineBreakToo(String day) throws IOException {
    Path part = Files.createDirectories(folder.resolve("Forum").resolve(day)).resolve("part-0.csv");
    Path other = Files.createDirectories(folder.resolve("Post").resolve(day)).resolve("part-0.csv");
    write(part, ROWS + "@|3|a|7");
    write(other, "@|1");
    assertThat(rows(part)).isEqualTo(ROWS + "@|3|a|7\n");

    write(other, "@|1\n");
    assertThatThrownBy(() -> rows(part))
        .hasMessageContainingAll("line 4", "ModeratorPersonId is \"7\"", "add a line break");
  }

  @Test
  void aQuoteInABareValueIsPutInQuotes() throws IOException {
    write(folder.resolve("part-0.csv"), "@|1| \"a\"|7\n");
    assertThat(TextFiles.read(files(folder).files().get(0))).endsWith("|\" \\\"a\\\"\"|7\n");
  }

  @Test
  void aDatabasesWordForNullIsNoContentOfAPhoto() throws IOException {
    Path part = write(folder.resolve("part-0.csv"), "@|1|a.jpg|::1|Opera|\\N|\\N|0|7|20|2\n");
    Part scanned = Part.scan(part, BiTable.POST.columns(), Part.WHOLE);
    StringBuilder text = new StringBuilder();
    scanned.read(row -> text.append(PartValues.line(BiTable.POST.columns(), row)));
    assertThat(scanned.isDatagens()).isFalse();
    assertThat(text).endsWith("|Opera|||0|7|20|2\n");
  }

  @Test
  void aPathThatAnEngineWouldExpandIsGivenByLinks() throws IOException {
    Path plain = Files.createDirectory(folder.resolve("it's a, b"));
    Path pattern = Files.createDirectory(folder.resolve("a[1]{b}"));
    write(plain.resolve("part-0.csv"), ROWS);
    Path part = write(pattern.resolve("part-0.csv.gz"), ROWS);

    assertThat(files(plain).folder()).isEqualTo(plain);
    Path link = files(pattern).files().get(0);
    assertThat(link.toString()).endsWith(".csv.gz").doesNotContain("[");
    assertThat(link).hasSameBinaryContentAs(part);
  }

  @Test
  void ofALargeStepOnlyEachStartIsRead() throws IOException {
    write(folder.resolve("part-0.csv"), ROWS.repeat(100) + "damaged\n");
    assertThat(staging.files(folder, COLUMNS, 1000, "Forum", Progress.NONE)).isPresent();
    assertThatThrownBy(() -> files(folder)).hasMessageContaining("line 301");
  }

  @Test
  void partsWithoutRowsAreNoFiles() throws IOException {
    write(folder.resolve("part-0.csv"), HEADER);
    write(folder.resolve("part-1.csv.gz"), "");
    assertThat(staging.files(folder, COLUMNS, Part.WHOLE, "Forum", Progress.NONE)).isEmpty();
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        Arguments.of(HEADER + "@|1|a|7\n@|2|b\n", "line 3: found 3 fields where 4 belong"),
        Arguments.of("@|1|a\n@|2|b\n", "line 1: found 3 fields where 4 belong"),
        Arguments.of("@|1\n@|2|b|7\n", "line 1: found 2 fields where 4 belong"),
        Arguments.of(HEADER + "@|1|a|7", "line 2: the file ends without a line break"),
        Arguments.of(HEADER + ROWS + "@|3|\"a", "line 5: the file ends within this row"),
        Arguments.of(HEADER + ROWS + "@|3|\"a\"b|7\n", "line 5: cannot split the row"),
        Arguments.of(HEADER + ROWS + "@|x|a|7\n", "line 5: id is \"x\""),
        Arguments.of(HEADER + "@||a|7\n", "line 2: id is \"\""),
        Arguments.of(HEADER + "@|9223372036854775808|a|7\n", "line 2: id is"),
        Arguments.of("2012-02-30T03:04:05.678+00:00|1|a|7\n", "line 1: creationDate is"),
        Arguments.of("creationDate|id|title\n@|1|a\n", "has no column 'ModeratorPersonId'"),
        Arguments.of("explicitlyDeleted|" + HEADER + "true|@|1|a|7\n", "raw or Interactive mode"),
        Arguments.of("version https://git-lfs.github.com/spec/v1\n", "Git LFS pointer"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultNamesItsFileAndLine(String text, String words) throws IOException {
    write(folder.resolve("part-0.csv"), text);
    assertThatThrownBy(() -> files(folder))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("part-0.csv", words);
  }

  @Test
  void anotherEncodingOrLayoutIsRefused() throws IOException {
    Path part = folder.resolve("part-0.csv");
    Files.writeString(part, HEADER + SmallData.DATE + "|1|é|7\n", ISO_8859_1);
    assertThatThrownBy(() -> files(folder)).hasMessageContaining("line 2: this is not UTF-8");

    write(part, HEADER + "@|1|a|7\n");
    List<Field> projected = BiTable.FORUM.columns(BiLayout.PROJECTED);
    assertThatThrownBy(() -> Part.scan(part, projected, Part.WHOLE).read(row -> {}))
        .hasMessageContaining("is of the merged layout");
  }

  @Test
  void theProjectedHeaderOfInterestsIsDatagensOwn() throws IOException {
    Path part = write(folder.resolve("part-0.csv"), "creationDate|personId|interestId\n@|1|2\n");
    assertThat(Part.scan(part, BiTable.PERSON_HAS_INTEREST_TAG.columns(), Part.WHOLE).isDatagens())
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {ROWS, "Forums\n" + HEADER + "@|1|a|7\n"})
  void aDatabasesFailureIsNotBlamedOnTheFile(String text) throws IOException {
    Part part = Part.scan(write(folder.resolve("part-0.csv"), text), COLUMNS, Part.WHOLE);
    InvalidArgumentException failure = new InvalidArgumentException("the disk is full");
    assertThatThrownBy(
            () ->
                part.read(
                    row -> {
                      throw failure;
                    }))
        .isSameAs(failure);
  }
}
