package io.snbkit.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.operation.Update;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.operations.ComparisonReads;
import io.snbkit.validation.report.MismatchText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A comparison must pass two sound backends, and blame only the side that is at fault. */
class ComparerTest {
  @TempDir static Path data;
  private static Dataset dataset;

  private Backend target;
  private Backend against;

  @BeforeAll
  static void generate() {
    new Generator(80, 7, Layout.COMPOSITE, DateStyle.MILLIS).write(data, Progress.NONE);
    dataset = Dataset.open(data);
  }

  @BeforeEach
  void load() {
    target = engine(dataset);
    against = engine(dataset);
  }

  private static Backend engine(Dataset graph) {
    return EmbeddedBackend.load(graph, Semantics.AUDIT, Progress.NONE);
  }

  private static ValidationResult run(Backend judged, Backend expected) {
    return Comparer.of(dataset).count(800).run(judged, expected, Progress.NONE);
  }

  /** Swaps the sides too: the doubt must name the one that holds {@code odd}. */
  private static void assertBlamed(Supplier<Backend> odd, String reason) {
    assertOnlyDoubt(
        run(odd.get(), engine(dataset)), ComparisonRun.TARGET, reason, ComparisonRun.AGAINST);
    assertOnlyDoubt(
        run(engine(dataset), odd.get()), ComparisonRun.AGAINST, reason, ComparisonRun.TARGET);
  }

