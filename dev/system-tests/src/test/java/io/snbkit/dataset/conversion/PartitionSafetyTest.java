package io.snbkit.dataset.conversion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.files.Folders;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Plays partitioned streams on the reference engine, in the worst orders that the driver allows.
 */
class PartitionSafetyTest {
  private static final String FORUMS = "updateStream_0_0_forum.csv";
  private static final String PERSONS = "updateStream_0_0_person.csv";
  private static final long FIRST_TIME = 1_360_000_000_000L;
  private static final long LAST_TIME = 1_370_000_000_000L;

  @TempDir Path folder;

  /** What people and their tools do to streams. */
  enum Edit {
    NONE,
    NO_DEPENDENCY_TIMES,
    UNREACHABLE_DEPENDENCY_TIMES,
    ONE_FILE,
    SHUFFLED_FILES,
    SHUFFLED_AT_ONE_TIME,
    REVERSED_TIMES;

    void apply(Path network) throws IOException {
      Random random = new Random(1);
      if (this == ONE_FILE) {
        List<String> all = new ArrayList<>(Files.readAllLines(network.resolve(FORUMS)));
        all.addAll(Files.readAllLines(network.resolve(PERSONS)));
        Files.write(network.resolve(FORUMS), all);
        Files.delete(network.resolve(PERSONS));
        return;
      }
      for (Path file : List.of(network.resolve(FORUMS), network.resolve(PERSONS))) {
        List<String> rows = new ArrayList<>(Files.readAllLines(file));
        if (this == SHUFFLED_FILES || this == SHUFFLED_AT_ONE_TIME) {
          Collections.shuffle(rows, random);
        }
        Files.write(file, rows.stream().map(this::retime).toList());
      }
    }

    private String retime(String row) {
      String[] fields = row.split("\\|", 3);
      switch (this) {
        case NO_DEPENDENCY_TIMES -> fields[1] = "0";
        case UNREACHABLE_DEPENDENCY_TIMES -> fields[1] = "" + LAST_TIME;
        case SHUFFLED_AT_ONE_TIME -> fields[0] = "" + FIRST_TIME;
        case REVERSED_TIMES -> fields[0] = "" + (2 * LAST_TIME - Long.parseLong(fields[0]));
        default -> {}
      }
      return String.join("|", fields);
    }
  }

  private Dataset generate() {
    new Generator(30, 5, Layout.COMPOSITE, DateStyle.MILLIS).write(folder, Progress.NONE);
    return Dataset.open(folder);
  }

  @ParameterizedTest
  @EnumSource
  void noOrderOfTheThreadsBreaksAnUpdate(Edit edit) throws IOException {
    List<Update> updates = updatesIn(UpdateStreams.files(generate()));
    edit.apply(folder.resolve("social_network"));

    assertSafe(Dataset.open(folder), updates, 3, 4);
  }

  @Test
  void theEdgeCaseSetIsSafe() {
    EdgeCaseGraph.write(folder, Layout.COMPOSITE, DateStyle.MILLIS);
    Dataset data = Dataset.open(folder);

    assertSafe(data, updatesIn(UpdateStreams.files(data)), 2, 2);
  }

  @ParameterizedTest
  @CsvSource({"tiny, 16, 20", "tiny, 96, 4", "sf0.1, 1, 1", "sf0.1, 16, 17"})
  void ldbcsStreamsAreSafe(String name, int partitions, int seeds) {
    LongTests.only("the worst orders of LDBC's streams");
    Dataset data = Dataset.open(TestPaths.inTestData(name));

    assertSafe(data, updatesIn(UpdateStreams.files(data)), partitions, seeds);
  }

  @Test
  void theSchedulerCatchesRowsThatAreDealtInTurn() throws IOException {
    Dataset data = generate();
    List<String> rows = Files.readAllLines(data.folder().resolve(FORUMS));
    for (int partition = 0; partition < 3; partition++) {
      Files.write(
          data.folder().resolve("updateStream_0_" + partition + "_forum.csv"),
          IntStream.iterate(partition, i -> i < rows.size(), i -> i + 3)
              .mapToObj(rows::get)
              .toList());
    }

    assertThatThrownBy(this::playAsItIs).isInstanceOf(NotFoundException.class);
  }

  @ParameterizedTest
  @CsvSource({"NO_DEPENDENCY_TIMES, person", "UNREACHABLE_DEPENDENCY_TIMES, wait for ever"})
  void theSchedulerCatchesWrongDependencyTimes(Edit edit, String complaint) throws IOException {
    edit.apply(generate().folder());

    assertThatThrownBy(this::playAsItIs).hasMessageContaining(complaint);
  }

  private void playAsItIs() {
    Dataset data = Dataset.open(folder);
    try (EmbeddedBackend engine = load(data)) {
      AdversarialScheduler.play(UpdateStreams.files(data), 0, engine);
    }
  }

  /** {@code updates} are those of the data set, in an order in which they can be applied. */
  private void assertSafe(Dataset data, List<Update> updates, int partitions, int seeds) {
    Path out = folder.resolve("out");
    StreamPartitioner.write(data, out, partitions, Progress.NONE);
    List<Path> files =
        Folders.children(out).stream().filter(file -> file.toString().endsWith(".csv")).toList();
    assertThat(files).hasSize(2 * partitions);
    assertThat(counted(updatesIn(files)).equals(counted(updates))).isTrue();
    for (Path file : files) {
      assertThat(rowsIn(List.of(file)).stream().map(ScheduledUpdate::dueTime).toList()).isSorted();
    }
    List<Object> answers;
    try (EmbeddedBackend engine = load(data)) {
      updates.forEach(engine::execute);
      answers = answers(data, engine);
    }
    for (int seed = 0; seed < seeds; seed++) {
      try (EmbeddedBackend engine = load(data)) {
        AdversarialScheduler.play(files, seed, engine);
        assertThat(updates)
            .allMatch(update -> UpdateFinder.isWhole(Optional.of(engine.probe(update))));
        assertThat(answers(data, engine)).isEqualTo(answers);
      }
    }
  }

  private static EmbeddedBackend load(Dataset data) {
    return EmbeddedBackend.load(data, Semantics.SPEC, Progress.NONE);
  }

  private static List<Object> answers(Dataset data, EmbeddedBackend engine) {
    return OperationType.Kind.COMPLEX_READ.types().stream()
        .flatMap(type -> data.parameters(type).stream().limit(5))
        .<Object>map(engine::execute)
        .toList();
  }

  private static List<ScheduledUpdate> rowsIn(List<Path> files) {
    try (Stream<ScheduledUpdate> rows = UpdateStreams.merged(files)) {
      return rows.toList();
    }
  }

  private static List<Update> updatesIn(List<Path> files) {
    return rowsIn(files).stream().map(ScheduledUpdate::update).toList();
  }

  private static Map<Update, Long> counted(List<Update> updates) {
    return updates.stream()
        .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
  }
}
