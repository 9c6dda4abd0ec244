package io.snbkit.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.identity.DatasetCheck;
import io.snbkit.dataset.identity.DatasetMatch;
import io.snbkit.files.Folders;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** It lives here because it needs the reference engine, which the dataset module cannot see. */
class DatasetCheckTest {
  @TempDir private static Path sample;
  private static Dataset data;
  private static Backend engine;

  @TempDir private Path folder;

  @BeforeAll
  static void load() {
    Generator.SAMPLE.write(sample, Progress.NONE);
    data = Dataset.open(sample);
    engine = Backends.open("embedded:" + sample);
  }

  /** As a vendor's server, which reports no fingerprint. */
  private static Backend anonymous(Backend backend) {
    return FakeBackends.answering(backend::execute);
  }

  private static DatasetMatch check(Backend backend) {
    return DatasetCheck.of(data).run(backend, Progress.NONE);
  }

  private static DatasetCheck withoutGraph() {
    DatasetCheck whole = DatasetCheck.of(data);
    return new DatasetCheck(Optional.empty(), whole.streams(), whole.parameters());
  }

  private Backend otherGraph() {
    new Generator(300, 99, Layout.COMPOSITE, DateStyle.TEXT)
        .write(folder.resolve("other"), Progress.NONE);
    return Backends.open("embedded:" + folder.resolve("other"));
  }

  @Test
  void itSaysWhatItCompared() {
    DatasetMatch found = check(anonymous(engine));

    assertThat(found.difference()).isEmpty();
    assertThat(found.summary())
        .contains("32 persons", "32 friendships", "64 messages", "32 forums", "complex reads")
        .doesNotContain("fingerprint");
    assertThat(check(engine).summary()).contains("this graph's fingerprint", "32 persons");
  }

  @Slow
  @ParameterizedTest
  @EnumSource(Layout.class)
  void aSmallGraphPassesInEveryLayoutBeforeAndAfterItsUpdates(Layout layout) {
    new Generator(12, layout.name().length(), layout, DateStyle.MILLIS)
        .write(folder, Progress.NONE);
    Dataset small = Dataset.open(folder);
    try (Backend backend = Backends.open("embedded:" + folder);
        Stream<ScheduledUpdate> updates = small.updates()) {
      DatasetMatch before = DatasetCheck.of(small).run(anonymous(backend), Progress.NONE);
      updates.forEach(row -> backend.execute(row.update()));

      assertThat(before.agreed()).containsKeys("authors of messages", "forums of posts", "replies");
      assertThat(before.difference()).isEmpty();
      assertThat(DatasetCheck.of(small).run(backend, Progress.NONE).difference()).isEmpty();
    }
  }

  @Test
  @Slow
  void anotherGraphIsToldByItsFingerprintOrByItsAnswers() {
    try (Backend other = otherGraph()) {
      assertThat(check(other).summary()).contains("another data set", "was loaded with the graph");
      assertThat(check(anonymous(other)).summary()).contains("another data set");
      assertThat(withoutGraph().run(other, Progress.NONE).summary()).contains("another data set");
    }
    assertThat(withoutGraph().run(engine, Progress.NONE).summary())
        .contains("that the updates name", "persons of the parameters", "complex reads")
        .doesNotContain("fingerprint", "friendships");
  }

  /** Only the last third of one file differs, and the persons' ids are all the same. */
  @Slow
  @ParameterizedTest
  @CsvSource({
    "person, 2, where the data set has",
    "post, 2, where the data set has",
    "comment, 4, where the data set has",
    "forum, 1, the forum of post",
    "post_hasCreator_person, 1, the author of message",
    "forum_containerOf_post, 0, the forum of post",
    "comment_replyOf_post, 1, lacks the reply",
    "person_knows_person, -1, lacks the friendship"
  })
  void theSameIdsWithOtherContentAreCaught(String table, int column, String difference)
      throws IOException {
    Generator.SAMPLE.write(folder, Progress.NONE);
    Path file = folder.resolve("social_network/dynamic/" + table + "_0_0.csv");
    List<String> rows = new ArrayList<>(Files.readAllLines(file));
    for (int i = rows.size() - 1; i > rows.size() * 2 / 3 && column >= 0; i--) {
      String[] fields = rows.get(i).split("\\|", -1);
      fields[column] = rows.get(1).split("\\|", -1)[column];
      rows.set(i, String.join("|", fields));
    }
    Files.write(file, column >= 0 ? rows : rows.subList(0, rows.size() * 2 / 3));

    try (Backend changed = Backends.open("embedded:" + folder)) {
      assertThat(check(anonymous(changed)).summary()).contains(difference);
    }
  }

