package io.snbkit.dataset;

import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.dataset.internal.generator.Simulation;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import java.nio.file.Path;

/**
 * Writes a small, made-up social network as Datagen would, with update streams and parameters. The
 * same settings give the same bytes on every machine. It is for trials and tests: a benchmark
 * result needs LDBC's own data.
 *
 * @param persons from 10 to 100,000
 */
public record Generator(int persons, long seed, Layout layout, DateStyle dates) {
  private static final int MIN_PERSONS = 10;
  private static final int MAX_PERSONS = 100_000;

  /** The network for which snbkit ships expected answers. */
  public static final Generator SAMPLE = new Generator(300, 1, Layout.COMPOSITE, DateStyle.TEXT);

  public Generator {
    Ranges.require("persons", persons, MIN_PERSONS, MAX_PERSONS);
  }

  /** Counts the persons, forums, messages, likes and so on in the graph and in the streams. */
  public record Summary(long loadedEvents, long updates) {}

  /**
   * Writes {@code social_network} and {@code substitution_parameters} into {@code folder}.
   *
   * @throws InvalidArgumentException if either is already there, or cannot be written
   */
  public Summary write(Path folder, Progress progress) {
    try (DatasetWriter writer = new DatasetWriter(folder, layout, dates)) {
      return Simulation.run(persons, seed, writer, progress);
    }
  }
}
