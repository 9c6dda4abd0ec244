package io.snbkit.bi.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/**
 * What the default seed's data must give. The texts are recorded, and were confirmed with LDBC's
 * own SQL, because answers computed by the same run could never be wrong.
 *
 * @param results a {@code results.csv} after the first batch, with each read once
 * @param counts a {@code counts.csv}
 */
record RecordedAnswers(String results, String counts) {
  static RecordedAnswers shipped() {
    return new RecordedAnswers(resource("sample-results.csv"), resource("sample-counts.csv"));
  }

  private static String resource(String name) {
    try (InputStream in = requireNonNull(RecordedAnswers.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
