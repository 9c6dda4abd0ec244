package io.snbkit.dataset;

import static java.util.function.Predicate.not;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A small generated data set, which a test changes as a user would. */
final class EditedData {
  final Path folder;
  private final List<String> clean;

  EditedData(Path folder, Layout layout) {
    this.folder = folder;
    new Generator(12, 5, layout, DateStyle.TEXT).write(folder, Progress.NONE);
    clean = Contents.of(folder);
  }

  List<Path> files(String pattern) {
    try (Stream<Path> all = Files.walk(folder)) {
      return all.filter(file -> file.getFileName().toString().matches(pattern)).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Path> graphFiles() {
    return files(".*_0_0\\.csv");
  }

  /** Finds a file by the name of its table, or by its own. */
  Path file(String name) {
    return files(name + "(_0_0\\.csv)?").get(0);
  }

  static void edit(Path file, Consumer<List<String>> change) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    change.accept(lines);
    Files.write(file, lines);
  }

  void edit(String name, Consumer<List<String>> change) throws IOException {
    edit(file(name), change);
  }

  void editRows(String name, UnaryOperator<String> change) throws IOException {
    edit(name, lines -> lines.subList(1, lines.size()).replaceAll(change));
  }

  /** Writes a changed copy of a file beside it. */
  void copy(String name, String to, Consumer<List<String>> change) throws IOException {
    edit(Files.copy(file(name), file(name).resolveSibling(to)), change);
  }

  void assertUnchanged() {
    List<String> read = Contents.of(folder);
    assertThat(read.stream().filter(not(Set.copyOf(clean)::contains)).limit(5)).isEmpty();
    assertThat(read).isEqualTo(clean);
  }

  void assertRefused(String... words) {
    assertThatThrownBy(() -> Contents.of(folder))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(words);
  }
}
