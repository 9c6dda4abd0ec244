package io.snbkit.bi.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.bi.catalogue.BiQuery;
import io.snbkit.bi.catalogue.Read;
import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.data.BiLayout;
import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.files.Timing;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.bi.report.BiScores;
import io.snbkit.dataset.Progress;
import io.snbkit.files.EarlierResults;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BiRunTest {
  private static final String URL = "jdbc:fake://db/snb?password=hunter22";

  @TempDir static Path inputs;
  private static BiDataset data;
  private static ParameterFiles parameters;

  @TempDir Path out;
  private final FakeTarget target = new FakeTarget();
  private final List<String> lines = new ArrayList<>();

  /** The data has Datagen's 33 days and no rows, and each variant has three rows of parameters. */
  @BeforeAll
  static void writeInputs() throws IOException {
    for (BiTable table : BiTable.values()) {
      if (table.isIn(BiLayout.MERGED)) {
        Path kind =
            inputs.resolve("initial_snapshot").resolve(table.isStatic() ? "static" : "dynamic");
        writeHeader(kind.resolve(table.folder()), table);
      }
    }
    writeHeader(inputs.resolve("inserts/dynamic/Forum/batch_id=2012-11-29"), BiTable.FORUM);
    data = BiDataset.open(inputs);
    Map<Variant, List<Read>> reads = new EnumMap<>(Variant.class);
    for (Variant variant : Variant.values()) {
      reads.put(variant, Stream.of("1", "2", "3").map(row -> read(variant, row)).toList());
    }
    ParameterFiles.write(inputs.resolve("parameters"), reads);
    parameters = ParameterFiles.read(inputs.resolve("parameters"));
  }

  private static void writeHeader(Path folder, BiTable table) throws IOException {
    Files.createDirectories(folder);
    List<String> names = table.columns().stream().map(column -> column.name()).toList();
    Files.writeString(folder.resolve("part-0.csv"), String.join("|", names) + "\n");
  }

  private static Read read(Variant variant, String row) {
    return Read.parse(variant, name -> name.matches(".*[dD]ate.*") ? "2012-01-0" + row : row);
  }

  @AfterAll
  static void closeTheData() {
    data.close();
  }

  @AfterEach
  void clearTheInterruption() {
    Thread.interrupted();
  }

  private BiRun.Outcome run(RunSettings settings) {
    return new BiRun(
            RunPlan.of(data, parameters, target, settings), target, URL, () -> target.nanos)
        .run(out, new EarlierResults(lines::add), lines::add, Progress.NONE);
  }

  private BiRun.Outcome run(int batches, int executions) {
    return run(RunSettings.STANDARD.limitedTo(batches, executions));
  }

  private static RunSettings named(String name, Duration window) {
    return new RunSettings(
        1, OptionalInt.empty(), window, OptionalDouble.of(30), Optional.of(name));
  }

  private List<Timing> timings() {
    return TimingFiles.readTimings(out.resolve(TimingFiles.TIMINGS));
  }

  private List<String> totals() {
    return timings().stream()
        .filter(row -> row.step().matches("writes|reads"))
        .map(row -> row.day() + " " + row.step())
        .toList();
  }

  private int answers() {
    return ResultsFile.read(out.resolve("results.csv")).size();
  }

  private JsonNode json() {
    return JsonFiles.parse(out.resolve("run.json"));
  }

  /** Acts before the first call of this name, once the day's writes have been applied. */
  private void before(String call, String day, Runnable action) {
    target.beforeCall =
        name -> {
          if (name.startsWith(call + " ") && target.calls.contains("apply " + day)) {
            target.beforeCall = later -> {};
            action.run();
          }
        };
  }

  @Test
  void eachDayHasItsWritesAndThenEveryVariantWhoseCursorCarriesOn() {
    run(3, 2);

    assertThat(target.calls.stream().map(call -> call.replaceAll(" \\[.*", "")).distinct())
        .containsExactlyElementsOf(
            Stream.of(
                    Stream.of("load", "apply 2012-11-29", "precompute"),
                    Stream.of(Variant.values()).map(Variant::toString),
                    Stream.of("apply 2012-11-30", "apply 2012-12-01"))
                .flatMap(calls -> calls)
                .toList());
    assertThat(target.calls).hasSize(1 + 3 * (2 + 2 * 28));
    assertThat(target.calls.stream().filter(call -> call.startsWith("BI5 ")))
        .containsExactly("BI5 [1]", "BI5 [2]", "BI5 [3]", "BI5 [1]", "BI5 [2]", "BI5 [3]");
    assertThat(answers()).isEqualTo(3 * 2 * 28);
  }

  @Test
  void writesIncludeThePrecomputationsAndReadsAreTheWallTime() throws IOException {
    BiRun.Outcome outcome = run(2, 1);

    assertThat(Files.readAllLines(out.resolve(TimingFiles.TIMINGS)))
        .hasSize(1 + 2 * (28 + 4))
        .containsSubsequence(
            "Fake DB 1|0|2012-11-29|power|q4precomputation||1.000000",
            "Fake DB 1|0|2012-11-29|power|q19precomputation||2.000000",
            "Fake DB 1|0|2012-11-29|power|5|{\"tag\": \"1\"}|0.004000",
            "Fake DB 1|0|2012-11-29|power|writes||13.000000",
            "Fake DB 1|0|2012-11-29|power|reads||0.140000",
            "Fake DB 1|0|2012-11-30|throughput|writes||13.000000");
    assertThat(out.resolve(TimingFiles.LOAD)).hasContent("time\n7200.000000\n");
    assertThat(out.resolve(TimingFiles.BENCHMARK)).hasContent("time\n26.280000\n");
    assertThat(out.resolve(RunFolder.UNFINISHED)).doesNotExist();
    assertThat(lines).anyMatch(line -> line.contains("give --scale-factor"));
    assertThat(outcome.check().summary())
        .startsWith("PASS: the power batch and 1 throughput batch ran")
        .contains("the answers were not checked", "No throughput score", "Not comparable");
    assertThat(json().get("ending").asText()).isEqualTo("batches");
    assertThat(json().get("precomputations")).hasToString("[\"BI4\",\"BI19\"]");
    assertThat(json().at("/subject/dataset").asText()).isEqualTo(data.fingerprint());
    assertThat(json().at("/subject/input").asText())
        .isEqualTo("28 files in " + inputs.resolve("parameters"));
    assertThat(json().at("/subject/inputFingerprint").asText()).isNotEmpty();
  }

  /** LDBC's script reads 1,799.86 as 1,799.859985, so for it two half hours are not yet an hour. */
  @ParameterizedTest
  @CsvSource({
    "1799_860_000, 4, '1,320.00'",
    "1799_860_100, 3, '1,320.00'",
    "1801_860_000, 3, '1,318.53'"
  })
  void theRunEndsWithTheLastBatchThatLdbcsScriptCounts(
      long writeMicros, int batches, String score) {
    target.applyTime = Duration.ofNanos(1000 * writeMicros).minusSeconds(3);

    BiRun.Outcome outcome = run(named("mine", RunSettings.STANDARD.window()));

    assertThat(outcome.batches()).isEqualTo(batches);
    assertThat(outcome.check().verdict()).isEqualTo(Verdict.PASS);
    assertThat(outcome.check().summary()).contains("Stopped as planned", "throughput@SF " + score);
    assertThat(json().get("ending").asText()).isEqualTo("window");
    assertThat(timings()).allMatch(row -> row.tool().equals("mine") && row.scaleFactor() == 30);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 1_499, 77_501})
  void thePrintedScoresAreThoseOfTheFiles(long readNanos) {
    target.readTime = Duration.ofNanos(readNanos);
    target.applyTime = Duration.ofHours(1).plusNanos(499);

    String printed = run(named("mine", Duration.ofHours(1))).check().summary();

    double load = TimingFiles.readSeconds(out.resolve(TimingFiles.LOAD));
    assertThat(printed)
        .contains("power@SF", "throughput@SF")
        .contains(BiScores.of(timings(), OptionalDouble.of(load)).lines());
  }

  @Test
  void aQuickSystemRunsEveryDay() {
    assertThat(run(named("mine", Duration.ofHours(1))).batches()).isEqualTo(33);
    assertThat(json().get("ending").asText()).isEqualTo("last-day");
    assertThat(lines)
        .anyMatch(line -> line.matches(".*no inserts or deletes for 3[23] of the 33 .*"));
  }

  @Test
  void anInterruptedBatchKeepsItsReadsAndDoesNotCount() {
    before("BI3", "2012-11-30", Thread.currentThread()::interrupt);

    BiRun.Outcome outcome = run(3, 1);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(totals()).containsExactly("2012-11-29 writes", "2012-11-29 reads");
    assertThat(timings()).last().extracting(Timing::step).isEqualTo("3");
    assertThat(answers()).isEqualTo(28 + 4);
    assertThat(outcome.check().summary())
        .startsWith("INCONCLUSIVE: the power batch ran")
        .contains("Interrupted in BI4 of 2012-11-30", "Power ");
    assertThat(json().get("ending").asText()).isEqualTo("interrupted");
    assertThat(json().get("batches").asInt()).isOne();
  }

  @Test
  void aFailedPowerBatchLeavesNoRowToScoreAndNoPassword() {
    before(
        "BI20b",
        "2012-11-29",
        () -> {
          throw new InternalException("lost " + URL);
        });

    BiRun.Outcome outcome = run(3, 1);

    assertThat(timings()).isEmpty();
    assertThat(TimingFiles.readTimings(out.resolve(RunFolder.UNFINISHED))).hasSize(2 + 27);
    assertThat(answers()).isEqualTo(27);
    assertThat(outcome.failure()).isPresent();
    assertThat(outcome.check().summary())
        .contains("INCONCLUSIVE", "Stopped in BI20b of 2012-11-29: lost", "No scores");
    assertThat(json().get("ending").asText()).isEqualTo("error");
    assertThat(outcome.check().summary() + json()).doesNotContain("hunter22");
  }

  @Test
  void aKillInALongBlockWouldFindItsReadsSavedAndTheBatchUncounted() {
    target.readTime = BatchRunner.SAVE_INTERVAL;
    List<Object> seen = new ArrayList<>();
    before(
        "BI3",
        "2012-11-30",
        () -> seen.addAll(List.of(totals().size(), answers(), json().get("ending").asText())));

    run(2, 1);

    assertThat(seen).containsExactly(2, 28 + 3, "running");
  }

  @Test
  void aShortBlockIsNotHeldUpByWrites() {
    List<Integer> seen = new ArrayList<>();
    before("BI20b", "2012-11-30", () -> seen.add(answers()));

    run(2, 1);

    assertThat(seen).containsExactly(28);
  }

  @Test
  void aBugStillEndsTheFiles() {
    before(
        "BI3",
        "2012-11-29",
        () -> {
          throw new IllegalStateException("bug");
        });

    assertThatThrownBy(() -> run(1, 1)).isInstanceOf(IllegalStateException.class);
    assertThat(answers()).isEqualTo(3);
    assertThat(json().get("ending").asText()).isEqualTo("error");
  }

  @Test
  void earlierResultsMoveAsideAndComeBackIfTheLoadFails() throws IOException {
    Files.writeString(out.resolve("results.csv"), "mine");
    Files.writeString(out.resolve("notes.txt"), "mine too");
    target.beforeCall =
        call -> {
          throw new InternalException("no room");
        };

    assertThat(run(1, 1).check().summary()).contains("Stopped in the load: no room");
    assertThat(out.toFile().list()).containsExactlyInAnyOrder("results.csv", "notes.txt");

    target.beforeCall = call -> {};
    run(1, 1);

    assertThat(answers()).isEqualTo(28);
    assertThat(out.resolve("notes.txt")).hasContent("mine too");
    try (Stream<Path> runs = Files.list(out.resolve(EarlierResults.FOLDER))) {
      assertThat(runs.toList().get(0).resolve("results.csv")).hasContent("mine");
    }
  }

  @Test
  void whatCanBeKnownIsRefusedBeforeTheLoad() {
    assertThatThrownBy(() -> run(34, 1)).hasMessageContainingAll("--batches is 34", "only 33");
    assertThatThrownBy(() -> run(named("a|b", Duration.ZERO))).hasMessageContaining("--name");
    target.implemented.removeAll(List.of(BiQuery.BI7, BiQuery.BI15));
    assertThatThrownBy(() -> run(1, 1))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("lacks BI7, BI15");

    assertThat(target.calls).isEmpty();
    assertThat(out).isEmptyDirectory();
  }
}
