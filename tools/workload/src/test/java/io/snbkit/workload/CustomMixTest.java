package io.snbkit.workload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CustomMixTest {
  private static final Backend CANNED = FakeBackends.canned();

  @TempDir private static Path shared;
  private static Dataset data;
  private static List<Long> newestFirst;

  @TempDir private Path folder;

  @BeforeAll
  static void generate() {
    new Generator(60, 1, Layout.MERGE_FOREIGN, DateStyle.TEXT).write(shared, Progress.NONE);
    data = Dataset.open(shared);
    List<Vertex.Person> persons = new ArrayList<>();
    new GraphReader(DatasetFolder.find(shared)).readVertices(Vertex.Person.class, persons::add);
    persons.sort(Comparator.comparing(Vertex.Person::creationDate).reversed());
    newestFirst = persons.stream().map(Vertex.Person::id).toList();
  }

  private static Workload mix(String shares, long operations) {
    return Workload.of(data).withoutDatasetCheck().mix(shares).operations(operations);
  }

  private WorkloadResult run(Workload workload, Consumer<Operation<?>> before) {
    Backend backend =
        FakeBackends.answering(
            operation -> {
              before.accept(operation);
              return CANNED.execute(operation);
            });
    return workload.run(backend, folder, Progress.NONE);
  }

  private Map<Operation<?>, Long> sent(Workload workload) {
    Queue<Operation<?>> sent = new ConcurrentLinkedQueue<>();
    assertThat(run(workload, sent::add).failure()).isEmpty();
    return sent.stream().collect(Collectors.groupingBy(one -> one, Collectors.counting()));
  }

  private WorkloadResult onTheEngine(Workload workload) {
    try (Backend engine = Backends.open("embedded:" + shared)) {
      return workload.run(engine, folder, Progress.NONE);
    }
  }

  @Slow
  @Test
  void everyTypeRunsInItsShareAndTheEngineRefusesNone() {
    for (String keys : List.of("uniform", "zipfian", "latest")) {
      WorkloadResult result =
          onTheEngine(mix("IC=5,IS=25,IU=70", 1500).keys(keys).warmup(77).readers(3).writers(8));

      assertThat(result.failure()).isEmpty();
      assertThat(result.total()).isEqualTo(1500);
      assertThat(result.operations()).hasSize(29);
      Map<OperationType, Double> asked = result.customMix().orElseThrow().shares();
      result
          .operations()
          .forEach(
              (type, own) ->
                  assertThat((double) own.count()).isCloseTo(1500 * asked.get(type), within(2.0)));
    }
    assertThat(folder.toFile().list()).noneMatch(name -> name.startsWith("scratch"));
  }

  @Test
  void aSeedGivesTheSameOperationsOnAnyNumberOfThreads() {
    Workload workload = mix("IC7=1,IS=5,IU=4", 400).keys("zipfian");
    Map<Operation<?>, Long> alone = sent(workload.readers(1).writers(1));

    assertThat(sent(workload.readers(5).writers(3))).isEqualTo(alone);
    assertThat(sent(workload.seed(2))).isNotEqualTo(alone);
  }

  @Test
  void keysRangeOverEveryPersonAndFollowTheirDistribution() {
    int reads = 5000;
    double hottest =
        reads
            / IntStream.rangeClosed(1, newestFirst.size())
                .mapToDouble(rank -> Math.pow(rank, -0.99))
                .sum();

    Map<Operation<?>, Long> uniform = sent(mix("IC7", reads));
    assertThat(uniform.keySet())
        .isEqualTo(newestFirst.stream().map(RecentLikers::new).collect(Collectors.toSet()));
    assertThat(uniform.values()).allMatch(count -> count < 1.5 * reads / newestFirst.size());

    List<Long> zipfian =
        sent(mix("IS1", reads).keys("zipfian")).values().stream()
            .sorted(Comparator.reverseOrder())
            .toList();
    assertThat(zipfian).hasSameSizeAs(newestFirst);
    assertThat(zipfian.get(0) / hottest).isCloseTo(1, within(0.1));
    assertThat(zipfian.get(1) / hottest).isCloseTo(0.5, within(0.1));

    Map<Operation<?>, Long> latest = sent(mix("IS1", reads).keys("latest"));
    assertThat(latest.get(new PersonProfile(newestFirst.get(0))) / hottest)
        .isCloseTo(1, within(0.1));
    assertThat(latest.get(new PersonProfile(newestFirst.get(1))) / hottest)
        .isCloseTo(0.5, within(0.1));
  }

  @Test
  void latestReadsNewPersonsButNoneThatIsStillUnderWay() {
    Set<Long> held = ConcurrentHashMap.newKeySet();
    held.addAll(newestFirst);
    Queue<Long> asked = new ConcurrentLinkedQueue<>();
    Queue<Long> tooEarly = new ConcurrentLinkedQueue<>();
    AtomicInteger inserts = new AtomicInteger();
    CompletableFuture<Boolean> manyReads = new CompletableFuture<>();

    run(
        mix("IU1=50,IS1=50", 3000).keys("latest").writers(2),
        operation -> {
          if (operation instanceof AddPerson person) {
            // One insert hangs while the other writer and the readers pass it.
            if (inserts.incrementAndGet() == 500) {
              manyReads.join();
            }
            held.add(person.personId());
          } else if (operation instanceof PersonProfile read) {
            (held.contains(read.personId()) ? asked : tooEarly).add(read.personId());
            if (inserts.get() > 1200) {
              manyReads.complete(true);
            }
          }
        });

    assertThat(tooEarly).isEmpty();
    assertThat(asked).hasSize(1500).anyMatch(id -> !newestFirst.contains(id));
  }

  @Test
  void aSideThatIsSlowHoldsTheOtherBackSoAStoppedRunHasItsShares() {
    for (boolean slowWrites : List.of(true, false)) {
      AtomicInteger slowCalls = new AtomicInteger();
      AtomicInteger fastCalls = new AtomicInteger();
      CompletableFuture<Boolean> fastSideIsAhead = new CompletableFuture<>();
      WorkloadResult result =
          run(
              mix("IS1=50,IU1=50", 6000).readers(slowWrites ? 8 : 1).writers(slowWrites ? 1 : 8),
              operation -> {
                if ((operation instanceof Update) != slowWrites) {
                  if (fastCalls.incrementAndGet() == 310) {
                    fastSideIsAhead.complete(true);
                  }
                } else if (slowCalls.incrementAndGet() == 300) {
                  fastSideIsAhead.join();
                  throw new UnavailableException("down");
                }
              });

      assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
      assertThat(fastCalls.get()).isBetween(310, 450);
    }
  }

  @Test
  void moreEdgesThanTheGraphHasRoomForAreRefusedWithACountThatRuns() {
    List<Operation<?>> sent = new ArrayList<>();
    String refusal =
        catchThrowableOfType(InvalidArgumentException.class, () -> run(mix("IU8", 5000), sent::add))
            .getMessage();
    long possible = Long.parseLong(refusal.replaceAll(".*; ([0-9]+) operations of this.*", "$1"));

    assertThat(sent).isEmpty();
    assertThat(possible).isGreaterThan(500);
    assertThat(onTheEngine(mix("IU8", possible)).total()).isEqualTo(possible);
  }

  @Test
  void aRateSpacesTheOperationsEvenly() throws IOException {
    WorkloadResult result = run(mix("IS1=1,IU2=1", 21).rate(500), operation -> {});

    LongSummaryStatistics due =
        Files.readAllLines(folder.resolve("REHEARSAL-results_log.csv")).stream()
            .skip(1)
            .mapToLong(line -> Long.parseLong(line.split("\\|", -1)[1]))
            .summaryStatistics();
    assertThat(result.scheduled()).isTrue();
    assertThat(due.getMax() - due.getMin()).isEqualTo(40);
  }

  @Test
  void settingsOfTheOtherKindOfMixAreRefusedInAnyOrder() {
    Workload official = Workload.of(data);
    assertThatThrownBy(() -> official.timeCompressionRatio(1).mix("IS"))
        .hasMessageContaining("--rate");
    assertThatThrownBy(() -> official.mix("IS").skip(1)).hasMessageContaining("cannot skip");
    assertThatThrownBy(() -> official.mix("IS").scaleFactor("1"))
        .hasMessageContaining("its own shares");
    assertThatThrownBy(() -> official.mix("IS1").without(Set.of(OperationType.IS1)))
        .hasMessageContaining("nothing would run");
    assertThatThrownBy(() -> run(official.keys("latest"), operation -> {}))
        .hasMessageContaining("belong to a custom mix");
  }
}
