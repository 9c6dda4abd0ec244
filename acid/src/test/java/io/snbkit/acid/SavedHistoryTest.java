package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.internal.history.HistoryFile;
import io.snbkit.acid.report.AcidReport;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedHistoryTest {
  /** The second client begins after the first has committed, and misses its element. */
  private static final String STALE =
      """
      {:type :invoke, :process 0, :value [[:append :cart "milk"]]}
      {:type :ok, :process 0, :value [[:append :cart "milk"]]}
      {:type :info, :process :nemesis, :f :pause, :value ["n2"]}
      {:type :invoke, :process :bob, :value [[:r :cart nil]]}
      {:type :ok, :process :bob, :value [[:r :cart nil]]}
      """;

  @TempDir private Path folder;

  /** Returns the check of the file that the run saved, which must say all that the run said. */
  private AcidResult saveAndCheck(AcidSuite suite, Backend backend, HistoryFormat format) {
    Path file = folder.resolve("history");
    AcidResult live =
        suite
            .only(Set.of(Tier.HISTORY))
            .transactions(300)
            .saveHistory(file, format)
            .run(backend, Progress.NONE);
    List<Long> read = new ArrayList<>();
    AcidResult saved = AcidSuite.DEFAULT.checkHistory(file, (step, done, total) -> read.add(done));
    assertThat(read)
        .contains(1L, 2L, (long) HistoryFile.read(file).history().transactions().size());

    assertThat(saved.tests())
        .map(SavedHistoryTest::outcome)
        .isEqualTo(live.tests().stream().map(SavedHistoryTest::outcome).toList());
    assertThat(saved.verdict()).isEqualTo(live.verdict());
    assertThat(saved.doubts()).isEqualTo(live.doubts());
    assertThat(saved.notes()).isEqualTo(live.notes());
    return saved;
  }

  private static String outcome(TestResult test) {
    return test.name() + " " + test.outcome();
  }

  @Slow
  @ParameterizedTest
  @EnumSource
  void theRunsLeaveForStaleReadsHoldsUntilAnotherClaimIsMade(HistoryFormat format) {
    Backend lagging = new FaultyStore(FaultyStore.Fault.LAGS);
    assertThat(saveAndCheck(AcidSuite.DEFAULT.allowStaleReads(), lagging, format).failures())
        .isEmpty();

    assertThat(
            AcidSuite.DEFAULT
                .claim(Model.SERIALIZABLE)
                .checkHistory(folder.resolve("history"))
                .failures())
        .extracting(TestResult::name)
        .containsExactly("stale-read");
  }

  @Slow
  @ParameterizedTest
  @EnumSource
  void aRunThatAnErrorEndedDoesNotPassOnceItIsSaved(HistoryFormat format) {
    AtomicInteger appends = new AtomicInteger();
    Backend breaking =
        Intercepted.store(
            (method, proceed) -> {
              if (method.equals("append") && appends.incrementAndGet() == 100) {
                throw new InternalException("the disk is full");
              }
              return proceed.get();
            });
    assertThat(saveAndCheck(AcidSuite.DEFAULT, breaking, format).doubts())
        .anyMatch(doubt -> doubt.contains("the disk is full"));
  }

  @Test
  void jepsensHistoryIsJudgedAsStrictlySerializableUnlessLessIsClaimed() throws IOException {
    Path file = Files.writeString(folder.resolve("history.edn"), STALE);

    AcidResult strict = AcidSuite.DEFAULT.checkHistory(file);
    assertThat(strict.claim()).contains(Model.STRICT_SERIALIZABLE);
    assertThat(strict.failures()).extracting(TestResult::name).containsExactly("G-single-realtime");
    assertThat(strict.failures().get(0).witness())
        .contains("where  T4 was run by client :bob")
        .anyMatch(line -> line.endsWith("append \"milk\" to list :cart"));
    assertThat(new AcidReport(strict).check().summary())
        .contains("the observations allow", "faults include pause");

    assertThat(AcidSuite.DEFAULT.claim(Model.SERIALIZABLE).checkHistory(file).verdict())
        .isEqualTo(Verdict.PASS);
    assertThat(AcidSuite.DEFAULT.allowStaleReads().checkHistory(file).claim())
        .contains(Model.SERIALIZABLE);
  }

  @ParameterizedTest
  @EnumSource(names = {"CURSOR_STABILITY", "MONOTONIC_ATOMIC_VIEW", "READ_ATOMIC"})
  void jepsensHistoryPassesTheModelsBelowSnapshotIsolationOnlyWithIt(Model model)
      throws IOException {
    Path sound = Files.writeString(folder.resolve("sound.edn"), STALE);
    assertThat(AcidSuite.DEFAULT.claim(model).checkHistory(sound).verdict())
        .isEqualTo(Verdict.PASS);
    Path fractured =
        Files.writeString(
            folder.resolve("fractured.edn"),
            """
            {:type :ok, :process 0, :value [[:append :x 1] [:append :y 1]]}
            {:type :ok, :process 1, :value [[:r :x [1]] [:r :y []]]}
            """);
    assertThat(AcidSuite.DEFAULT.claim(model).checkHistory(fractured).doubts())
        .singleElement()
        .asString()
        .contains("only by passing snapshot-isolation");
  }

  @ParameterizedTest
  @ValueSource(strings = {"[]", "()", "; nothing"})
  void jepsensHistoryWithoutOperationsHasNoVerdict(String text) throws IOException {
    AcidResult result =
        AcidSuite.DEFAULT.checkHistory(Files.writeString(folder.resolve("history.edn"), text));
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).singleElement().asString().contains("nothing to judge");
  }

  @Test
  void aRefusalOfTheCheckerNamesTheFile() throws IOException {
    Path file = Files.writeString(folder.resolve("twice.edn"), STALE + STALE);
    assertThatThrownBy(() -> AcidSuite.DEFAULT.checkHistory(file))
        .hasMessageContaining("twice.edn: T6 appends \"milk\" to list :cart");
  }

  @Test
  void jepsensHistoryIsNotSavedAsSnbkits() throws IOException {
    Path file = Files.writeString(folder.resolve("history.edn"), STALE);
    assertThatThrownBy(() -> HistoryFormat.SNBKIT.convert(file, folder.resolve("copy")))
        .hasMessageContaining("the history is Jepsen's");
    assertThat(folder.resolve("copy")).doesNotExist();
  }
}
