package io.snbkit.dataset.identity;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GraphFingerprintTest {
  @TempDir Path folder;
  private Dataset data;
  private GraphFingerprint clean;

  @BeforeEach
  void generate() {
    data = generate("clean", 5, Layout.COMPOSITE, DateStyle.TEXT);
    clean = GraphFingerprint.of(data, Progress.NONE);
  }

  private Dataset generate(String name, long seed, Layout layout, DateStyle dates) {
    new Generator(12, seed, layout, dates).write(folder.resolve(name), Progress.NONE);
    return Dataset.open(folder.resolve(name));
  }

  private static void edit(Path file, Consumer<List<String>> change) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    change.accept(lines);
    Files.write(file, lines);
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
  }

  @Test
  void theStoredValueNeverChanges() {
    assertThat(clean.id()).isEqualTo("11p-636b1f46b500e379");
    assertThat(GraphFingerprint.parse(clean.toString())).contains(clean);
    assertThat(GraphFingerprint.parse(clean.id()).orElseThrow().isOfSameGraph(clean)).isTrue();
    assertThat(GraphFingerprint.parse("my graph")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(Layout.class)
  void theLayoutAndTheDatesDoNotCount(Layout layout) {
    for (DateStyle dates : DateStyle.values()) {
      assertThat(clean.describes(generate(dates.name(), 5, layout, dates), Progress.NONE)).isTrue();
    }
  }

  @Test
  void theOrderOfRowsAndOfFriendsDoesNotCount() throws IOException {
    edit(
        data.folder().resolve("dynamic/person_knows_person_0_0.csv"),
        lines -> {
          Collections.reverse(lines.subList(1, lines.size()));
          lines.set(1, lines.get(1).replaceFirst("(\\d+)\\|(\\d+)", "$2|$1"));
        });
    assertThat(clean.describes(data, Progress.NONE)).isTrue();
  }

  @Test
  void anotherSeedIsAnotherGraph() {
    assertThat(
            clean.describes(generate("other", 6, Layout.COMPOSITE, DateStyle.TEXT), Progress.NONE))
        .isFalse();
  }

  @Test
  void oneRowLessInAnyFileIsAnotherGraph() throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(data.folder())) {
      files =
          all.filter(file -> file.getParent().toString().matches(".*(static|dynamic)")).toList();
    }
    assertThat(files).hasSizeGreaterThan(25);
    for (Path file : files) {
      byte[] whole = Files.readAllBytes(file);
      edit(file, lines -> lines.remove(lines.size() - 1));
      assertThat(clean.describes(data, Progress.NONE)).as(file.toString()).isFalse();
      Files.write(file, whole);
    }
  }

  @Test
  void oneOtherLetterIsAnotherGraph() throws IOException {
    edit(
        data.folder().resolve("dynamic/forum_0_0.csv"),
        lines -> lines.set(1, lines.get(1).replaceFirst("\\|[A-Za-z]", "|#")));
    assertThat(clean.describes(data, Progress.NONE)).isFalse();
  }

  @Test
  void theSameFilesAreNotReadAgain() {
    Progress noReading =
        (step, done, total) -> {
          throw new AssertionError("the graph was read");
        };
    assertThat(clean.describes(data, noReading)).isTrue();
    assertThat(GraphFingerprint.ifQuick(data, Optional.of(clean), noReading)).contains(clean);
  }

  @Test
  void aFolderWithoutTheWholeGraphHasNone() throws IOException {
    Files.delete(data.folder().resolve("dynamic/post_0_0.csv"));
    assertThat(GraphFingerprint.ifQuick(data, Optional.of(clean), Progress.NONE)).isEmpty();
  }
}
