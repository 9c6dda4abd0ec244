package io.snbkit.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.Story;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
  private static final String FIXTURE = "backends/embedded/src/test/resources/store-version-%s.zip";

  @TempDir private Path folder;
  private Path store;

  @BeforeEach
  void load() throws IOException {
    store = folder.resolve("store");
    new Store(store).load(Story.write(folder.resolve("data")), false, Progress.NONE);
    ScratchFolder.delete(folder.resolve("data"));
  }

  private EmbeddedBackend open() {
    return (EmbeddedBackend) Backends.open("embedded:" + store);
  }

  private void commitTheStory() {
    try (EmbeddedBackend engine = open()) {
      Story.addItem(engine);
      Story.UPDATES.forEach(engine::execute);
    }
  }

  private void assertHoldsTheStory() {
    try (EmbeddedBackend engine = open()) {
      assertThat(Story.loaded().updates()).map(engine::probe).containsOnly(Presence.WHOLE);
      assertThat(Story.UPDATES).map(engine::probe).containsOnly(Presence.WHOLE);
      assertThat(Story.read(engine, Item.person(1))).isEqualTo(Observation.of(7, List.of(8L)));
      assertThat(engine.execute(new JobReferral(1, "France", 2020)))
          .containsExactly(new JobReferral.Row(5, "Zoë", "Ōno 𠮷", "Acme", 2002));
      assertThat(engine.execute(new ExpertSearch(2, "Thing")))
          .extracting(ExpertSearch.Row::replyCount)
          .containsExactly(1);
    }
  }

  private void assertRefused(String... words) {
    assertThatThrownBy(this::open)
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(words)
        .hasMessageContaining(store.toString());
  }

  private Path file(String database, String suffix) throws IOException {
    try (Stream<Path> files = Files.list(store.resolve(database))) {
      return files
          .filter(file -> file.toString().endsWith(suffix))
          .max(Comparator.naturalOrder())
          .orElseThrow();
    }
  }

  @Test
  void everyCommitIsThereAfterAnyNumberOfRestartsWithoutTheFiles() {
    commitTheStory();
    assertHoldsTheStory();
    assertHoldsTheStory();
  }

  /** Never write a fixture again: a later format adds one of its own. */
  @ParameterizedTest
  @ValueSource(ints = 2)
  void aStoreOfEveryFormatVersionOpensWholeAndTakesUpdates(int version) throws IOException {
    store = folder.resolve("fixture");
    try (FileSystem zip =
            FileSystems.newFileSystem(TestPaths.inCheckout(FIXTURE.formatted(version)));
        Stream<Path> entries = Files.walk(zip.getPath("/"))) {
      for (Path entry : entries.toList()) {
        Files.copy(entry, Path.of(store + entry.toString()));
      }
    }
    assertHoldsTheStory();
    Update later = new AddFriendship(5, 2, Scenario.at(99));
    try (EmbeddedBackend engine = open()) {
      engine.execute(later);
    }
    try (EmbeddedBackend engine = open()) {
      assertThat(engine.probe(later)).isEqualTo(Presence.WHOLE);
    }
  }

  @Test
  void clearedItemsStayCleared() {
    commitTheStory();
    try (EmbeddedBackend engine = open()) {
      engine.transactions().orElseThrow().tearDown();
    }
    try (EmbeddedBackend engine = open()) {
      assertThat(Story.read(engine, Item.person(1)).found()).isFalse();
      assertThat(Story.UPDATES).map(engine::probe).containsOnly(Presence.WHOLE);
    }
  }

  @Test
  void aResetLeavesTheLoadedGraphAndNothingElse() {
    commitTheStory();
    new Store(store).reset();
    try (EmbeddedBackend engine = open()) {
      assertThat(Story.UPDATES).map(engine::probe).containsOnly(Presence.ABSENT);
    }
    commitTheStory();
    assertHoldsTheStory();
  }

  @Test
  void anOpenStoreCannotBeOpenedResetOrReplaced() {
    commitTheStory();
    Dataset data = Story.write(folder.resolve("data"));
    try (EmbeddedBackend unused = open()) {
      assertRefused("in use");
      assertThatThrownBy(new Store(store)::reset).hasMessageContaining("in use");
      assertThatThrownBy(() -> new Store(store).load(data, true, Progress.NONE))
          .hasMessageContaining("in use");
    }
    assertHoldsTheStory();
  }

  @Test
  void aClosedStoreAcknowledgesNothing() {
    EmbeddedBackend engine = open();
    engine.close();
    engine.close();
    assertThatThrownBy(() -> engine.execute(Story.UPDATES.get(0))).hasMessageContaining("closed");
  }

  @Test
  void aNewerFormatIsRefusedUntouched() throws IOException {
    Files.writeString(store.resolve("snbkit-store.properties"), "formatVersion=3\n");
    assertRefused("format version 3", "later snbkit");
    assertThatThrownBy(new Store(store)::reset).hasMessageContaining("format version 3");
  }

  @Test
  void aHalfFinishedLoadIsRefusedAndCanBeRepeated() {
    store = folder.resolve("other");
    Dataset data = Story.write(folder.resolve("data"));
    Progress dying =
        (step, done, total) -> {
          throw new IllegalStateException("planted");
        };
    assertThatThrownBy(() -> new Store(store).load(data, false, dying)).hasMessage("planted");

    assertRefused("has not finished", "snbkit load");
    new Store(store).load(data, false, Progress.NONE);
    commitTheStory();
    assertHoldsTheStory();
  }

  @Test
  void aLoadHarmsNeitherOtherFilesNorAnEarlierStore() throws IOException {
    commitTheStory();
    Dataset data = Story.write(folder.resolve("data"));
    assertThatThrownBy(() -> new Store(folder).load(data, true, Progress.NONE))
        .hasMessageContaining("is not a store");
    assertThatThrownBy(() -> new Store(store).load(data, false, Progress.NONE))
        .hasMessageContaining("--replace");
    Files.writeString(
        data.folder().resolve("dynamic/person_knows_person_0_0.csv"),
        "bad|row|here\n",
        StandardOpenOption.APPEND);
    assertThatThrownBy(() -> new Store(store).load(data, true, Progress.NONE))
        .hasMessageContaining("person_knows_person");
    assertThat(store.resolve("graph.new")).doesNotExist();
    assertHoldsTheStory();

    new Store(store).load(Story.write(folder.resolve("sound")), true, Progress.NONE);
    try (EmbeddedBackend engine = open()) {
      assertThat(Story.UPDATES).map(engine::probe).containsOnly(Presence.ABSENT);
    }
  }

  @Test
  void aWriteThatACrashHasTornIsNoDamage() throws IOException {
    commitTheStory();
    Path log = file("commits", ".log");
    Files.write(log, Arrays.copyOf(Files.readAllBytes(log), 12), StandardOpenOption.APPEND);
    assertHoldsTheStory();
  }

  /** A file system may record a file's new size before all of its new blocks. */
  @Test
  void aWriteWhoseEndAPowerFailureHasLeftBlankIsNoDamage() throws IOException {
    commitTheStory();
    Path log = file("commits", ".log");
    byte[] start = Arrays.copyOf(Files.readAllBytes(log), 12);
    Files.write(log, Arrays.copyOf(start, 4096), StandardOpenOption.APPEND);
    assertHoldsTheStory();
    assertHoldsTheStory();
  }

  @Test
  void aDamagedLogIsLeftAsItIs() throws IOException {
    commitTheStory();
    Path log = file("commits", ".log");
    byte[] sound = Files.readAllBytes(log);
    byte[] damaged = sound.clone();
    damaged[damaged.length - 1] ^= 1;
    Files.write(log, damaged);
    assertRefused("is damaged");

    Files.write(log, sound, StandardOpenOption.WRITE);
    assertHoldsTheStory();
  }

  @Slow
  @ParameterizedTest
  @CsvSource({
    "commits, .log, flip",
    "commits, .log, cut",
    "commits, .log, delete",
    "commits, .sst, flip",
    "commits, .sst, cut",
    "commits, .sst, delete",
    "commits, CURRENT, delete",
    "graph, .sst, flip",
    "graph, .sst, cut",
    "graph, .sst, delete",
    "graph, CURRENT, delete",
    "., acknowledged, delete",
    "., .properties, cut",
    "., .properties, delete"
  })
  void damageIsReportedEveryTime(String database, String suffix, String harm) throws IOException {
    commitTheStory();
    if (suffix.equals(".sst")) {
      // A restart moves the commits from the log into a table.
      open().close();
    }
    Path file = file(database, suffix);
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length / 8] ^= harm.equals("flip") ? 1 : 0;
    Files.write(file, Arrays.copyOf(bytes, harm.equals("cut") ? bytes.length - 3 : bytes.length));
    if (harm.equals("delete")) {
      Files.delete(file);
    }

    assertRefused("is damaged");
    assertRefused("is damaged");
    if (database.equals("commits")) {
      assertRefused("snbkit reset");
      new Store(store).reset();
      commitTheStory();
      assertHoldsTheStory();
    }
  }
}
