package io.snbkit.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;

/** Reads a server's metrics, as Prometheus would. */
public final class Scrape {
  private Scrape() {}

  /** The value of a series, written as on the page. One that is not there counts as 0. */
  public static double value(String httpUrl, String series) throws IOException {
    try (InputStream page = URI.create(httpUrl + "/metrics").toURL().openStream()) {
      return new String(page.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> line.startsWith(series + " "))
          .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
          .sum();
    }
  }

  public static String calls(String operation, String outcome) {
    return "snbkit_calls_total{operation=\"%s\",outcome=\"%s\"}".formatted(operation, outcome);
  }
}
