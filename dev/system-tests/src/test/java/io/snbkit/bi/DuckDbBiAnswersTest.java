package io.snbkit.bi;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.bi.validation.BiValidation;
import io.snbkit.bi.validation.BiValidator;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks the DuckDB pack against the answers of LDBC's own queries, on Datagen's data. */
class DuckDbBiAnswersTest {
  private static final String MERGED = "composite-merged-fk";
  private static final String PROJECTED = "composite-projected-fk";
  private static final String SNAPSHOT = "snapshot";
  private static final String FIRST_BATCH = "2012-11-29";
  private static final String LAST_BATCH = "2012-12-31";
  private static final String EDGE_BATCH = "2013-01-01";
  private static final List<String> TINY_STATES =
      List.of(SNAPSHOT, FIRST_BATCH, "2012-11-30", "2012-12-01", LAST_BATCH, EDGE_BATCH);

  @TempDir Path scratch;

  @Test
  void matchesEveryStateOfTheTinySet() throws IOException {
    Path set = TestPaths.inTestData("bi-tiny");

    assertMatches(set, withEdgeBatch(set, MERGED, scratch), TINY_STATES);
  }

  @Test
  void matchesInTheProjectedLayout() throws IOException {
    Path set = TestPaths.inTestData("bi-tiny");

    assertMatches(
        set,
        withEdgeBatch(set, PROJECTED, scratch),
        LongTests.areWanted() ? TINY_STATES : List.of(FIRST_BATCH, EDGE_BATCH));
  }

  @Test
  void matchesAtScaleFactorOneTenth() {
    LongTests.only("the DuckDB pack on bi-sf0.1");
    Path set = TestPaths.inTestData("bi-sf0.1");

    assertMatches(set, set.resolve(MERGED), List.of(FIRST_BATCH, LAST_BATCH));
  }

  /** Compares the answers in these states, and the row counts after the load and every batch. */
  private static void assertMatches(Path set, Path root, List<String> states) {
    try (BiDataset data = BiDataset.open(root);
        BiTarget target = BiTargets.open(BiTargets.EMBEDDED, Map.of(), Duration.ZERO)) {
      BiValidator validator = BiValidator.of(data).counts(set.resolve("expected/counts.csv"));
      for (String state : states) {
        int batches = state.equals(SNAPSHOT) ? 0 : data.days().indexOf(LocalDate.parse(state)) + 1;
        validator.expect(set.resolve("expected/results-" + state + ".csv"), batches);
      }

      BiValidation found = validator.run(target, Progress.NONE);

      assertThat(found.mismatches()).isEmpty();
      assertThat(found.wrongCounts()).isNull();
      assertThat(found.verdict()).as("%s", found).isEqualTo(Verdict.PASS);
      assertThat(found.checked())
          .isEqualTo((long) states.size() * Variant.values().length * Variant.EXECUTIONS);
      assertThat(found.target().countedStates()).isEqualTo(1 + data.days().size());
    }
  }

  /** The edge batch lies apart from Datagen's, so both are copied into one data set. */
  static Path withEdgeBatch(Path set, String layout, Path scratch) throws IOException {
    for (Path source : List.of(set.resolve(layout), set.resolve("edge-batch/" + layout))) {
      try (Stream<Path> paths = Files.walk(source)) {
        for (Path file : paths.filter(Files::isRegularFile).toList()) {
          Path copy = scratch.resolve(source.relativize(file));
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
    return scratch;
  }
}
