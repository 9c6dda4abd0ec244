package io.snbkit.bi.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.RowCount;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountsFileTest {
  private static final String TEXT =
      """
      after|persons|forums|posts|comments|knows|hasMember|hasModerator|likes|messageTags|forumTags|hasInterest|studyAt|workAt
      snapshot|1|2|3|4|5|6|7|8|9|10|11|12|13
      2012-11-29|2|2|3|4|5|6|7|8|9|10|11|12|14
      """;

  @TempDir Path folder;

  private Map<String, Map<RowCount, Long>> read(String text) throws IOException {
    return CountsFile.read(Files.writeString(folder.resolve("counts.csv"), text));
  }

  @Test
  void aSpreadsheetsCopyGivesTheSameCounts() throws IOException {
    String saved =
        TEXT.replace('|', ';')
            .replace("\n", "\r\n")
            .replace("hasMember", "Has Member")
            .replace("snapshot", "Snapshot")
            .replace("2012-11-29", "2012/11/29");

    assertThat(read("\uFEFFRow counts\r\n" + saved)).isEqualTo(read(TEXT));
    assertThat(read(TEXT).get("2012-11-29")).containsEntry(RowCount.WORK_AT, 14L).hasSize(13);
  }

  @Test
  void aStateWithTwoSetsOfCountsIsRefused() {
    assertThatThrownBy(() -> read(TEXT.replace("snapshot", "2012-11-29")))
        .hasMessageContainingAll("line 3", "2012-11-29 has other counts");
  }

  @Test
  void aSpreadsheetsNumberForADayIsRefusedAndSoIsABareHeader() {
    assertThatThrownBy(() -> read(TEXT.replace("2012-11-29", "41242")))
        .hasMessageContainingAll("line 3", "a day such as");
    assertThatThrownBy(() -> read(TEXT.substring(0, TEXT.indexOf("snapshot"))))
        .hasMessageContaining("has no counts");
  }

  @Property(seed = "1", tries = 10)
  void countsAreReadAsTheyWereWritten(@ForAll @Size(39) List<@LongRange Long> numbers)
      throws IOException {
    Map<String, Map<RowCount, Long>> states = new LinkedHashMap<>();
    for (int i = 0; i < numbers.size(); i++) {
      String state = i < 13 ? CountsFile.SNAPSHOT : LocalDate.of(2012, 12, i / 13).toString();
      states
          .computeIfAbsent(state, key -> new EnumMap<>(RowCount.class))
          .put(RowCount.values()[i % 13], numbers.get(i));
    }
    Path file = Files.createTempFile("counts", ".csv");
    try {
      CountsFile.write(file, states);
      assertThat(CountsFile.read(file)).containsExactlyEntriesOf(states);
    } finally {
      Files.delete(file);
    }
  }
}
