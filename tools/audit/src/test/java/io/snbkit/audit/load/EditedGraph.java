package io.snbkit.audit.load;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A copy of a data set, whose tables a test spoils as a faulty loader would. */
record EditedGraph(Path folder) {
  static EditedGraph copy(Path data, Path folder) {
    try (Stream<Path> all = Files.walk(data.resolve("social_network"))) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        Path copy = folder.resolve(data.relativize(file));
        Files.createDirectories(copy.getParent());
        Files.write(copy, Files.readAllBytes(file));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new EditedGraph(folder);
  }

  /** Returns a part file of a table, such as {@code person_knows_person}. */
  Path file(String table, int part) {
    Path network = folder.resolve("social_network");
    String kind =
        Files.exists(network.resolve("static/" + table + "_0_0.csv")) ? "static" : "dynamic";
    return network.resolve("%s/%s_%s_0.csv".formatted(kind, table, part));
  }

  /** Replaces the rows of a table's first part, below the header. */
  EditedGraph edit(String table, UnaryOperator<List<String>> change) {
    try {
      List<String> lines = Files.readAllLines(file(table, 0));
      List<String> rows = change.apply(new ArrayList<>(lines.subList(1, lines.size())));
      Files.write(file(table, 0), Stream.concat(Stream.of(lines.get(0)), rows.stream()).toList());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  EditedGraph empty(String table) {
    return edit(table, rows -> List.of());
  }

  /** Drops one row in twenty, and never the first or the last. */
  EditedGraph thin(String table) {
    return edit(
        table,
        rows ->
            IntStream.range(0, rows.size())
                .filter(at -> at % 20 != 7 || at == rows.size() - 1)
                .mapToObj(rows::get)
                .toList());
  }
}
