package io.snbkit.files.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class AsciiBytesTest {
  @Test
  void everyByteAtEveryPlaceIsReadAsThePlainWayReadsIt() {
    for (int length = 1; length <= 18; length++) {
      for (int place = 0; place < length; place++) {
        for (char value = 0; value < 256; value++) {
          StringBuilder changed = new StringBuilder("987654321012345678".substring(0, length));
          changed.setCharAt(place, value);
          String text = changed.toString();
          byte[] line = ("|" + text + "\n").getBytes(ISO_8859_1);

          assertThat(AsciiBytes.digits(line, 1, length + 1))
              .isEqualTo(value >= '0' && value <= '9' ? Long.parseLong(text) : -1);
          assertThat(AsciiBytes.digits(Arrays.copyOf(line, 32), 1, length + 1))
              .isEqualTo(AsciiBytes.digits(line, 1, length + 1));
          assertThat(AsciiBytes.fieldEnd(line, 1))
              .isEqualTo(1 + ("|\r\n".indexOf(value) >= 0 ? place : length));
        }
      }
    }
  }
}
