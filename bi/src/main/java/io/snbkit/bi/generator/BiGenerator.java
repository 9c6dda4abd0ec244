package io.snbkit.bi.generator;

import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.dataset.random.SeededRandom;
import io.snbkit.files.TextFiles;
import java.nio.file.Path;

/**
 * Writes a small, made-up BI data set in Datagen's merged layout, with its parameters. It is for
 * finding mistakes: rows lie on the bounds of the parameters, and the first batch already has every
 * kind of delete. The same seed gives the same bytes on every machine.
 */
public final class BiGenerator {
  /** The seed for which snbkit ships expected answers. */
  public static final long DEFAULT_SEED = 1;

  /** The number of days with rows, from 2012-11-29 on. */
  public static final int BATCHES = 3;

  /** The rows of each parameter file. They divide 30, so every batch of a full run has the same. */
  public static final int PARAMETER_ROWS = 5;

  public static final String PARAMETERS = "parameters";

  private BiGenerator() {}

  /** Writes the snapshot, the batches and {@link #PARAMETERS} into {@code folder}. */
  public static void write(Path folder, long seed) {
    SeededRandom random = SeededRandom.scrambled(seed);
    Graph graph = new Graph(random);
    ChosenReads reads = new ChosenReads();
    RandomNetwork network = new RandomNetwork(graph);
    new BoundCases(graph, reads).plant(network.lastingPersons());
    new PathCases(graph, reads).plant();
    new LimitCases(graph, reads).plant();
    new DeleteCases(graph, reads).plant();
    new RandomReads(network, random).fill(reads);
    graph.files.write(folder, random);
    TextFiles.createFolder(folder.resolve(PARAMETERS));
    ParameterFiles.write(folder.resolve(PARAMETERS), reads.all());
  }
}
