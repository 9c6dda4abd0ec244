package io.snbkit.files.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatagenDatesTest {
  private static final Pattern SHAPE =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}\\+00:?00");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2012-02-29T23:59:59.999+0000",
        "1969-10-30T10:00:00.001+0000",
        "2012-11-29T03:04:05.678+00:00"
      })
  void everyByteAtEveryPlaceIsReadAsJavaReadsIt(String date) {
    for (int place = 0; place < date.length(); place++) {
      for (char value = 0; value < 256; value++) {
        StringBuilder changed = new StringBuilder(date);
        changed.setCharAt(place, value);
        byte[] field = ("|" + changed).getBytes(ISO_8859_1);

        assertThat(DatagenDates.millis(field, 1, field.length))
            .isEqualTo(expected(changed.toString()));
      }
    }
  }

  private static long expected(String text) {
    try {
      return SHAPE.matcher(text).matches()
          ? LocalDateTime.parse(text.substring(0, text.indexOf('+')))
              .toInstant(ZoneOffset.UTC)
              .toEpochMilli()
          : DatagenDates.UNUSUAL;
    } catch (DateTimeParseException e) {
      return DatagenDates.UNUSUAL;
    }
  }
}
