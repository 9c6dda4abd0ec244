package io.snbkit.dataset.graph;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.files.csv.RowBytes;
import io.snbkit.files.csv.TextValues;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class ValuesRoundTripTest {
  private static final long YEAR_1900 = -2_208_988_800_000L;
  private static final long YEAR_1971 = 31_536_000_000L;
  private static final long YEAR_2200 = 7_258_118_400_000L;

  @Property(seed = "1", tries = 500)
  void aDateAsTextComesBack(
      @ForAll @LongRange(min = YEAR_1900, max = YEAR_2200) long millis,
      @ForAll @IntRange(min = -48, max = 56) int quarterHours) {
    Instant date = Instant.ofEpochMilli(millis);
    ZoneOffset offset = ZoneOffset.ofTotalSeconds(quarterHours * 900);
    for (String text :
        List.of(
            written(out -> out.date("date", date)),
            date.toString(),
            DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(date.atOffset(offset)))) {
      assertThat(TextValues.date("date", text)).as(text).isEqualTo(date);
    }
    assertThat(TextValues.date("birthday", written(out -> out.day("birthday", date))))
        .isEqualTo(date.truncatedTo(ChronoUnit.DAYS));
  }

  private static String written(Consumer<RowBytes> write) {
    RowBytes out = new RowBytes();
    write.accept(out);
    return new String(out.array(), 0, out.size(), UTF_8);
  }

  @Property(seed = "2", tries = 500)
  void aDateAsMillisecondsComesBack(@ForAll @LongRange(min = YEAR_1971, max = YEAR_2200) long ms) {
    for (Instant date : List.of(Instant.ofEpochMilli(ms), Instant.ofEpochMilli(-ms))) {
      assertThat(TextValues.date("birthday", TextValues.format(date))).isEqualTo(date);
    }
  }

  @Property(seed = "3", tries = 500)
  void aWholeNumberComesBack(@ForAll long value) {
    assertThat(TextValues.wholeNumber("id", TextValues.format(value))).isEqualTo(value);
  }

  @Property(seed = "4", tries = 500)
  void aNumberWithAnExponentIsTakenOnlyWithAllItsDigits(
      @ForAll @LongRange(min = 0, max = 99_999_999_999_999L) long value,
      @ForAll @IntRange(min = 0, max = 14) int decimals) {
    String text = String.format(Locale.ROOT, "%." + decimals + "E", new BigDecimal(value));
    if (decimals + 1 >= Long.toString(value).length()) {
      assertThat(TextValues.wholeNumber("id", text)).isEqualTo(value);
    } else {
      assertThatThrownBy(() -> TextValues.wholeNumber("id", text)).hasMessageContaining("rounded");
    }
  }
}