  @Slow
  @ParameterizedTest
  @EnumSource(names = {"IC1", "IC2", "IC4", "IC5", "IC7", "IC8", "IC9", "IC13", "IC14"})
  void aComplexReadThatFindsNothingIsCaughtUnlessItIsLeftOut(OperationType type) {
    Backend lazy =
        FakeBackends.withFault(
            engine,
            type,
            FakeBackends.answering(
                read -> read instanceof ShortestPath ? new ShortestPath.Row(-1) : List.of()));

    assertThat(check(lazy).summary()).containsPattern(type + " .* finds nothing");
    assertThat(
            DatasetCheck.of(data)
                .run(lazy, EnumSet.complementOf(EnumSet.of(type)), Progress.NONE)
                .difference())
        .isEmpty();
  }

  @Slow
  @ParameterizedTest
  @EnumSource(names = {"IS1", "IS3", "IS4", "IC13"})
  void aBackendWithOneReadIsCheckedByThatRead(OperationType only) {
    Backend none = FakeBackends.refusing(ErrorCode.NOT_IMPLEMENTED);

    assertThat(check(FakeBackends.withFault(none, only, engine)).summary()).contains("agrees");
    try (Backend other = otherGraph()) {
      assertThat(check(FakeBackends.withFault(none, only, other)).difference()).isPresent();
    }
    assertThat(check(none).summary()).contains("was not checked");
  }

  @Test
  void aComplexReadThatTimesOutProvesNothing() {
    Backend slow = FakeBackends.withFault(engine, OperationType.IC9, FakeBackends.silent());

    assertThat(check(slow).difference()).isEmpty();
    WorkloadResult run = Workload.of(data).run(slow, folder, Progress.NONE);
    assertThat(run.total()).isZero();
    assertThat(run.failure()).containsInstanceOf(UnavailableException.class);
    assertThatThrownBy(() -> check(FakeBackends.silent())).isInstanceOf(UnavailableException.class);
  }

  @Test
  void parametersOfAnotherGraphAreCaught() throws IOException {
    Generator.SAMPLE.write(folder, Progress.NONE);
    for (Path file : Folders.children(folder.resolve("substitution_parameters"))) {
      Files.writeString(file, Files.readString(file).replaceAll("(?m)^([0-9]+)", "$1777"));
    }

    assertThat(DatasetCheck.of(Dataset.open(folder)).run(engine, Progress.NONE).summary())
        .contains("persons of the parameters", "would find nothing");
  }

  @Test
  void aRunOnAnotherGraphSendsNoUpdateAndHasNoVerdict() {
    try (Backend other = otherGraph()) {
      Backend readOnly =
          FakeBackends.answering(
              operation -> {
                assertThat(operation).isNotInstanceOf(Update.class);
                return other.execute(operation);
              });

      WorkloadResult result = Workload.of(data).run(readOnly, folder, Progress.NONE);

      assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
      assertThat(result.doubts()).singleElement().asString().contains("another data set");
      assertThat(folder.resolve("REHEARSAL-results_log.csv")).doesNotExist();
    }
  }

  @Test
  void theChecksReadsAreNoPartOfTheFigures() {
    Workload reads =
        Workload.of(data)
            .operations(300)
            .readers(1)
            .without(Set.copyOf(OperationType.Kind.UPDATE.types()));

    assertThat(reads.run(engine, folder, Progress.NONE).total())
        .isPositive()
        .isEqualTo(reads.withoutDatasetCheck().run(engine, folder, Progress.NONE).total());
  }
}
