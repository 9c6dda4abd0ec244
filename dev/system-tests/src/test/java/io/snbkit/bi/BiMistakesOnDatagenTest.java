package io.snbkit.bi;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.mutants.PlantedChange;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A measurement for the docs: how many of the planted mistakes Datagen's data finds. */
@EnabledIfSystemProperty(named = "snbkit.countCaught", matches = "true")
class BiMistakesOnDatagenTest {
  @ParameterizedTest
  @CsvSource({"1, 2012-11-29", "34, 2013-01-01"})
  @Timeout(value = 1, unit = TimeUnit.HOURS)
  void datagensDataMissesSome(int batches, String day, @TempDir Path scratch) throws IOException {
    Path set = TestPaths.inTestData("bi-tiny");
    Path data = DuckDbBiAnswersTest.withEdgeBatch(set, "composite-merged-fk", scratch);
    List<PlantedChange> all = BiPlantedMistakesTest.mistakes();
    try (ChangedPack pack =
        new ChangedPack(data, set.resolve("expected/results-" + day + ".csv"), batches)) {
      List<PlantedChange> missed =
          all.stream().filter(one -> pack.validate(one).verdict() != Verdict.FAIL).toList();
      System.out.printf(
          "bi-tiny after %s catches %s of %s, and misses:%n",
          day, all.size() - missed.size(), all.size());
      missed.forEach(mistake -> System.out.println("  " + mistake));
      assertThat(missed).isNotEmpty().hasSizeLessThan(all.size());
    }
  }
}
