package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.EditedData;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The data is blamed when a file does not fit it, and never for a backend's own mistakes. */
class OtherDataTest {
  private static final int PERSONS = 50;
  private static final String IDS = ".*(Id|IdsInPath)";

  @TempDir static Path shared;
  private static EditedData data;
  private static Path file;
  private static Path reads;
  private static Validator validator;

  @TempDir Path folder;
  private final List<Operation<?>> sent = new ArrayList<>();
  private final SampleRun.Heard heard = new SampleRun.Heard();

  @BeforeAll
  static void record() {
    data = EditedData.generate(shared, PERSONS, 7);
    file = shared.resolve("v.csv");
    reads = shared.resolve("reads.csv");
    Recorder recorder = Recorder.of(Dataset.open(shared));
    recorder.count(300).record(engine(), file, Progress.NONE);
    recorder.count(120).readOnly().record(engine(), reads, Progress.NONE);
    validator = Validator.of(file);
  }

  private static Backend engine() {
    return Backends.open(data.url());
  }

  private ValidationResult run(Validator chosen, Backend backend) {
    Backend noting =
        FakeBackends.answering(
            operation -> {
              sent.add(operation);
              return backend.execute(operation);
            });
    return chosen.options(RunOptions.DEFAULT.listener(heard)).run(noting, Progress.NONE);
  }

