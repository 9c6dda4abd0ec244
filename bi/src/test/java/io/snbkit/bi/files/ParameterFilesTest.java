package io.snbkit.bi.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.Field;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParameterFilesTest {
  private static final Instant DAY = Instant.parse("2012-01-30T00:00:00Z");

  @TempDir Path folder;

  /** Gives each variant three rows, whose numbers are 0, 1 and 2. */
  private static Map<Variant, List<Read>> reads(String text) {
    Map<Variant, List<Read>> reads = new EnumMap<>(Variant.class);
    for (Variant variant : Variant.values()) {
      List<Field> fields = variant.query().parameters();
      reads.put(
          variant,
          IntStream.range(0, 3)
              .mapToObj(
                  row ->
                      new Read(
                          variant, fields.stream().map(field -> value(field, row, text)).toList()))
              .toList());
    }
    return reads;
  }

  private static Object value(Field field, int row, String text) {
    return switch (field.type()) {
      case ID -> Long.MAX_VALUE - row;
      case INT -> row;
      case DATE -> DAY;
      case DATETIME -> DAY.plusMillis(row);
      case STRING_LIST -> List.of("ar", "de");
      default -> text;
    };
  }

  private ParameterFiles with(String name, String text) throws IOException {
    ParameterFiles.write(folder, reads("Jazz"));
    Files.writeString(folder.resolve(name), text);
    return ParameterFiles.read(folder);
  }

  private static void assertRefused(Path given, String words) {
    assertThatThrownBy(() -> ParameterFiles.read(given))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(words);
  }

  @Provide
  Arbitrary<List<String>> texts() {
    return Arbitraries.strings().withChars("\"|,;\\\n :é").ofMaxLength(8).list().ofSize(50);
  }

  /** A try writes 28 files, so there are few tries with many texts each. */
  @Property(seed = "1", tries = 3)
  void anyTextIsReadAsItWasWritten(@ForAll("texts") List<String> texts) {
    Map<Variant, List<Read>> written = new EnumMap<>(Variant.class);
    for (String text : texts) {
      reads("a" + text + "a")
          .forEach(
              (variant, rows) ->
                  written.computeIfAbsent(variant, same -> new ArrayList<>()).addAll(rows));
    }
    try (ScratchFolder scratch = new ScratchFolder()) {
      ParameterFiles.write(scratch.path, written);
      ParameterFiles read = ParameterFiles.read(scratch.path);
      written.forEach((variant, rows) -> assertThat(read.all(variant)).isEqualTo(rows));
    }
  }

  @Test
  void filesInLdbcsFormatAreWrittenBackByteForByte() {
    ParameterFiles read = ParameterFiles.read(TestPaths.inTestData("bi-tiny"));
    for (Variant variant : Variant.values()) {
      ParameterFiles.write(folder, Map.of(variant, read.all(variant)));
    }
    assertThat(read.files())
        .allSatisfy(
            file -> assertThat(folder.resolve(file.getFileName())).hasSameBinaryContentAs(file));
  }

  @Test
  void theCursorCarriesOnAndWraps() {
    ParameterFiles.write(folder, reads("Jazz"));
    assertThat(ParameterFiles.read(folder).ofBatch(Variant.BI17, 1, 4))
        .extracting(read -> read.values().get(1))
        .containsExactly(1, 2, 0, 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "startDate|lengthThreshold|languages\n2012-01-30|160| ar;de \n",
        "LANGUAGES:string[],startdate:date,length_threshold:int\r\nar;de,2012/1/30,160.0\r\n",
        "\uFEFFBI 12\n\n"
            + "startDate:DATE;lengthThreshold:INT;languages:STRING[]\n"
            + "2012-01-30 00:00:00;160;\"ar;de\"\n"
            + ";;\n",
        "lengthThreshold:INT\tlanguages:STRING[]\tstartDate:DATE\n160\tar;de\t1327881600000"
      })
  void aFileMayBeSavedInOtherWays(String text) throws IOException {
    assertThat(with("bi-12.csv", text).all(Variant.BI12))
        .containsExactly(new Read(Variant.BI12, List.of(DAY, 160, List.of("ar", "de"))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          ''                                               # is empty
          date:DATE|tagClass:STRING~                       # has no rows
          2012-01-30|Song~                                 # line 1: the header is missing
          tag:STRING~Jazz~                                 # has no column 'date'
          date:INT|tagClass:STRING~2012-01-30|Song~        # the wrong type; write date:DATE
          date:DATE|tagClass:STRING~2012-01-30 12:00|Song~ # a DATE means midnight
          date:DATE|tagClass:STRING~01/02/2012|Song~       # line 2: date is "01/02/2012"
          date:DATE|tagClass:STRING~2012-01-30|~           # line 2: tagClass is ""
          """)
  void aFaultNamesItsFile(String text, String words) {
    assertThatThrownBy(() -> with("bi-2b.csv", text.replace('~', '\n')))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("bi-2b.csv", words);
  }

  @Test
  void theFolderIsFoundBelowUnlessThereAreTwo() throws IOException {
    Path one = folder.resolve("parameters-sf1");
    ParameterFiles.write(one, reads("Jazz"));
    assertThat(ParameterFiles.read(folder).files()).hasSize(28).startsWith(one.resolve("bi-1.csv"));

    Path other = folder.resolve("parameters-sf3");
    ParameterFiles.write(other, reads("Jazz"));
    assertRefused(folder, "name " + one + " or " + other);
    Files.delete(other.resolve("bi-8b.csv"));
    assertRefused(other, "lacks bi-8b.csv");
    assertRefused(other.resolve("bi-1.csv"), "is no folder with the files");
  }

  @Test
  void interactivesFilesAreSentToTheirCommands() throws IOException {
    Path answers = Files.writeString(folder.resolve("a.csv"), "{\"personIdSQ3\":7}|[]\n");
    assertRefused(answers, "Interactive workload, and not to BI; give it to 'snbkit validate'");
    Files.writeString(folder.resolve("interactive_1_param.txt"), "");
    assertRefused(folder, "'snbkit bench --data' finds such parameters");
  }
}