  private static void assertOnlyDoubt(
      ValidationResult result, String side, String reason, String otherSide) {
    assertThat(result.verdict()).as("%s", result.mismatches()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(String.join("\n", result.doubts())).contains(side, reason).doesNotContain(otherSide);
  }

  private static List<Operation<?>> sent(Comparer comparer, Dataset graph) {
    List<Operation<?>> sent = new ArrayList<>();
    Backend engine = engine(graph);
    Backend listening =
        FakeBackends.answering(
            operation -> {
              sent.add(operation);
              return engine.execute(operation);
            });
    assertThat(comparer.run(listening, engine(graph), Progress.NONE).verdict())
        .isEqualTo(Verdict.PASS);
    return sent;
  }

  @Test
  void twoSoundBackendsAgreeOnAllTypes() {
    ValidationResult result = run(target, against);
    assertThat(result.verdict()).as("%s", result.doubts()).isEqualTo(Verdict.PASS);
    assertThat(result.checked()).isEqualTo(800);
    assertThat(result.coverage().values()).allMatch(lines -> lines.checked() > 0);
  }

  @Test
  void theSeedAloneDecidesTheOperations() {
    Comparer comparer = Comparer.of(dataset).count(200);
    assertThat(sent(comparer, dataset))
        .isEqualTo(sent(comparer, dataset))
        .isNotEqualTo(sent(comparer.seed(2), dataset));
  }

  @Test
  void aReadOnlyRunOfOneTypeSendsNoUpdateAndSomeUnknownIds() {
    List<Operation<?>> sent =
        sent(Comparer.of(dataset).count(200).only(Set.of(OperationType.IS1)).readOnly(), dataset);
    assertThat(sent)
        .allMatch(PersonProfile.class::isInstance)
        .anyMatch(ComparisonReads::namesUnknownId);
  }

  @ParameterizedTest
  @ValueSource(strings = {"sample", "tiny", "sf0.1"})
  @Slow
  void answersAreSeldomEmpty(String name, @TempDir Path folder) {
    if (name.equals("sample")) {
      Generator.SAMPLE.write(folder, Progress.NONE);
    }
    Dataset graph = Dataset.open(name.equals("sample") ? folder : TestPaths.inTestData(name));
    Backend engine = engine(graph);
    Map<OperationType, List<Boolean>> empty = new EnumMap<>(OperationType.class);
    Backend counting =
        FakeBackends.answering(
            operation -> {
              Answer answer = Answer.of(engine, operation);
              empty
                  .computeIfAbsent(operation.type(), type -> new ArrayList<>())
                  .add(answer.isEmpty());
              if (answer.failure() != null) {
                throw answer.failure();
              }
              return answer.result();
            });
    assertThat(Comparer.of(graph).run(counting, engine(graph), Progress.NONE).verdict())
        .isEqualTo(Verdict.PASS);
    Map<OperationType, Integer> percent = new EnumMap<>(OperationType.class);
    empty.forEach(
        (type, answers) ->
            percent.put(type, 100 * Collections.frequency(answers, true) / answers.size()));
    System.out.println("Empty answers in percent, " + name + ": " + percent);
    assertThat(percent)
        .hasSize(29)
        .allSatisfy((type, share) -> assertThat(share).as("%s", type).isLessThanOrEqualTo(30));
  }

  @Test
  void aGraphWithoutMessagesParametersOrUpdatesCanBeCompared(@TempDir Path folder) {
    Dataset bare = Dataset.open(new Scenario().write(folder, Layout.COMPOSITE, true));
    assertThat(sent(Comparer.of(bare).count(100).readOnly(), bare))
        .hasSizeGreaterThanOrEqualTo(100);
    assertThatThrownBy(() -> Comparer.of(bare).run(target, against, Progress.NONE))
        .hasMessageContaining("--read-only");
  }

  @Test
  void aWrongAnswerOfEveryReadIsFoundUnderItsOwnType() {
    Backend lastRowLost =
        FakeBackends.answering(
            operation -> {
              Object answer = target.execute(operation);
              if (answer instanceof List<?> rows) {
                return rows.subList(0, Math.max(0, rows.size() - 1));
              }
              // IS4 stays sound, to show that the graph is loaded.
              return operation instanceof MessageContent
                  ? answer
                  : Examples.result(operation.type());
            });
    assertThat(run(lastRowLost, against).coverage())
        .allSatisfy(
            (type, lines) ->
                assertThat(lines.mismatched() > 0)
                    .as("%s", type)
                    .isEqualTo(
                        type.kind() != OperationType.Kind.UPDATE && type != OperationType.IS4));
  }

  @Test
  void datesFallOnTheBoundaries() {
    Backend moved =
        FakeBackends.answering(
            operation -> {
              if (operation instanceof RecentNetworkMessages read) {
                return target.execute(
                    new RecentNetworkMessages(read.personId(), read.maxDate().plusMillis(1)));
              }
              if (operation instanceof NewTopics read) {
                return target.execute(
                    new NewTopics(
                        read.personId(), read.startDate().plusMillis(1), read.durationDays()));
              }
              if (operation instanceof NewGroups read) {
                return target.execute(
                    new NewGroups(read.personId(), read.minDate().minusMillis(1)));
              }
              return target.execute(operation);
            });
    ValidationResult result =
        run(moved, EmbeddedBackend.load(dataset, Semantics.SPEC, Progress.NONE));
    assertThat(result.mismatches())
        .map(mismatch -> mismatch.operation().type())
        .contains(OperationType.IC2, OperationType.IC4, OperationType.IC5, OperationType.IC9);
    assertThat(result.knownDifferences())
        .containsKeys(KnownDifference.IC2_MAX_DATE, KnownDifference.IC5_MIN_DATE);
  }

  @Slow
  @ParameterizedTest
  @EnumSource(names = {"IU1", "IU2", "IU3", "IU4", "IU5", "IU6", "IU7", "IU8"})
  void anUpdateThatIsOnlyAcknowledgedIsFound(OperationType type) {
    assertThat(run(FakeBackends.withFault(target, type, FakeBackends.canned()), against).verdict())
        .isEqualTo(Verdict.FAIL);
  }

  private Backend dropping(OperationType type, String list) {
    return FakeBackends.withFault(
        target,
        type,
        FakeBackends.answering(
            update -> target.execute(Faults.without((Update) update, List.of(list)))));
  }

  @ParameterizedTest
  @CsvSource({
    "IU1,languages,IC1",
    "IU1,emails,IC1",
    "IU1,studyAt,IC1",
    "IU1,workAt,IC11",
    "IU1,tagIds,IC10",
    "IU6,tagIds,IC4"
  })
  @Slow
  void aReadShowsADroppedList(OperationType update, String list, OperationType read) {
    ValidationResult result = run(dropping(update, list), against);
    assertThat(result.mismatches()).anyMatch(mismatch -> mismatch.operation().type() == read);
    assertThat(result.knownDifferences()).as("Cypher's IU1 loses more than one list").isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"IU4", "IU7"})
  void theProbeShowsADroppedListThatNoReadDoes(OperationType type) {
    Backend faulty =
        FakeBackends.probing(dropping(type, "tagIds"), target.updateProbe().orElseThrow());
    assertThat(run(faulty, against).mismatches())
        .isNotEmpty()
        .allSatisfy(
            mismatch -> {
              assertThat(mismatch.operation().type()).isEqualTo(type);
              assertThat(MismatchText.of(mismatch)).contains("its probe finds it partial");
            });
  }

