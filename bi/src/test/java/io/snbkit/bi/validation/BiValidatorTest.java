package io.snbkit.bi.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.RowCount;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.files.CountsFile;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.bi.targets.BiTarget.ReferenceParts;
import io.snbkit.dataset.Progress;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BiValidatorTest {
  private static final int ROWS = BiGenerator.PARAMETER_ROWS;
  private static final int LINES = ROWS * Variant.values().length;

  @TempDir static Path root;
  private static BiDataset data;
  private static ParameterFiles parameters;
  private static Path counts;

  @TempDir Path folder;
  private final ScriptedTarget target = new ScriptedTarget();

  @BeforeAll
  static void generate() {
    BiGenerator.write(root.resolve("data"), BiGenerator.DEFAULT_SEED);
    data = BiDataset.open(root.resolve("data"));
    parameters = ParameterFiles.read(root.resolve("data").resolve(BiGenerator.PARAMETERS));
    Map<String, Map<RowCount, Long>> states = new LinkedHashMap<>();
    states.put(CountsFile.SNAPSHOT, ScriptedTarget.countsAfter(0));
    for (int i = 0; i < 5; i++) {
      states.put(data.days().get(i).toString(), ScriptedTarget.countsAfter(i + 1));
    }
    counts = root.resolve(CountsFile.NAME);
    CountsFile.write(counts, states);
  }

  @AfterAll
  static void close() {
    data.close();
  }

  private static List<String> linesAfter(int... batches) {
    List<String> lines = new ArrayList<>();
    for (int batch : batches) {
      for (Variant variant : Variant.values()) {
        parameters
            .all(variant)
            .forEach(read -> lines.add(ResultsFile.line(ScriptedTarget.answer(read, batch))));
      }
    }
    return lines;
  }

  private Path file(String name, List<String> lines) {
    TextFiles.write(folder.resolve(name), String.join("\n", lines));
    return folder.resolve(name);
  }

  private BiValidator expecting(int batches) {
    return BiValidator.of(data).expect(file("expected.csv", linesAfter(batches)), batches);
  }

  private String summary(BiValidator validator) {
    return new BiValidationReport(validator.run(target, Progress.NONE), null).check().summary();
  }

  private void failAt(String call, SnbException failure) {
    target.faults.put(
        call,
        () -> {
          throw failure;
        });
  }

  @Test
  void severalFilesAreCheckedInOnePass() {
    BiValidator validator =
        expecting(0).expect(file("second.csv", linesAfter(2)), 2).parameters(parameters);

    assertThat(summary(validator.counts(counts)))
        .startsWith("PASS: " + 2 * LINES + " checked, 0 mismatches, 28 of 28 variants")
        .endsWith("2 batches applied, row counts right in 3 states");
    assertThat(String.join(" ", target.calls).replaceAll("( BI\\w+)+", " reads"))
        .isEqualTo(
            "load count precompute reads 2012-11-29 count precompute 2012-11-30 count precompute"
                + " reads");
  }

  @Test
  void theBlocksOfARunAreCheckedEachAfterItsBatch() {
    Path run = file("results.csv", linesAfter(1, 2, 7));

    assertThat(summary(BiValidator.of(data).expect(run, 2)))
        .startsWith("PASS: " + 2 * LINES)
        .contains("only 2 of the file's 3 blocks", "row counts were not compared");
    assertThat(
            BiValidator.of(data)
                .expect(run, 3)
                .run(new ScriptedTarget(), Progress.NONE)
                .mismatches())
        .hasSize(LINES)
        .allMatch(mismatch -> mismatch.state().equals("2012-12-01") && mismatch.line() > 2 * LINES);
    assertThatThrownBy(() -> BiValidator.of(data).expect(run, 4)).hasMessageContaining("1 to 3");
    assertThatThrownBy(() -> BiValidator.of(data).expect(run, 0)).hasMessageContaining("1 to 3");
  }

  @Test
  void aSortedFileIsOneBlock() {
    Path sorted = file("sorted.csv", linesAfter(1).stream().sorted().toList());
    assertThat(summary(BiValidator.of(data).expect(sorted, 1))).startsWith("PASS: " + LINES);
  }

  @Test
  void moreBatchesThanTheDataHasAreRefused() {
    assertThatThrownBy(() -> expecting(data.days().size() + 1))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("has only " + data.days().size());
  }

  @Test
  void anExpectedFileThatLacksItsLastLineFailsUnlessFewerAreAskedFor() {
    Path cut = file("cut.csv", linesAfter(0).subList(0, LINES - 1));
    BiValidator validator = BiValidator.of(data).expect(cut, 0).parameters(parameters);

    assertThat(summary(validator))
        .startsWith("FAIL: " + LINES + " checked, 1 mismatch,")
        .contains("lines that the expected file lacks: 1", "--executions N");
    validator.only(new LineSelection(Set.of(Variant.values()), OptionalInt.of(ROWS - 1)));
    assertThat(summary(validator)).startsWith("PASS: " + (LINES - 28));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, ROWS - 1, ROWS})
  void withoutParametersAnExpectedFileNeedsEveryVariantEquallyOften(int lost) {
    Path cut = file("cut.csv", linesAfter(0).subList(0, LINES - lost));
    assertThat(BiValidator.of(data).expect(cut, 0).run(target, Progress.NONE).mismatches())
        .map(BiMismatch::variant)
        .containsExactly(Variant.BI20B);
  }

  @Test
  void aFileThatRepeatsItsParametersCannotLoseARepetition() {
    List<String> twice = linesAfter(0).stream().flatMap(line -> Stream.of(line, line)).toList();
    Path cut = file("cut.csv", twice.subList(0, 2 * LINES - 1));
    assertThat(summary(BiValidator.of(data).expect(cut, 0).parameters(parameters)))
        .startsWith("FAIL: " + 2 * LINES + " checked, 1 mismatch,");
  }

  @Test
  void theAnswersOfAShortRunPassForWhatTheyCover() {
    List<String> all = linesAfter(0);
    Path few =
        file(
            "few.csv",
            IntStream.range(0, LINES).filter(i -> i % ROWS < 2).mapToObj(all::get).toList());
    assertThat(summary(BiValidator.of(data).expect(few, 0).parameters(parameters)))
        .startsWith("PASS: 56 checked")
        .contains("covers only 2 of each variant's rows");
  }

  @Test
  void aLineThatIsAddedAtTheEndStartsNoBatch() {
    List<String> lines = linesAfter(1);
    lines.add(linesAfter(2).get(LINES / 2));
    assertThat(summary(BiValidator.of(data).expect(file("added.csv", lines), 1)))
        .startsWith("FAIL: " + (LINES + 1) + " checked, 1 mismatch,");
  }

  @Test
  void answersOfAnotherDayGetAHint() {
    Path named = file("results-2012-11-30.csv", linesAfter(2));
    assertThat(summary(BiValidator.of(data).expect(named, 1))).contains("try --batches 2");
    assertThat(summary(BiValidator.of(data).expect(file("other.csv", linesAfter(9)), 1)))
        .contains("most variants differ", "after 2012-11-29 (--batches 1)");
  }

  @Test
  void aFailedReadIsAMismatchAndTheRunGoesOn() {
    failAt("BI5", new InternalException("no such column"));
    assertThat(summary(expecting(1)))
        .startsWith("FAIL: %s checked, %s mismatches".formatted(LINES, ROWS))
        .contains("reads that failed: " + ROWS);
  }

  @Test
  void failFastEndsAtTheFirstMismatch() {
    failAt("BI1", new InternalException("no such column"));
    assertThat(summary(expecting(1).failFast()))
        .startsWith("FAIL: 1 checked")
        .contains("stopped at the first");
  }

  @Test
  void aMissingQueryGivesNoVerdict() {
    target.implemented.remove(BiQuery.BI19);
    assertThat(summary(expecting(1)))
        .startsWith("INCONCLUSIVE")
        .contains("26 of 28", "does not implement BI19a, BI19b");
  }

  @Test
  void aLostDatabaseGivesNoVerdict() {
    failAt("BI2a", new UnavailableException("connection refused"));
    assertThat(summary(expecting(1)))
        .startsWith("INCONCLUSIVE: " + ROWS + " checked")
        .contains("connection refused");
  }

  @ParameterizedTest
  @CsvSource({"load, INCONCLUSIVE: 0", "2012-11-29, INCONCLUSIVE: 0", "BI1, INCONCLUSIVE: 1"})
  void anInterruptionKeepsTheResultsSoFar(String call, String start) {
    target.faults.put(call, Thread.currentThread()::interrupt);
    BiValidator validator = expecting(1);
    try {
      assertThat(summary(validator)).startsWith(start + " checked").contains("was interrupted");
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void aBatchThatTheDatabaseRefusesFails() {
    failAt("2012-11-30", new InternalException("violates a foreign key"));
    assertThat(summary(expecting(2)))
        .startsWith("FAIL: 0 checked")
        .contains("a batch failed", "foreign key", "1 batch applied");
  }

  @Test
  void aDamagedBatchIsBadInputAndNoFaultOfTheTarget() {
    Path own = folder.resolve("data");
    BiGenerator.write(own, BiGenerator.DEFAULT_SEED);
    try (BiDataset damaged = BiDataset.open(own)) {
      Path part =
          damaged
              .deletes(damaged.days().get(0))
              .files(BiTable.PERSON, Progress.NONE)
              .orElseThrow()
              .files()
              .get(0);
      TextFiles.write(part, TextFiles.read(part) + "2012-11-29T00:00:00.000+00:00|many\n");
      failAt("2012-11-29", new InvalidArgumentException("cannot convert"));

      assertThatThrownBy(
              () -> summary(BiValidator.of(damaged).expect(file("e.csv", linesAfter(1)), 1)))
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContainingAll(part.getFileName().toString(), "many");
    }
  }

  @Test
  void theReferenceGivesAnswersAndCounts() {
    ScriptedTarget reference = new ScriptedTarget();
    BiValidator validator =
        BiValidator.of(data)
            .expectReference(2)
            .parameters(parameters)
            .only(new LineSelection(Set.of(Variant.BI3), OptionalInt.of(2)))
            .reference(() -> reference);
    assertThat(summary(validator))
        .startsWith("PASS: 2 checked")
        .contains("against the reference's answers, row counts right in 3 states");
    assertThat(reference.calls).endsWith("precompute", "BI3", "BI3", "close");

    // The target now starts with two batches too many.
    assertThat(summary(validator.reference(ScriptedTarget::new)))
        .startsWith("FAIL: 2 checked, 2 mismatches")
        .contains("first wrong after the load");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BI3 BI4 | true  | INCONCLUSIVE | own statements on DuckDB    | writes are the reference's
          BI3 BI4 | false | PASS         | all checked reads are the   | row counts right
          BI3     | true  | PASS         | all checked reads but BI4 a | writes are the reference's
          """)
  void whatATargetSharesWithTheReferenceIsNotCredited(
      String queries, boolean writes, String verdict, String ofReads, String ofCounts) {
    List<BiQuery> same = Stream.of(queries.split(" ")).map(BiQuery::valueOf).toList();
    target.referenceParts = new ReferenceParts(Set.copyOf(same), writes);
    BiValidation result =
        BiValidator.of(data)
            .expectReference(1)
            .parameters(parameters)
            .only(new LineSelection(Set.of(Variant.BI3, Variant.BI4), OptionalInt.of(1)))
            .reference(ScriptedTarget::new)
            .run(target, Progress.NONE);

    assertThat(new BiValidationReport(result, null).check().summary())
        .startsWith(verdict)
        .contains(ofReads, ofCounts);
    assertThat(result.target().selfCompared()).map(Variant::query).isEqualTo(same);
  }

  @Test
  void countsThatWereNotComparedAreNamed() {
    target.miscount = (batches, found) -> found.remove(RowCount.LIKES);
    assertThat(summary(expecting(6).counts(counts)))
        .startsWith("PASS")
        .contains("right in 6 states", "does not count likes", "the first being 2012-12-04");
  }

  @Test
  void aTargetThatCountsNothingNeedsNoReference() {
    ScriptedTarget reference = new ScriptedTarget();
    target.miscount = (batches, found) -> found.clear();
    assertThat(summary(expecting(1).reference(() -> reference)))
        .startsWith("PASS")
        .contains("row counts were not compared");
    assertThat(reference.calls).isEmpty();
  }

  @Test
  void aCountThatFailsGivesNoVerdict() {
    failAt("count", new InternalException("no such table"));
    assertThat(summary(expecting(1).counts(counts))).startsWith("INCONCLUSIVE: " + LINES);
  }

  /** The first day has every kind of delete, and the fourth has no files. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 | KNOWS               | 100000 | count each one once        | other data
          0 | POSTS               | -3     | no batch had run           | cascade
          1 | FORUMS POSTS        | 3      | their walls and albums     | Forum must go
          1 | FORUMS HAS_MODERATOR | 3     | a deleted Forum must go    | threads
          1 | FORUMS              | -1     | their groups stay          | no other Forum
          1 | POSTS LIKES         | 3      | Forum takes its threads    | likes
          1 | COMMENTS            | 3      | its replies, at any depth  | walls
          1 | COMMENTS            | -1     | keeps the member's messages | at any depth
          1 | KNOWS               | 3      | in either orientation      | replies
          1 | HAS_MODERATOR       | 1      | loses its moderator        | walls
          1 | LIKES               | 3      | takes its likes            | tags
          1 | MESSAGE_TAGS        | 3      | takes its tags             | walls
          1 | LIKES FORUM_TAGS    | 3      | a known difference         | walls
          4 | COMMENTS            | 3      | the inserts are suspect    | cascade
          """)
  void theFirstWrongCountsFailAndNameTheirCause(
      int batch, String names, long excess, String named, String notNamed) {
    target.miscount =
        (batches, found) -> {
          for (String name : batches >= batch ? names.split(" ") : new String[0]) {
            found.merge(RowCount.valueOf(name), excess, Long::sum);
          }
        };
    BiValidation result = expecting(5).counts(counts).run(target, Progress.NONE);

    String state = batch == 0 ? "the load" : data.days().get(batch - 1).toString();
    assertThat(new BiValidationReport(result, null).check().summary())
        .startsWith("FAIL: " + LINES + " checked, 0 mismatches")
        .contains("first wrong after " + state, "are those of " + counts);
    assertThat(result.wrongCounts().cause()).contains(named).doesNotContain(notNamed);
  }

  @Test
  void aCountThatLacksJustTheDaysInsertsBlamesThem() {
    List<Object> inserted = new ArrayList<>();
    data.inserts(data.days().get(0)).readRows(BiTable.COMMENT, inserted::add);
    target.miscount =
        (batches, found) ->
            found.merge(RowCount.COMMENTS, (long) -batches * inserted.size(), Long::sum);

    assertThat(expecting(1).counts(counts).run(target, Progress.NONE).wrongCounts().cause())
        .startsWith("the inserts are suspect");
  }
}
