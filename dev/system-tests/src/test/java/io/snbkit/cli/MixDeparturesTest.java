package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.TestPaths;
import io.snbkit.workload.planning.DriverPreflight;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that are not the benchmark's mix, through each command that could pass them. */
class MixDeparturesTest {
  private static final String PREFIX = DriverKeys.PREFIX;

  @TempDir static Path sample;
  @TempDir Path folder;
  private static SnbServer server;

  @BeforeAll
  static void serve() {
    Generator.SAMPLE.write(sample, Progress.NONE);
    server = SnbServer.start(Backends.open("embedded:" + sample), ServerOptions.FREE_PORTS);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  /** A sound benchmark at scale factor 1 that sets no mode, with these lines added. */
  private Path properties(String lines) throws IOException {
    return Files.writeString(
        folder.resolve("run.properties"),
        Files.readString(TestPaths.inCheckout("properties/workload.properties"))
            + String.join(
                "\n",
                "db=io.snbkit.http.HttpDb",
                "url=" + server.httpUrl(),
                "operation_count=20000",
                "results_dir=" + folder.resolve("results"),
                PREFIX + "scale_factor=1",
                PREFIX + "update_interleave=441097",
                PREFIX + "updates_dir=" + sample.resolve("social_network"),
                PREFIX + "parameters_dir=" + sample.resolve("substitution_parameters"),
                lines));
  }

  private static List<String> preflight(Path file) {
    return DriverPreflight.check(DriverProperties.read(List.of(file)), Progress.NONE);
  }

  private Run plan(Object... more) {
    return run(List.of("plan", "--tcr", 0.01, "--out", folder.resolve("out.properties")), more);
  }

  private Run bench(Object... more) {
    return run(
        List.of("bench", "--data", sample, "--target", "embedded:" + sample, "--out", folder),
        more);
  }

  private static Run run(List<Object> command, Object... more) {
    return Run.of(Stream.concat(command.stream(), Stream.of(more)).toArray());
  }

  private void assertRefusedEverywhere(Path file, String message) {
    assertThat(Run.of("doctor", "-P", file).expect(1).out()).contains(message);
    assertThatThrownBy(() -> preflight(file)).hasMessageContaining(message);
    assertThat(plan("-P", file).expect(2).err()).contains(message);
    assertThat(plan("-P", file, "--data", sample).expect(2).err()).contains(message);
    assertThat(Run.of("tune", "-P", file, "--data", sample).expect(2).err()).contains(message);
  }

  @Test
  void aSoundBenchmarkNeedsNoMode() throws IOException {
    Path file = properties("validate_database=\nworkload_statistics=false");
    assertThat(preflight(file)).isEmpty();
    Run.of("doctor", "-P", file).expect(0);
  }

  @Test
  void shortReadsAloneAreNothingToRun() throws IOException {
    assertRefusedEverywhere(
        properties(
            Arrays.stream(OperationType.values())
                .filter(type -> type.kind() != OperationType.Kind.SHORT_READ)
                .map(type -> DriverKeys.enable(type) + "=false")
                .collect(Collectors.joining("\n"))),
        "nothing to run");
  }

  @Test
  void aWarmUpThatUsesUpEveryOperationLeavesNothingToRun() throws IOException {
    Path file =
        properties(
            OperationType.Kind.COMPLEX_READ.types().stream()
                .map(type -> DriverKeys.enable(type) + "=false")
                .collect(Collectors.joining("\n", "warmup=1000000\n", "")));
    assertThatThrownBy(() -> preflight(file)).hasMessageContaining("nothing to run");
    Run.of("doctor", "-P", file).expect(1);
  }

  @ParameterizedTest
  @CsvSource({
    "validate_database=answers.csv, set mode=validate_database",
    "vdb=answers.csv, set mode=validate_database",
    "create_validation_parameters=answers.csv|100, set mode=create_validation",
    "workload_statistics=true, set mode=create_statistics"
  })
  void anOlderDriversFileIsRefusedUntilItHasAMode(String line, String remedy) throws IOException {
    assertRefusedEverywhere(properties(line), remedy);
    assertThat(preflight(properties(line + "\nmode=execute_benchmark"))).isEmpty();
  }

  @Test
  void aDataSetsFileCanBePlannedWithoutAModesFile() {
    plan(
            "-P",
            TestPaths.inCheckout("properties/http.properties"),
            "-P",
            TestPaths.inCheckout("properties/sample.properties"),
            "--data",
            sample)
        .expect(0);
  }

  @Test
  void typesThatWouldNeverRunAreNamed() throws IOException {
    Path file = properties("operation_count=300");
    assertThat(Run.of("doctor", "-P", file).expect(0).out()).containsPattern("has no .*IC6, .*IC9");
    assertThat(preflight(file)).singleElement().asString().containsPattern("has no .*IC6, .*IC9");
    assertThat(plan("-P", file, "--warmup", 0, "--window", "3m").expect(0).out())
        .containsPattern("has no .*IC6, .*IC9");
    assertThat(bench("--operations", 300, "--scale-factor", 1).expect(0).out())
        .containsPattern("has no .*IC6, .*IC9");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.005", "0.19", "1"})
  void anotherDissipationIsTreatedLikeAChangedFrequency(String step) throws IOException {
    Path file = properties(DriverKeys.DISSIPATION + "=" + step + "\noperation_count=3000");
    String named = "short_read_dissipation is " + step;
    assertThat(Run.of("doctor", "-P", file).expect(0).out()).contains(named);
    assertThat(preflight(file)).anyMatch(warning -> warning.contains(named));
    assertThat(plan("-P", file).expect(0).out()).contains(named);
    assertThat(bench("--operations", 3000, "--dissipation", step).expect(0).out()).contains(named);
    assertThat(Run.of("report", folder, "--trial").expect(1).out()).contains(named);
  }

  @ParameterizedTest
  @CsvSource({
    "--dissipation, 0.1, short_read_dissipation=0.2, short reads followed",
    "--dissipation, 0.6, short_read_dissipation=0.2, short reads ran",
    "--update-interleave, 200000, update_interleave=441097, its frequency and the update interleave"
  })
  void theLogIsBelievedOverTheConfiguration(String flag, String value, String claim, String found)
      throws IOException {
    bench("--operations", 5000, flag, value).expect(0);
    Files.writeString(
        folder.resolve("REHEARSAL-configuration.properties"),
        PREFIX + claim + "\n",
        StandardOpenOption.APPEND);
    assertThat(Run.of("report", folder, "--trial").expect(1).out()).contains(found);
  }

  @Test
  void anInterleaveThatCrowdsOutTheUpdatesShowsWithoutTheDataSet() {
    bench("--operations", 20_000, "--scale-factor", 1, "--update-interleave", 4477).expect(0);
    assertThat(Run.of("report", folder, "--trial").expect(1).out())
        .containsPattern("Update interleave +fail +one update every 4477 ms");
  }

  @Test
  void updatesThatWouldRunOutAreNamedBeforeTheDriverStarts() throws IOException {
    assertThat(preflight(properties("operation_count=900000")))
        .singleElement()
        .asString()
        .contains("the updates run out");
  }

  @Test
  void aLostConfigurationLeavesItsRulesInDoubt() throws IOException {
    Path run = ResultFolder.punctual(folder.resolve("run"));
    Files.delete(run.resolve("X-configuration.properties"));
    assertThat(Run.of("report", run).expect(1).out())
        .containsPattern("in doubt: Official driver, Scale factor, .*Time compression ratio");
  }

  @Test
  void surplusShortReadsShowWithoutAConfiguration() throws IOException {
    bench("--operations", 5000, "--dissipation", 0.005).expect(0);
    Files.delete(folder.resolve("REHEARSAL-configuration.properties"));
    assertThat(Run.of("report", folder, "--trial").expect(1).out())
        .contains("short reads followed");
  }

  @ParameterizedTest
  @ValueSource(strings = {"3000", "test"})
  void everyScaleFactorOfTheSpecificationAndTheDriverIsTaken(String label) throws IOException {
    bench("--operations", 5000, "--scale-factor", label).expect(0);
    assertThat(Run.of("report", folder, "--trial").expect(0).out())
        .contains("the reads fit scale factor " + label);
    Run.of("doctor", "-P", properties(DriverKeys.SCALE_FACTOR + "=" + label)).expect(0);
  }
}
