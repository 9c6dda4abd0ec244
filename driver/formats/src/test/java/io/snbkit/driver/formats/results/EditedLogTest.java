package io.snbkit.driver.formats.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Logs that people have summed up, merged, sorted or exported. */
class EditedLogTest {
  private static final String HEADER = ResultsLog.header(TimeUnit.MICROSECONDS);
  private static final String READ = "LdbcQuery1|1700000000000|1700000000999|250|3|1347528966987\n";
  private static final String UPDATE =
      "LdbcUpdate2AddPostLike|1700000000200|1700000001201|2000|0|1347528968987\n";
  private static final String LOG = HEADER + READ + UPDATE;

  @TempDir Path folder;

  private Phase read(String text) throws IOException {
    return LogReader.read(Files.writeString(folder.resolve("log.csv"), text), Progress.NONE);
  }

  private Phase readLikeTheCleanLog(String text) throws IOException {
    Phase phase = read(text);
    assertThat(phase.operations()).as(text).isEqualTo(read(LOG).operations());
    assertThat(phase.torn()).as(text).isFalse();
    return phase;
  }

  @ParameterizedTest
  @CsvSource({
    "Total, summary row",
    "Total|||2250||, summary row",
    "TOTAL|3400000000200|3400000002200|2250|3|2695057935974, summary row",
    "LdbcQuery1 Total|||250||, summary row",
    "|||2250||, footer row",
    "2 rows selected, footer row"
  })
  void aLastRowThatIsNoOperationIsNamedAndLeftOut(String row, String kind) throws IOException {
    for (String end : List.of("", "\n", "\r\n|||||\r\n\r\n")) {
      for (char separator : "|;".toCharArray()) {
        Phase phase = readLikeTheCleanLog((LOG + row + end).replace('|', separator));
        assertThat(phase.source().notes()).singleElement().asString().contains(kind);
      }
    }
  }

  @Test
  void mergedSortedAndOlderLogsGiveTheSameFigures() throws IOException {
    readLikeTheCleanLog(LOG + "(2 rows)\n");
    readLikeTheCleanLog(HEADER + READ + "Total\n\uFEFF" + HEADER + UPDATE + "Total\n");
    readLikeTheCleanLog(UPDATE + READ + HEADER);
    readLikeTheCleanLog(LOG.replace('_', ' '));
    readLikeTheCleanLog((READ + HEADER + UPDATE).replace('|', ','));
    readLikeTheCleanLog(LOG.replaceAll("\\|[^|]*\n", "\n").replace("_time", "_time_MILLISECONDS"));
  }

  @Test
  void aLineThatIsCutStaysTornAfterAnEditorOrAPowerCut() throws IOException {
    for (String end : List.of("LdbcQu\n", "LdbcQuery1|17000||||\nTotal\n", "\0\0\0\0")) {
      assertThat(read(LOG + end)).returns(true, Phase::torn).returns(2L, Phase::total);
    }
  }

  @Test
  void whatWouldChangeTheFiguresIsRefusedWithItsLine() {
    assertThatThrownBy(() -> read(LOG + HEADER.replace("MICRO", "MILLI") + READ))
        .hasMessageContainingAll("line 4", "another unit");
    assertThatThrownBy(() -> read(READ + UPDATE))
        .hasMessageContainingAll("line 1", "header is missing");
    for (String row : List.of(READ.replace("250", "slow"), READ.replace("Query1", "Query15"))) {
      assertThatThrownBy(() -> read(LOG + row)).hasMessageContaining("line 4");
      assertThatThrownBy(() -> read(LOG + row.strip())).hasMessageContaining("line 4");
    }
    for (String row : List.of("LdbcQu\n", "a remark\n")) {
      assertThatThrownBy(() -> read(LOG + row + READ)).hasMessageContaining("line 4");
    }
  }
}
