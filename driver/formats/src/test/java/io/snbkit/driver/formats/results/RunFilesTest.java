package io.snbkit.driver.formats.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.files.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunFilesTest {
  @TempDir private Path folder;

  private static RunFiles of(Map<String, String> keys) {
    return RunFiles.of(DriverProperties.of(keys, "a test"));
  }

  private Path create(String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), "");
  }

  @ParameterizedTest
  @CsvSource({"SF1, out/SF1-", "day/SF1, out/day/SF1-", "/SF1, out/SF1-", "'', out/-"})
  void theFolderAndTheNameAreJoinedAsTheDriverJoinsThem(String name, String stem) {
    RunFiles run = of(Map.of("rd", "out", "name", name));
    assertThat(run.log()).isEqualTo(Path.of(stem + "results_log.csv"));
    assertThat(run.warmup().file(ResultFiles.RESULTS))
        .isEqualTo(Path.of(stem + "WARMUP--results.json"));
  }

  @Test
  void theDefaultsAreTheDrivers() {
    assertThat(of(Map.of()).subjectFile()).isEqualTo(Path.of("results/LDBC-subject.json"));
  }

  @Test
  void everyFileOfARunIsKnownByEachRule() {
    RunFiles run = RunFiles.named(folder, "A");
    assertThat(run.all())
        .hasSize(14)
        .allMatch(RunFiles::isResultFile)
        .allMatch(file -> run.owns(Folders.name(file) + ".gz"));
    assertThat(run.owns("AB-results.json")).isFalse();
    assertThat(RunFiles.isResultFile(Path.of("results.json"))).isFalse();
  }

  @Test
  void aRunIsFoundByEitherLogAndFromAbove() throws IOException {
    Path log = create("out/A-RESULTS_LOG.CSV.gz");
    Path warmup = create("out/A-WARMUP--results_log.csv");
    assertThat(List.of(log, warmup, folder.resolve("out"), folder))
        .map(given -> FoundRun.find(given, Optional.empty()).files())
        .containsOnly(RunFiles.named(folder.resolve("out"), "A"));
    assertThat(RunFiles.isSummaryOfARun(log.resolveSibling("A-validation.json"))).isTrue();
    assertThat(RunFiles.isSummaryOfARun(log.resolveSibling("B-validation.json"))).isFalse();

    create("out/B-results_log.csv");
    assertThatThrownBy(() -> FoundRun.find(folder, Optional.empty()))
        .hasMessageContaining("several runs");
  }

  @Test
  void aWarmupLogIsTakenOnceAndMayNotBeLost() throws IOException {
    Path log = create("A-results_log.csv");
    assertThat(RunFiles.withWarmupLogs(List.of(log))).containsExactly(log);

    Files.writeString(folder.resolve("A-configuration.properties"), "warmup=10\n");
    assertThatThrownBy(() -> RunFiles.withWarmupLogs(List.of(log)))
        .hasMessageContaining("A-WARMUP--results_log.csv is missing");
    Path renamed = create("warm.csv");
    assertThat(RunFiles.withWarmupLogs(List.of(log, renamed))).containsExactly(log, renamed);

    Path warmup = create("A-WARMUP--results_log.csv");
    assertThat(RunFiles.withWarmupLogs(List.of(log))).containsExactly(log, warmup);
    assertThat(RunFiles.withWarmupLogs(List.of(warmup, log))).containsExactly(warmup, log);
  }
}
