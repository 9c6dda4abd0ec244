package io.snbkit.mutants;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@Slow
class MutantsTest {
  private static final List<Mutant> MUTANTS = Mutant.all();

  /** Returns every fifth mutant, unless the long cases or certain seeds are wanted. */
  private static List<Mutant> tried() {
    boolean all = LongTests.areWanted() || System.getProperty("snbkit.mutantSeeds") != null;
    return IntStream.range(0, MUTANTS.size())
        .filter(i -> all || i % 5 == 0)
        .mapToObj(MUTANTS::get)
        .toList();
  }

  static LongStream seeds() {
    return Arrays.stream(System.getProperty("snbkit.mutantSeeds", "1").split(","))
        .mapToLong(Long::parseLong);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  @Timeout(value = 1, unit = TimeUnit.HOURS)
  void theEdgeCaseSetCatchesEveryMutantThatHasNoReasonToPass(long seed, @TempDir Path data)
      throws IOException {
    EdgeCaseSet.write(data, Layout.COMPOSITE, DateStyle.TEXT, seed);
    MutantJudge judge = new MutantJudge(data);

    MutationScore score = score("The edge-case set of seed " + seed, tried(), judge);

    assertThat(score.complaints()).isEmpty();
    assertThat(MutationScore.idle(Reason.all(), MUTANTS.stream().map(Mutant::name).toList()))
        .isEmpty();
    assertSortKeysAreTheEngines(judge.lines());
    assertTheValidatorAgrees(judge, score.caught());
  }

  /**
   * The validator is too slow for all, so it gets a caught mutant and a survivor of each family.
   */
  private static void assertTheValidatorAgrees(MutantJudge judge, Set<String> caught) {
    Map<String, List<Mutant>> groups =
        tried().stream()
            .collect(groupingBy(one -> Mutant.family(one.name()) + caught.contains(one.name())));
    for (List<Mutant> group : groups.values()) {
      Mutant mutant = group.get(group.size() / 2);
      assertThat(judge.validatorCatches(mutant))
          .as("the validator catches '%s'", mutant)
          .isEqualTo(caught.contains(mutant.name()));
    }
  }

  /** With a wrong key in the mutants' table, every mutant of that order would count as caught. */
  private static void assertSortKeysAreTheEngines(List<ValidationLine> lines) {
    for (ValidationLine line : lines) {
      OperationType type = line.operation().type();
      if (OperationSchema.of(type).returnsList()) {
        Comparator<Object> order = new OrderMutants(type).rightOrder();
        assertThat((List<?>) line.expected())
            .as("line %s", line.number())
            .isSortedAccordingTo(order);
      }
    }
  }

  /** A measurement for the docs. */
  @Test
  @Timeout(value = 2, unit = TimeUnit.HOURS)
  @EnabledIfSystemProperty(named = "snbkit.countCaught", matches = "true")
  void generatedDataMissesSome() throws IOException {
    MutationScore score =
        score("LDBC's test data", MUTANTS, new MutantJudge(TestPaths.inTestData("tiny")));

    assertThat(score.complaints()).anyMatch(line -> line.startsWith("survives"));
  }

  @Test
  void everyParameterAndFieldOfTheCatalogueHasMutants() {
    List<String> names = MUTANTS.stream().map(Mutant::name).toList();
    Set<String> subjects = names.stream().map(name -> name.split("[:\\[]")[0]).collect(toSet());

    assertThat(Set.copyOf(names)).hasSameSizeAs(names);
    for (OperationType type : OperationType.values()) {
      OperationSchema schema = OperationSchema.of(type);
      String family = Mutant.UPDATES.contains(type) ? "update " : "parameter ";
      schema
          .parameters()
          .names()
          .forEach(f -> assertThat(subjects).contains(family + type + "." + f));
      schema.row().names().forEach(f -> assertThat(subjects).contains("answer " + type + "." + f));
    }
  }

  @Test
  void aSurvivorNeedsAReasonAndAReasonMustBeTrue() {
    List<Reason> reasons =
        Reason.parse(
            """
            WIDE = [bc]
            UNSEEN: This one is too wide.
              rows <WIDE>
            MISSED: This one is idle.
              rows z
            """);

    MutationScore score =
        new MutationScore(
            List.of("rows a", "rows b", "rows c", "rows d"), Set.of("rows c", "rows d"), reasons);

    assertThat(score.complaints())
        .containsExactly(
            "survives without a reason: rows a", "is caught, yet has a reason: rows c");
    assertThat(MutationScore.idle(reasons, score.mutants())).containsExactly("rows z");
  }

  private static MutationScore score(String title, List<Mutant> mutants, MutantJudge judge)
      throws IOException {
    MutationScore score =
        new MutationScore(
            mutants.stream().map(Mutant::name).toList(),
            mutants.stream().filter(judge::catches).map(Mutant::name).collect(toSet()),
            Reason.all());
    System.out.printf("%s, %s lines:%n%s", title, judge.lines().size(), score.table());
    return score;
  }
}
