package io.snbkit.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkloadTest {
  @TempDir private static Path shared;
  private static Dataset data;
  private static List<Update> allUpdates;

  @TempDir private Path folder;
  private final Queue<Operation<?>> sent = new ConcurrentLinkedQueue<>();

  @BeforeAll
  static void generate() {
    Generator.SAMPLE.write(shared, Progress.NONE);
    data = Dataset.open(shared);
    try (Stream<ScheduledUpdate> rows = data.updates()) {
      allUpdates = rows.map(ScheduledUpdate::update).toList();
    }
  }

  private static Workload mix() {
    return Workload.of(data).withoutDatasetCheck().scaleFactor("1");
  }

  private static Workload updatesOnly(Dataset dataset) {
    return Workload.of(dataset)
        .withoutDatasetCheck()
        .without(Set.copyOf(OperationType.Kind.COMPLEX_READ.types()));
  }

  private Backend before(Backend backend, Consumer<Operation<?>> action) {
    return FakeBackends.answering(
        operation -> {
          action.accept(operation);
          sent.add(operation);
          return backend.execute(operation);
        });
  }

  private WorkloadResult run(Workload workload, Backend backend) {
    return workload.run(before(backend, operation -> {}), folder, Progress.NONE);
  }

  private List<Update> sentUpdates() {
    return sent.stream().filter(Update.class::isInstance).map(Update.class::cast).toList();
  }

  private JsonNode json(String name) throws IOException {
    return new ObjectMapper().readTree(folder.resolve("REHEARSAL-" + name).toFile());
  }

  private List<String[]> log() throws IOException {
    return Files.readAllLines(folder.resolve("REHEARSAL-results_log.csv")).stream()
        .skip(1)
        .map(line -> line.split("\\|"))
        .toList();
  }

  @Slow
  @Test
  void theMixFollowsTheFrequenciesAndTheFilesAgreeWithIt() throws IOException {
    WorkloadResult result = run(mix().operations(20_000), Backends.open("embedded:" + shared));

    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.warnings()).isEmpty();
    assertThat(result.operations()).hasSize(29);
    assertThat(result.total()).isBetween(19_500L, 20_020L).isEqualTo(sent.size());
    assertThat(sentUpdates())
        .containsExactlyInAnyOrderElementsOf(allUpdates.subList(0, sentUpdates().size()));
    double rare = result.operations().get(OperationType.IC9).count();
    assertThat((double) result.operations().get(OperationType.IC11).count())
        .isBetween(rare * 157 / 16 - 1, (rare + 1) * 157 / 16);
    assertThat(json("results.json").get("total_count").asLong()).isEqualTo(result.total());
    assertThat(log())
        .hasSize(sent.size())
        .allMatch(line -> line[0].startsWith("LdbcShort") == line[5].equals("-1"));
    assertThat(folder.resolve("REHEARSAL-validation.json")).doesNotExist();
  }

  @Test
  void skipWarmUpAndMeasurementAreConsecutive() throws IOException {
    WorkloadResult result =
        run(
            updatesOnly(data).skip(100).warmup(200).operations(300).writers(1),
            FakeBackends.canned());

    assertThat(sentUpdates()).isEqualTo(allUpdates.subList(100, 600));
    assertThat(result.total()).isEqualTo(300);
    assertThat(json("WARMUP--results.json").get("total_count").asInt()).isEqualTo(200);
  }

  /** The engine refuses an update that comes before what it refers to. */
  @ParameterizedTest
  @ValueSource(ints = {0, 2, 32})
  @Slow
  void noUpdateOvertakesWhatItRefersTo(int writers) {
    Set<String> threads = ConcurrentHashMap.newKeySet();
    Backend slowToCreate =
        before(
            Backends.open("embedded:" + shared),
            operation -> {
              threads.add(Long.toString(Thread.currentThread().getId()));
              Futures.sleep(
                  Duration.ofMillis(
                      operation instanceof AddPerson ? 60 : operation instanceof AddForum ? 1 : 0));
            });
    WorkloadResult result =
        (writers == 0 ? updatesOnly(data) : updatesOnly(data).writers(writers))
            .run(slowToCreate, folder, Progress.NONE);

    assertThat(result.doubts()).isEmpty();
    assertThat(result.total()).isEqualTo(allUpdates.size());
    assertThat(threads).hasSizeBetween(writers == 32 ? 3 : 2, Math.max(writers, 2));
    if (writers == 0) {
      Predicate<Update> inForumStream = update -> !(update instanceof AddPerson);
      assertThat(sentUpdates().stream().filter(inForumStream))
          .isEqualTo(allUpdates.stream().filter(inForumStream).toList());
    }
  }

  @Slow
  @Test
  void aScheduleKeepsItsPaceAndAStallShowsAsWaitingNotService() throws IOException {
    AtomicBoolean first = new AtomicBoolean(true);
    Backend stalling =
        before(
            FakeBackends.canned(),
            operation -> Futures.sleep(Duration.ofMillis(first.getAndSet(false) ? 1500 : 0)));
    WorkloadResult result =
        updatesOnly(data)
            .writers(1)
            .operations(200)
            .timeCompressionRatio(1e-6)
            .run(stalling, folder, Progress.NONE);

    assertThat(result.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(result.late()).isGreaterThan(190);
    assertThat(json("validation.json").get("excessive_delay_count").asLong()).isGreaterThan(190);
    OperationResult joins = result.operations().get(OperationType.IU5);
    assertThat(joins.waiting().p50()).isGreaterThan(1e6);
    assertThat(joins.service().p50()).isLessThan(joins.waiting().p50());
    String[] start = log().get(0);
    for (String[] line : log()) {
      double planned = (Long.parseLong(line[5]) - Long.parseLong(start[5])) * 1e-6;
      assertThat((double) Long.parseLong(line[1]) - Long.parseLong(start[1]))
          .isBetween(planned - 1, planned + 1);
    }
  }

  @Slow
  @Test
  void nothingStartsBeforeItIsDue() throws IOException {
    WorkloadResult result =
        run(mix().operations(500).timeCompressionRatio(1e-5), FakeBackends.canned());

    assertThat(log())
        .hasSize((int) result.total())
        .allMatch(line -> Long.parseLong(line[2]) >= Long.parseLong(line[1]));
    assertThat(log().stream().map(line -> line[1]).distinct().count()).isGreaterThan(50);
  }

  @Slow
  @Test
  void itSaysWhenTheUpdatesRunOutAndByDefaultEndsThere() {
    assertThat(run(mix().operations(60_000), FakeBackends.canned()).warnings())
        .singleElement()
        .asString()
        .contains("the updates run out after");
    sent.clear();
    assertThat(run(mix(), FakeBackends.canned()).warnings()).isEmpty();
    assertThat(sentUpdates()).hasSameSizeAs(allUpdates);
  }

  @Test
  void emptyAnswersStarveTheShortReadsAndThatIsSaid() {
    Backend empty =
        FakeBackends.answering(
            operation ->
                OperationSchema.of(operation.type()).returnsList()
                    ? List.of()
                    : Examples.result(operation.type()));
    assertThat(run(mix().operations(1000), empty).warnings())
        .anyMatch(warning -> warning.contains("too few ids"));
  }

  @Test
  void aFailureEndsTheRunWithValidFilesAndNoVerdict() throws IOException {
    WorkloadResult result =
        run(
            mix(),
            FakeBackends.withFault(
                FakeBackends.canned(),
                OperationType.IU8,
                FakeBackends.refusing(ErrorCode.ALREADY_EXISTS)));

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts())
        .singleElement()
        .asString()
        .contains("IU8 person1Id=", "freshly loaded");
    assertThat(log()).hasSize(json("results.json").get("total_count").asInt());
  }

  @Test
  void aBackendThatLacksAnOperationIsSentNothing() {
    Backend partial =
        new ForwardingBackend() {
          @Override
          protected Backend target() {
            return before(FakeBackends.canned(), operation -> {});
          }

          @Override
          public BackendInfo info() {
            return new BackendInfo("partial", EnumSet.complementOf(EnumSet.of(OperationType.IC14)));
          }
        };
    assertThat(mix().run(partial, folder, Progress.NONE).doubts())
        .singleElement()
        .asString()
        .endsWith("--without IC14");
    assertThat(sent).isEmpty();
    assertThat(
            mix()
                .operations(500)
                .without(Set.of(OperationType.IC14))
                .run(partial, folder, Progress.NONE)
                .verdict())
        .isEqualTo(Verdict.PASS);
  }

  @Test
  void anInterruptLeavesValidPartialResults() throws IOException {
    Thread owner = Thread.currentThread();
    AtomicInteger calls = new AtomicInteger();
    Backend interrupting =
        before(
            FakeBackends.canned(),
            operation -> {
              if (calls.incrementAndGet() == 100) {
                owner.interrupt();
              }
            });
    WorkloadResult result =
        mix().timeCompressionRatio(1e-5).run(interrupting, folder, Progress.NONE);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(result.doubts()).containsExactly("the run was interrupted");
    assertThat(log())
        .hasSize(json("results.json").get("total_count").asInt())
        .hasSizeBetween(100, 20_000);
  }

  private Dataset withStreams(String... forumFiles) throws IOException {
    Path network =
        new Scenario().write(folder.resolve("data"), Layout.BASIC, true).resolve("social_network");
    for (int i = 0; i < forumFiles.length; i++) {
      Files.writeString(network.resolve("updateStream_0_" + i + "_forum.csv"), forumFiles[i]);
    }
    return Dataset.open(network);
  }

  private static String forum(int millis) {
    return (1_350_000_000_000L + millis) + "|0|4|7|Seven|1350000000000|999|\n";
  }

  private static String join(int millis) {
    return (1_350_000_000_000L + millis) + "|0|5|7|999|1350000000000\n";
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void aForwardReferenceIsRefusedBeforeAnythingIsSent(int operations) throws IOException {
    Workload workload =
        updatesOnly(withStreams(join(1) + forum(2))).scaleFactor("1").operations(operations);

    assertThatThrownBy(() -> run(workload, FakeBackends.canned()))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(
            "updateStream_0_0_forum.csv, line 2", "creates forum 7", "refers forward");
    assertThat(sent).isEmpty();
  }

  @Test
  void aReferenceToAnotherFileIsWaitedFor() throws IOException {
    Dataset split = withStreams(join(2), forum(1));
    Backend slow =
        before(
            Backends.open("embedded:" + split.folder()),
            operation -> Futures.sleep(Duration.ofMillis(operation instanceof AddForum ? 100 : 0)));
    WorkloadResult result = updatesOnly(split).scaleFactor("1").run(slow, folder, Progress.NONE);

    assertThat(result.total()).isEqualTo(2);
    assertThat(result.warnings()).anyMatch(warning -> warning.contains("other stream files"));
  }

  @ParameterizedTest
  @CsvSource({"47140, 0.1", "4000, 1", "160, 30", "5, 1000", "2, 3000", "895969, 0.1"})
  @Slow
  void theScaleFactorFollowsFromThePaceOfTheUpdates(long interleave, String factor) {
    assertThat(
            run(
                    Workload.of(data)
                        .withoutDatasetCheck()
                        .updateInterleave(interleave)
                        .operations(10),
                    FakeBackends.canned())
                .scaleFactor())
        .isEqualTo(factor);
  }

  @Test
  void theFilesHaveTheFieldsOfTheDriversOwn() throws IOException {
    run(mix().operations(100).timeCompressionRatio(1e-9), FakeBackends.canned());

    assertThat(json("results.json").fieldNames())
        .toIterable()
        .containsExactly(
            "all_metrics",
            "format_version",
            "unit",
            "start_time",
            "latest_finish_time",
            "total_duration",
            "total_count",
            "throughput");
    assertThat(json("results.json").at("/all_metrics/0/run_time").fieldNames())
        .toIterable()
        .containsExactly(
            "name",
            "unit",
            "count",
            "mean",
            "min",
            "max",
            "25th_percentile",
            "50th_percentile",
            "75th_percentile",
            "90th_percentile",
            "95th_percentile",
            "99th_percentile",
            "99.9th_percentile",
            "std_dev");
    assertThat(json("validation.json")).hasSize(9);
    assertThat(TextFiles.properties(folder.resolve("REHEARSAL-configuration.properties")))
        .containsEntry("ldbc.snb.interactive.LdbcQuery9_freq", "157")
        .containsEntry("snbkit.rehearsal", "true");
  }
}
