package io.snbkit.bi;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.bi.generator.ExpectedFiles;
import io.snbkit.bi.validation.BiValidation;
import io.snbkit.dataset.Progress;
import io.snbkit.mutants.PlantedChange;
import io.snbkit.sdk.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Shows that the generated data set finds mistakes within its first batch. */
class BiPlantedMistakesTest {
  @TempDir static Path data;
  private static ChangedPack pack;

  static List<PlantedChange> mistakes() throws IOException {
    return Stream.concat(
            PlantedChange.read("bi-wrong-reads.txt").stream(),
            PlantedChange.read("bi-wrong-writes.txt").stream())
        .toList();
  }

  static List<PlantedChange> rewrites() throws IOException {
    return PlantedChange.read("bi-right-rewrites.txt");
  }

  @BeforeAll
  static void generate() throws IOException {
    BiGenerator.write(data, Long.getLong("snbkit.edgeSeed", BiGenerator.DEFAULT_SEED));
    ExpectedFiles.write(data, Progress.NONE);
    Path expected = ExpectedFiles.ofFirstBatch(data);
    Files.write(expected, Files.readAllLines(expected).stream().distinct().toList());
    pack = new ChangedPack(data, expected, 1);
  }

  @AfterAll
  static void close() {
    pack.close();
  }

  @Test
  void theMistakesCoverEveryReadAndTheDeletes() throws IOException {
    assertThat(mistakes())
        .hasSizeGreaterThanOrEqualTo(100)
        .map(PlantedChange::subject)
        .containsAll(Arrays.stream(BiQuery.values()).map(BiQuery::name).toList());
    assertThat(mistakes())
        .filteredOn(mistake -> mistake.subject().equals("delete"))
        .hasSizeGreaterThanOrEqualTo(15)
        .allMatch(mistake -> !mistake.marked(">").isEmpty());
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aMistakeFails(PlantedChange mistake) {
    BiValidation result = pack.validate(mistake);

    assertThat(result.verdict()).as(mistake.title()).isEqualTo(Verdict.FAIL);
    for (String cascade : mistake.marked(">")) {
      assertThat(result.wrongCounts()).as(mistake.title()).isNotNull();
      assertThat(result.wrongCounts().state()).as(mistake.title()).isEqualTo("2012-11-29");
      assertThat(result.wrongCounts().cause()).as(mistake.title()).contains(cascade);
    }
  }

  @ParameterizedTest
  @MethodSource("rewrites")
  void anOddButRightRewritePasses(PlantedChange rewrite) {
    BiValidation result = pack.validate(rewrite);

    assertThat(result.verdict()).as("%s: %s", rewrite, result).isEqualTo(Verdict.PASS);
    assertThat(result.checked()).isPositive();
  }
}