  private String assertStopped(ValidationResult result, DataCause.Kind kind) {
    assertThat(result.dataCauses()).extracting(DataCause::kind).containsExactly(kind);
    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.mismatches()).isNotEmpty();
    assertThat(result.unexplainedMismatches()).isEmpty();
    assertThat(heard.mismatches).isEmpty();
    assertThat(sent).noneMatch(Update.class::isInstance);
    return result.dataCauses().get(0).explanation();
  }

  @ParameterizedTest
  @CsvSource({"50, 8", "25, 7", "70, 7"})
  void anotherSeedOrSizeIsNamedBeforeAnyUpdate(int persons, long seed) {
    Backend other = Backends.open(EditedData.generate(folder, persons, seed).url());
    assertThat(assertStopped(run(validator, other), DataCause.Kind.ANOTHER_GRAPH))
        .contains("another graph", "expected messages", "snbkit record");
    assertStopped(run(Validator.of(reads), other), DataCause.Kind.ANOTHER_GRAPH);
  }

  /** Another scale factor of Datagen is like this, and so is another of its versions. */
  private EditedData samePersonsWithOtherMessages() throws IOException {
    EditedData other = EditedData.generate(folder, PERSONS, 7);
    List<String> parts = List.of("post", "comment", "person_likes");
    try (Stream<Path> files = Files.list(other.file("dynamic"))) {
      for (Path path : files.toList()) {
        String name = "dynamic/" + path.getFileName();
        if (parts.stream().anyMatch(name::contains)) {
          other.edit(name, OtherDataTest::renumberMessages);
        }
      }
    }
    return other;
  }

  private static void renumberMessages(List<String> lines) {
    String[] header = lines.get(0).split("\\|");
    lines
        .subList(1, lines.size())
        .replaceAll(
            line -> {
              String[] fields = line.split("\\|", -1);
              for (int i = 0; i < header.length; i++) {
                if (header[i].matches("(Post\\.|Comment\\.)?id|creationDate")) {
                  fields[i] = Long.toString(Long.parseLong(fields[i]) + 7_654_321);
                }
              }
              return String.join("|", fields);
            });
  }

  @Test
  void theSamePersonsDoNotMakeTheSameGraph() throws IOException {
    Backend other = Backends.open(samePersonsWithOtherMessages().url());
    assertThat(assertStopped(run(validator, other), DataCause.Kind.ANOTHER_GRAPH))
        .containsPattern("expected persons, the backend has 16\\.");

    Comparer comparer = Comparer.of(Dataset.open(shared)).count(100);
    assertThat(comparer.run(other, engine(), Progress.NONE).doubts())
        .singleElement()
        .asString()
        .startsWith("the --target backend does not hold the graph");
    assertThat(comparer.run(engine(), other, Progress.NONE).doubts())
        .singleElement()
        .asString()
        .startsWith("the --against backend does not hold the graph");
  }

  @Test
  void anEmptyDatabaseIsNamedWithTheOtherPossibility() {
    Backend empty = Backends.open("embedded:" + new Scenario().write(folder, Layout.BASIC, false));
    Backend withoutPersons = FakeBackends.withFault(empty, OperationType.IS1, notFinding());
    assertThat(assertStopped(run(validator, withoutPersons), DataCause.Kind.NO_GRAPH))
        .contains("it is empty", "looks ids up");
  }

  @Test
  void theFileIsNotBlamedIfTheLoadedFilesHaveWhatItExpects() {
    Backend other = Backends.open(EditedData.generate(folder, PERSONS, 8).url());
    Validator own = validator.options(RunOptions.DEFAULT.justLoaded(Dataset.open(shared)));
    for (Backend misloaded : List.of(other, notFinding())) {
      assertThat(own.run(misloaded, Progress.NONE).dataCauses().get(0).explanation())
          .contains("does not show the graph that it was loaded with", ".csv, line ")
          .doesNotContain("another data set");
    }
  }

  @Test
  void aBackendWithOneReadAmongStubsIsJudgedOnThatRead() {
    Backend sound = engine();
    Backend begun =
        FakeBackends.answering(
            call ->
                (call instanceof Update || call.type() == OperationType.IC13 ? sound : notFinding())
                    .execute(call));
    ValidationResult result = run(validator.only(Set.of(OperationType.IC13)), begun);
    assertThat(result.dataCauses()).isEmpty();
    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
  }

  private static Backend notFinding() {
    return FakeBackends.answering(
        read -> {
          throw new NotFoundException("nothing");
        });
  }

  @Test
  void aFileWithoutItsFirstLinesIsNamedWithTheUpdateThatItLacks() throws IOException {
    List<String> lines = Files.readAllLines(file);
    Validator tail = Validator.of(Files.write(folder.resolve("tail.csv"), lines.subList(150, 300)));
    assertThat(assertStopped(run(tail, engine()), DataCause.Kind.MISSING_UPDATES))
        .contains("cut off");
    RunOptions loaded = RunOptions.DEFAULT.justLoaded(Dataset.open(shared));
    assertThat(tail.options(loaded).run(engine(), Progress.NONE).dataCauses().get(0).explanation())
        .containsPattern("updateStream_0_0_\\w+.csv, line [0-9]+");
  }

  @Test
  void aFileOfReadsNamesTheUpdatesThatTheBackendHasHad() {
    Backend used = engine();
    try (Stream<ScheduledUpdate> rows = Dataset.open(shared).updates()) {
      rows.forEach(row -> used.execute(row.update()));
    }
    assertThat(assertStopped(run(Validator.of(reads), used), DataCause.Kind.LATER_UPDATES))
        .contains("Reload");
  }

  @Test
  void aLaterUpdateThatTheGraphHoldsIsNamedWithItsFile() {
    EditedData merged = EditedData.generate(folder, PERSONS, 7);
    String second =
        merged.lines(EditedData.STREAM).stream()
            .map(line -> line.split("\\|", 4))
            .filter(fields -> fields[2].equals("5"))
            .toList()
            .get(1)[3];
    merged.edit("dynamic/forum_hasMember_person_0_0.csv", lines -> lines.add(1, second));
    ValidationResult result =
        validator
            .options(RunOptions.DEFAULT.justLoaded(Dataset.open(folder)))
            .run(Backends.open(merged.url()), Progress.NONE);
    assertThat(result.checked()).isEqualTo(300);
    assertThat(result.dataCauses().get(0).explanation())
        .contains("forum_hasMember_person_0_0.csv, line 2")
        .doesNotContain("reload");
  }

  private static Backend changingRows(String fields, UnaryOperator<Object> change) {
    Backend backend = engine();
    for (OperationType type : OperationType.values()) {
      if (type.kind() != OperationType.Kind.UPDATE) {
        backend = SampleRun.changing(backend, type, row -> SampleRun.with(row, fields, change));
      }
    }
    return backend;
  }

  private static Backend changingIdsOfReads(UnaryOperator<Long> change) {
    Backend sound = engine();
    return FakeBackends.answering(
        read ->
            read instanceof Update
                ? sound.execute(read)
                : sound.execute(
                    (Operation<?>) SampleRun.with(read, IDS, id -> change.apply((Long) id))));
  }

  private static Backend breaking(Backend faulty, OperationType... types) {
    Backend sound = engine();
    return FakeBackends.answering(
        read -> (Set.of(types).contains(read.type()) ? faulty : sound).execute(read));
  }

  private static Backend shiftingDates(Duration by) {
    return changingRows(".*Date", date -> ((Instant) date).plus(by));
  }

  static Stream<Map.Entry<String, Backend>> wrongBackends() {
    OperationType[] mostReadsOfMessages =
        Stream.of("IS1", "IS2", "IS4", "IS5", "IS6", "IS7", "IC2", "IC7", "IC9")
            .map(OperationType::valueOf)
            .toArray(OperationType[]::new);
    return Stream.of(
        Map.entry("one query", breaking(notFinding(), OperationType.IS4)),
        Map.entry("queries that find nothing", breaking(notFinding(), mostReadsOfMessages)),
        Map.entry("canned queries", breaking(FakeBackends.canned(), mostReadsOfMessages)),
        Map.entry("only canned answers", FakeBackends.canned()),
        Map.entry("a time zone", shiftingDates(Duration.ofMinutes(345))),
        Map.entry("another epoch", shiftingDates(Duration.ofDays(10_957).plusMillis(1))),
        Map.entry("garbled texts", changingRows(".*(Name|Content)", text -> "?" + text)),
        Map.entry("its own ids in rows", changingRows(".*Id", id -> (Long) id + 1)),
        Map.entry("the next id", changingIdsOfReads(id -> id + 1)),
        Map.entry("ids of 32 bits", changingIdsOfReads(id -> (long) id.intValue())));
  }

  @ParameterizedTest
  @MethodSource("wrongBackends")
  void aWrongBackendGetsItsMismatches(Map.Entry<String, Backend> fault) {
    ValidationResult result = run(validator, fault.getValue());
    assertThat(result.dataCauses()).as(fault.getKey()).isEmpty();
    assertThat(result.checked()).isEqualTo(300);
    assertThat(heard.mismatches).isNotEmpty().hasSameSizeAs(result.mismatches());
  }
}
