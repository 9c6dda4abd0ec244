package io.snbkit.files.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatesTest {
  @ParameterizedTest
  @CsvSource({
    "2010-02-14T15:32:10.447+0000, 2010-02-14T15:32:10.447Z",
    "1266161530447, 2010-02-14T15:32:10.447Z",
    "1.266161530447E+12, 2010-02-14T15:32:10.447Z",
    "1266161530447.0, 2010-02-14T15:32:10.447Z",
    "2010-02-14T16:32:10.447+01:00, 2010-02-14T15:32:10.447Z",
    "2010-02-14 10:32:10.4-05, 2010-02-14T15:32:10.400Z",
    "2010-02-14 15:32:10.447000 UTC, 2010-02-14T15:32:10.447Z",
    "2010/2/4, 2010-02-04T00:00:00Z",
    "-86400000, 1969-12-31T00:00:00Z"
  })
  void readsEverySpellingThatHasOneMeaning(String text, Instant expected) {
    assertThat(Dates.parse("date", text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "maxDate, 2012",
    "maxDate, 20120601",
    "creationDate, 1292025600",
    "birthday, 30182",
    "birthday, 398563200"
  })
  void aNumberInAnotherUnitIsNotTakenForMilliseconds(String name, String text) {
    assertThatThrownBy(() -> Dates.parse(name, text)).hasMessageContaining("early in 1970");
  }

  @Test
  void aBirthdayEarlyIn1970IsFine() {
    assertThat(Dates.parse("birthday", "864000000")).isEqualTo("1970-01-11T00:00:00Z");
  }
}
