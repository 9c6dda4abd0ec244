package io.snbkit.cli;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.conversion.StreamPartitioner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Lays a generated data set out as LDBC's archives unpack. */
record PublishedTree(Path made) {
  static final String GRAPH = "social_network-sf1-CsvComposite-LongDateFormatter";
  static final String STREAMS = "social_network-sf1-numpart-";
  static final String PARAMETERS = "substitution_parameters-sf1";

  static PublishedTree generate(Path folder, long seed) {
    new Generator(20, seed, Layout.COMPOSITE, DateStyle.MILLIS).write(folder, Progress.NONE);
    return new PublishedTree(folder);
  }

  /** Writes the graph and its parameters into a folder, and returns that folder. */
  Path unpack(Path data) throws IOException {
    graph(data.resolve(GRAPH));
    parameters(data.resolve(PARAMETERS));
    return data;
  }

  /** As LDBC's do, the graph holds the streams in one partition. */
  Path graph(Path folder) throws IOException {
    return copy(made.resolve("social_network"), folder);
  }

  Path parameters(Path folder) throws IOException {
    return copy(made.resolve("substitution_parameters"), folder);
  }

  Path streams(Path folder, int partitions) throws IOException {
    StreamPartitioner.write(
        Dataset.open(made), Files.createDirectories(folder), partitions, Progress.NONE);
    return folder;
  }

  static void removeStreams(Path graph) throws IOException {
    for (String name : List.of("_0_0_person.csv", "_0_0_forum.csv", ".properties")) {
      Files.delete(graph.resolve("updateStream" + name));
    }
  }

  private static Path copy(Path from, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(from.relativize(file)));
      }
    }
    return to;
  }
}
