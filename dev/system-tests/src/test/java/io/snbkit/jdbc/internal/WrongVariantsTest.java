package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.edgecases.EdgeCaseGraph;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.TestPaths;
import io.snbkit.testkit.ValidationFiles;
import io.snbkit.validation.RunOptions;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrongVariantsTest {
  @Test
  void thereAreAtLeastSixtyAndOneForEachOperation() throws IOException {
    assertThat(WrongVariant.all())
        .hasSizeGreaterThanOrEqualTo(60)
        .doesNotHaveDuplicates()
        .map(WrongVariant::type)
        .containsOnly(OperationType.values());
  }

  @Test
  void theEdgeCaseSetCatchesEveryOne(@TempDir Path data) throws IOException {
    long seed = Long.getLong("snbkit.edgeSeed", EdgeCaseGraph.DEFAULT_SEED);
    EdgeCaseSet.write(data, Layout.COMPOSITE, DateStyle.TEXT, seed);
    SharedPostgres.load(data);
    Path file = data.resolve("validation_params.csv");
    List<String> loadedPart = ValidationFiles.linesBeforeTheUpdates(file);
    // Most show before the first update, which spares them the updates and a reset.
    Validator reads = Validator.of(Files.write(data.resolve("loaded-part.csv"), loadedPart));
    List<WrongVariant> left =
        WrongVariant.all().stream()
            .filter(variant -> variant.isUpdate() || !variant.isCaught(reads, RunOptions.DEFAULT))
            .toList();

    String rest = (loadedPart.size() + 1) + "-" + Files.readAllLines(file).size();
    assertThat(survivors(left, data, RunOptions.DEFAULT.lines(rest))).isEmpty();
  }

  /** A measurement for the docs, which takes about 20 minutes. */
  @ParameterizedTest
  @ValueSource(strings = {"tiny", "sf0.1"})
  @Timeout(value = 2, unit = TimeUnit.HOURS)
  @EnabledIfSystemProperty(named = "snbkit.countCaught", matches = "true")
  void generatedDataMissesSome(String name) throws IOException {
    Path data = TestPaths.inTestData(name);
    SharedPostgres.load(data);
    List<WrongVariant> all = WrongVariant.all();
    List<WrongVariant> missed = survivors(all, data, RunOptions.DEFAULT);
    System.out.printf(
        "%s catches %s of %s, and misses:%n", name, all.size() - missed.size(), all.size());
    missed.forEach(variant -> System.out.println("  " + variant));
    assertThat(missed).isNotEmpty().hasSizeLessThan(all.size());
  }

  private static List<WrongVariant> survivors(
      List<WrongVariant> variants, Path data, RunOptions lines) {
    Validator validator = Validator.of(data.resolve("validation_params.csv"));
    List<WrongVariant> survivors = new ArrayList<>();
    for (WrongVariant variant : variants) {
      if (!variant.isCaught(validator, lines)) {
        survivors.add(variant);
      }
      SharedPostgres.reset();
    }
    // Otherwise a variant might have been caught for what an earlier one left behind.
    try (Backend right = SharedPostgres.open(Semantics.AUDIT)) {
      ValidationResult result = validator.run(right, Progress.NONE);
      assertThat(result.verdict())
          .as("%s %s", result.mismatches(), result.doubts())
          .isEqualTo(Verdict.PASS);
    }
    return survivors;
  }
}
