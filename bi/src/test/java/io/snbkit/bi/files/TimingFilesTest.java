package io.snbkit.bi.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimingFilesTest {
  private static final LocalDate FIRST = LocalDate.of(2012, 11, 29);
  private static final String TAG = "{\"tag\": \"A,_b;_c\"}";
  private static final List<Timing> ROWS =
      List.of(
          new Timing("My DB", 0.1, FIRST, true, "q4precomputation", "", 0.000095),
          new Timing("My DB", 0.1, FIRST, true, "5", TAG, 1.234),
          new Timing("My DB", 0.1, FIRST.plusDays(2), false, "reads", "", 3938.587));

  @TempDir Path folder;

  private Path file(String text) throws IOException {
    return Files.writeString(folder.resolve("times.csv"), text);
  }

  @Test
  void theFileHasLdbcsColumns() {
    Path file = folder.resolve(TimingFiles.TIMINGS);
    TimingFiles.writeTimings(file, ROWS);

    assertThat(file)
        .hasContent(
            """
            tool|sf|day|batch_type|q|parameters|time
            My DB|0.1|2012-11-29|power|q4precomputation||0.000095
            My DB|0.1|2012-11-29|power|5|{"tag": "A,_b;_c"}|1.234000
            My DB|0.1|2012-12-01|throughput|reads||3938.587000
            """);
  }

  @Test
  void noRowGainsAColumnOrHasATimeOfZero() {
    Timing odd = new Timing("db", 30, FIRST, true, "5", "{\"tag\": \"a|b\"}", 0);

    assertThat(TimingFiles.line(odd))
        .isEqualTo("db|30|2012-11-29|power|5|{\"tag\": \"a\\u007cb\"}|0.000001");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        // Python prints a small float with an exponent.
        """
        tool|sf|day|batch_type|q|parameters|time
        My DB|0.1|2012-11-29|power|q4precomputation||9.5e-05
        My DB|0.1|2012-11-29|power|5|{"tag": "A,_b;_c"}|1.234
        My DB|0.1|2012-12-01|throughput|reads||3938.587000\
        """,
        """
        tool|sf|day|batch_type|q|parameters|time
        My DB|0.1|2012-11-29|power|q4precomputation||0.000095
        My DB|0.1|2012-11-29|power|5|"{""tag"": ""A,_b;_c""}"|1.234
        My DB|0.1|2012-12-01|throughput|reads||3938.587
        """,
        """
        \uFEFFOur first run,,,,,,\r
        Tool,SF,Day,Batch Type,Q,Parameters,Time\r
        My DB,0.1,11/29/2012,Power,Q4precomputation,,9.50E-05\r
        ,,,,,,\r
        My DB,0.1,11/29/2012,POWER,5,"{""tag"": ""A,_b;_c""}",1.234\r
        My DB,0.1,12/1/2012,throughput,reads,,"3,938.587"\r
        """,
        """
        tool;sf;day;batch_type;q;parameters;time
        My DB;0,1;29.11.12;power;q4precomputation;;9,50E-05
        My DB;0,1;29.11.12;power;5;"{""tag"": ""A,_b;_c""}";1,234
        My DB;0,1;01.12.12;throughput;reads;;3.938,587
        """
      })
  void everySpellingGivesTheSameRows(String text) throws IOException {
    assertThat(TimingFiles.readTimings(file(text))).isEqualTo(ROWS);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          db|1|12/01/2012|power|1||1.5#the day or the month comes first
          db|1|2012-11-31|power|1||1.5#no such date
          db|1|41242|power|1||1.5#write the year first
          db|1|2012-11-29|power|1||1,234#time is "1,234"
          db|1|2012-11-29|power|1||-2#no sign
          db|1|2012-11-29|power|1||NaN#time is "NaN"
          db|1|2012-11-29|warm-up|1||1.5#give power or throughput
          db|1|2012-11-29|power|2c||1.5#give a variant
          db|1|2012-11-29|power|1|{"da#cut short
          """)
  void aWrongRowIsRefusedWithItsLine(String row, String message) throws IOException {
    Path file = file(TimingFiles.HEADER + "\n" + row + "\n");

    assertThatThrownBy(() -> TimingFiles.readTimings(file))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(file + ", line 2", message);
  }

  @Test
  void aTimeThatMayHaveLostDigitsIsRefused() throws IOException {
    Path file = file(TimingFiles.HEADER + "\ndb|1|2012-11-29|power|reads||39");

    assertThatThrownBy(() -> TimingFiles.readTimings(file)).hasMessageContaining("cut short");
  }

  @ParameterizedTest
  @ValueSource(strings = {"time\n8706.5\n", "-e time\n8706.5\n", "Time\r\n8706,5", "time\n8706.5"})
  void theLoadTimeIsOneNumber(String text) throws IOException {
    assertThat(TimingFiles.readSeconds(file(text))).isEqualTo(8706.5);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "time\n", "time\n1\n2\n", "time\n8,706\n", "8706\n", "time\n2 h\n"})
  void anyOtherLoadTimeIsRefused(String text) throws IOException {
    Path file = file(text);

    assertThatThrownBy(() -> TimingFiles.readSeconds(file))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(file.toString());
  }

  @Property(tries = 40, seed = "1")
  void aRowWithAnyToolsNameComesBack(
      @ForAll @StringLength(max = 12) String name,
      @ForAll @IntRange(max = 300_000) int tenths,
      @ForAll @IntRange(max = 40) int day,
      @ForAll boolean power,
      @ForAll Variant variant,
      @ForAll @LongRange(min = 1, max = 100_000_000_000L) long micros) {
    String tool = TimingFiles.toolName("\"|" + name + "\ndb");
    List<Timing> rows =
        List.of(
            new Timing(
                tool,
                tenths / 10.0,
                FIRST.plusDays(day),
                power,
                variant.label(),
                TAG,
                micros / 1e6));
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path file = scratch.path.resolve(TimingFiles.TIMINGS);
      TimingFiles.writeTimings(file, rows);

      assertThat(TimingFiles.readTimings(file)).isEqualTo(rows);
    }
  }
}