  @Test
  void anOpenOrderIsNoDifference() {
    AtomicInteger reordered = new AtomicInteger();
    Backend otherOrder =
        FakeBackends.answering(
            operation -> {
              if (!(operation instanceof TrustedPaths read)) {
                return target.execute(operation);
              }
              List<TrustedPaths.Row> paths = new ArrayList<>(target.execute(read));
              Collections.reverse(paths);
              paths.sort(Comparator.comparing(TrustedPaths.Row::pathWeight).reversed());
              reordered.addAndGet(paths.equals(target.execute(read)) ? 0 : 1);
              return paths;
            });
    assertThat(run(otherOrder, against).verdict()).isEqualTo(Verdict.PASS);
    assertThat(reordered).hasPositiveValue();
  }

  @Slow
  @ParameterizedTest
  @EnumSource(ErrorCode.class)
  void aSideThatRefusesEverythingIsNamed(ErrorCode code) {
    assertBlamed(
        () -> FakeBackends.refusing(code),
        code == ErrorCode.NOT_FOUND ? "does not hold" : code.id());
    assertThat(run(FakeBackends.refusing(code), FakeBackends.refusing(code)).doubts()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource({
    "IC3,NOT_IMPLEMENTED,IC3",
    "IU1,NOT_IMPLEMENTED,IU1",
    "IC9,UNAVAILABLE,stopped at line",
    "IU5,OUTCOME_UNKNOWN,stopped at line"
  })
  @Slow
  void aSideThatLacksAnOperationOrIsLostIsNamed(OperationType type, ErrorCode code, String reason) {
    assertBlamed(
        () -> FakeBackends.withFault(engine(dataset), type, FakeBackends.refusing(code)), reason);
  }

  @Slow
  @ParameterizedTest
  @CsvSource({"IC3,INTERNAL", "IU6,INTERNAL", "IU6,CONFLICT"})
  void anErrorFailsTheTargetOnlyIfItIsTheTargets(OperationType type, ErrorCode code) {
    Supplier<Backend> faulty =
        () -> FakeBackends.withFault(engine(dataset), type, FakeBackends.refusing(code));
    assertThat(run(faulty.get(), against).verdict()).isEqualTo(Verdict.FAIL);
    assertOnlyDoubt(
        run(target, faulty.get()),
        ComparisonRun.AGAINST,
        "refused on purpose",
        ComparisonRun.TARGET);
    assertThat(run(faulty.get(), faulty.get()).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void notFoundOnBothSidesIsNoAgreementForAnIdOfTheDataSet() {
    Backend blind = FakeBackends.refusing(ErrorCode.NOT_FOUND);
    ValidationResult result =
        run(
            FakeBackends.withFault(target, OperationType.IS6, blind),
            FakeBackends.withFault(against, OperationType.IS6, blind));
    assertThat(result.doubts()).singleElement().asString().contains("neither backend", "IS6");
  }

  @Slow
  @Test
  void aSideThatHoldsTheUpdatesIsNamed() {
    run(target, against);
    assertBlamed(() -> target, "already holds");
  }

  @Slow
  @Test
  void aSideWithNoGraphOrAnotherIsNamed(@TempDir Path folder) {
    Dataset empty =
        Dataset.open(new Scenario().write(folder.resolve("empty"), Layout.COMPOSITE, false));
    assertBlamed(() -> engine(empty), "does not hold the graph");
    assertThat(
            Comparer.of(dataset)
                .readOnly()
                .run(engine(empty), engine(empty), Progress.NONE)
                .doubts())
        .hasSize(2);
    new Generator(80, 8, Layout.COMPOSITE, DateStyle.MILLIS)
        .write(folder.resolve("other"), Progress.NONE);
    assertBlamed(() -> engine(Dataset.open(folder.resolve("other"))), "does not hold the graph");
  }

  @Test
  void oneBackendOnBothSidesIsRefused() {
    for (Backend alias : List.of(target, FakeBackends.answering(target::execute))) {
      ValidationResult result = run(alias, target);
      assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
      assertThat(result.doubts()).singleElement().asString().contains("the same backend");
    }
  }
}
