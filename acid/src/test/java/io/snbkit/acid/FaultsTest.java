package io.snbkit.acid;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.FailingCluster.Flaw;
import io.snbkit.acid.HistoryTimeline.Injection;
import io.snbkit.acid.internal.history.History;
import io.snbkit.acid.internal.history.HistoryFile;
import io.snbkit.acid.internal.history.RecordedFault;
import io.snbkit.acid.internal.history.RecordedTransaction;
import io.snbkit.acid.internal.history.RecordedTransaction.Access;
import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import io.snbkit.acid.report.AcidReport;
import io.snbkit.dataset.Progress;
import io.snbkit.results.json.AcidJson;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.Slow;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Histories under faults. The duration is so short that each kind of fault strikes just once. */
class FaultsTest {
  private static final Duration SHORT = Duration.ofMillis(200);
  private static final Duration NEVER = Duration.ofMinutes(4);
  private static final Faults KILL = Faults.of(Set.of(Fault.KILL)).transactionTimeout(NEVER);
  private static final Faults KILL_N1 = KILL.on(List.of("n1"));

  @TempDir private Path folder;

  private Path file() {
    return folder.resolve("history.jsonl");
  }

  private AcidSuite suite(Faults faults) {
    return AcidSuite.DEFAULT
        .only(Set.of(Tier.HISTORY))
        .duration(Duration.ofMillis(50))
        .faults(faults)
        .saveHistory(file());
  }

  private AcidResult run(FailingCluster cluster, Faults faults) {
    return suite(faults).run(cluster.nodes(), Progress.NONE);
  }

  private History saved() {
    return HistoryFile.read(file()).history();
  }

  private static void assertPasses(AcidResult result) {
    assertThat(result.verdict())
        .as("%s %s", result.failures(), result.doubts())
        .isEqualTo(Verdict.PASS);
  }

  @Slow
  @Test
  void aSoundClusterPassesUnderEveryFaultAndTheResultSaysSo() {
    FailingCluster cluster = new FailingCluster(3, false, Flaw.NONE);

    AcidResult result =
        suite(Faults.ALL.transactionTimeout(SHORT))
            .claim(Model.STRICT_SERIALIZABLE)
            .run(cluster.nodes(), Progress.NONE);

    assertPasses(result);
    assertThat(cluster.isHealed()).isTrue();
    assertThat(cluster.hasItems()).isFalse();
    AcidReport report = new AcidReport(result);
    assertThat(report.check().summary())
        .containsPattern("faults tested: kill \\(n.\\), pause \\(n.\\), isolate \\(n.\\)");
    StringWriter text = new StringWriter();
    report.print(new PrintWriter(text));
    assertThat(text.toString()).containsPattern("pause +n. .* did not answer within 0.2 s");
    AcidJson json = (AcidJson) report.check().fields();
    assertThat(json.faultsTested()).containsExactly("kill", "pause", "isolate");
    assertThat(json.timeline().nodes())
        .hasSize(3)
        .allSatisfy(node -> assertThat(node.failed()).anyMatch(count -> count > 0))
        .allSatisfy(node -> assertThat(node.committed()).anyMatch(count -> count > 0));

    History history = saved();
    assertThat(history.faults()).map(RecordedFault::node).containsOnly("n1", "n2", "n3");
    assertThat(history.transactions().stream().filter(RecordedTransaction::last))
        .map(RecordedTransaction::node)
        .containsOnly("n1", "n2", "n3");
    history.transactions().stream()
        .collect(groupingBy(RecordedTransaction::client))
        .values()
        .forEach(FaultsTest::assertIsASession);
    AcidResult again = AcidSuite.DEFAULT.checkHistory(file());
    assertPasses(again);
    assertThat(again.timeline()).isEqualTo(result.timeline());
  }

  private static void assertIsASession(List<RecordedTransaction> session) {
    for (int i = 1; i < session.size(); i++) {
      RecordedTransaction earlier = session.get(i - 1);
      assertThat(earlier.ending()).isNotEqualTo(Ending.UNKNOWN);
      assertThat(session.get(i).start()).isGreaterThanOrEqualTo(earlier.end());
      assertThat(session.get(i).node()).isEqualTo(earlier.node());
    }
  }

  @Test
  void aCommitThatTimesOutAndLandsAfterTheHealingRaisesNoAlarm() {
    Faults pause = Faults.of(Set.of(Fault.PAUSE)).transactionTimeout(SHORT);

    assertPasses(run(new FailingCluster(1, false, Flaw.NONE), pause));

    List<RecordedTransaction> all = saved().transactions();
    List<Long> read =
        all.stream()
            .filter(RecordedTransaction::last)
            .flatMap(one -> one.steps().stream())
            .flatMap(step -> Arrays.stream(step.read()).boxed())
            .toList();
    assertThat(all.stream().filter(one -> one.ending() == Ending.UNKNOWN))
        .flatMap(RecordedTransaction::steps)
        .map(Access::append)
        .filteredOn(Objects::nonNull)
        .containsAnyElementsOf(read);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void onlyAFailureBeforeTheCommitIsADefiniteAbort(boolean oneShot) {
    AcidSuite suite = oneShot ? suite(KILL).oneShot() : suite(KILL);
    FailingCluster cluster = new FailingCluster(1, false, Flaw.NONE).withFeltKills();

    assertPasses(suite.run(cluster.nodes(), Progress.NONE));

    List<RecordedTransaction> failed =
        saved().transactions().stream().filter(one -> one.failed() != null).toList();
    assertThat(failed).anyMatch(one -> one.ending() == Ending.UNKNOWN);
    if (oneShot) {
      assertThat(failed).allMatch(one -> one.ending() == Ending.UNKNOWN);
    } else {
      assertThat(failed).anyMatch(one -> one.ending() == Ending.ABORTED);
    }
    RecordedFault kill = saved().faults().get(0);
    long restsInTheOutage = (kill.end() - kill.start()) / 100_000;
    assertThat((long) failed.size()).isLessThanOrEqualTo(8 * (restsInTheOutage + 2));
  }

  @Slow
  @ParameterizedTest
  @CsvSource({"LOSES_APPENDS, 3", "LOSES_ITEMS, 1", "LOSES_TABLE, 1"})
  void whatAKillDestroysIsALostWrite(Flaw flaw, int size) {
    AcidResult result = run(new FailingCluster(size, false, flaw), KILL.recoveryTimeout(SHORT));

    assertThat(result.failures()).map(TestResult::name).contains("lost-write");
    assertThat(result.doubts()).noneMatch(doubt -> doubt.contains("other run"));
    assertThat(AcidSuite.DEFAULT.checkHistory(file()).failures())
        .map(TestResult::name)
        .contains("lost-write");
  }

  @Slow
  @Test
  void aNodeThatServesItsOwnSideOfAPartitionLosesWrites() {
    Faults isolate = Faults.of(Set.of(Fault.ISOLATE)).transactionTimeout(Duration.ofSeconds(1));

    AcidResult result = run(new FailingCluster(2, false, Flaw.SERVES_BOTH_SIDES), isolate);

    assertThat(result.failures()).map(TestResult::name).contains("lost-write");
    assertThat(result.timeline().orElseThrow().faultsTested()).containsExactly(Fault.ISOLATE);
  }

  @Slow
  @ParameterizedTest
  @EnumSource
  void aFaultWithoutAnEffectGivesNoPassAndNoFailover(Fault kind) {
    FailingCluster cluster = new FailingCluster(2, false, Flaw.IGNORES_FAULTS);

    AcidResult result =
        run(cluster, Faults.of(Set.of(kind)).on(List.of("n2")).transactionTimeout(NEVER));

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).anyMatch(doubt -> doubt.contains(kind + " of n2 had no effect"));
    assertThat(result.notes()).noneMatch(note -> note.contains("faults tested"));
    assertThat(result.allowedModels()).isEmpty();
    assertThat(cluster.calls).containsExactly(kind + " n2", "heal n2");
    assertThat(AcidSuite.DEFAULT.checkHistory(file()).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
  }

  @Test
  void aNodeThatStaysDownGivesNoPassAndTheOthersAreRead() {
    FailingCluster cluster = new FailingCluster(3, false, Flaw.STAYS_DOWN);

    AcidResult result = run(cluster, KILL_N1.recoveryTimeout(SHORT));

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts())
        .contains(
            "the nodes did not recover from the kill of n1: n1 was unavailable (no connection)");
    assertThat(saved().transactions().stream().filter(RecordedTransaction::last))
        .map(RecordedTransaction::node)
        .containsOnly("n2", "n3");
    assertThat(cluster.hasItems()).isFalse();
  }

  @Test
  void aPromotedReplicaGetsTheWrites() {
    FailingCluster cluster = new FailingCluster(2, true, Flaw.NONE);

    assertPasses(run(cluster, KILL_N1));

    assertThat(cluster.calls).containsExactly("kill n1", "failover n1", "heal n1");
    assertThat(saved().transactions())
        .anyMatch(
            one ->
                one.node().equals("n2")
                    && one.ending() == Ending.COMMITTED
                    && one.steps().stream().anyMatch(step -> step.append() != null));
    assertThat(cluster.hasItems()).isFalse();
  }

  @Test
  void aReplicaThatWouldTakeWritesGetsNone() {
    FailingCluster cluster = new FailingCluster(2, true, Flaw.UNGUARDED_REPLICA);

    assertPasses(run(cluster, KILL_N1));

    assertThat(cluster.writesOn(1)).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void allTheNodesCanBeKilledAtOnce(boolean asAWhole) {
    FailingCluster cluster = new FailingCluster(2, false, Flaw.NONE);

    AcidResult result =
        run(cluster, (asAWhole ? KILL.wholeCluster(cluster.whole()) : KILL).atOnce());

    assertPasses(result);
    assertThat(result.notes()).contains("faults tested: kill (n1 + n2 at once)");
    assertThat(cluster.calls)
        .containsExactlyInAnyOrderElementsOf(
            asAWhole
                ? List.of("kill all", "start all")
                : List.of("kill n1", "kill n2", "heal n1", "heal n2"));
  }

  @Test
  void anUnknownErrorIsExcusedDuringAFaultAndNamed() {
    AcidResult result =
        run(new FailingCluster(1, false, Flaw.WORDS_OUTAGES_ODDLY).withFeltKills(), KILL);

    assertPasses(result);
    assertThat(result.notes()).anyMatch(note -> note.endsWith("region is not ready"));
  }

  @Test
  void aWrongStatementIsStillAnError() {
    AcidResult result = run(new FailingCluster(1, false, Flaw.BREAKS_APPENDS), KILL);

    assertThat(result.tests()).map(TestResult::outcome).containsOnly(Outcome.ERROR);
    assertThat(result.doubts()).anyMatch(doubt -> doubt.endsWith("syntax error"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"kill n1", "failover n1", "heal n1"})
  void afterAFailingCommandTheFaultIsHealedAndTheHistorySaved(String failing) {
    FailingCluster cluster = new FailingCluster(2, false, Flaw.NONE);
    cluster.afterCall =
        call -> {
          if (call.equals(failing)) {
            throw new UnavailableException("exit code 7");
          }
        };

    AcidResult result = run(cluster, KILL_N1);

    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(result.doubts()).anyMatch(doubt -> doubt.contains("of n1 failed: exit code 7"));
    assertThat(cluster.isHealed()).isTrue();
    assertThat(saved().transactions()).anyMatch(RecordedTransaction::last);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anInterruptOrAnExceptionHealsTheFaultAndKeepsTheHistory(boolean interrupts) {
    FailingCluster cluster = new FailingCluster(2, false, Flaw.NONE);
    Progress stopping =
        (step, done, total) -> {
          if (step.startsWith("Running") && cluster.calls.contains("kill n1")) {
            if (!interrupts) {
              throw new IllegalStateException("broken display");
            }
            Thread.currentThread().interrupt();
          }
        };

    AcidResult result = suite(KILL_N1).run(cluster.nodes(), stopping);

    assertThat(Thread.interrupted()).isEqualTo(interrupts);
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(cluster.isHealed()).isTrue();
    assertThat(cluster.hasItems()).isFalse();
    assertThat(result.timeline().orElseThrow().faults()).map(Injection::kind).contains(Fault.KILL);
    assertThat(saved().transactions()).hasSizeGreaterThan(100);
  }

  @Test
  void whatCannotBeDoneIsRefusedBeforeAnyNodeIsReached() {
    Node plain =
        new Node(
            "db",
            () -> {
              throw new AssertionError("reached");
            },
            false,
            NodeControl.NONE);

    assertRefused(suite(KILL), plain, "add node.db.start, and node.db.kill or node.db.pidFile");
    assertRefused(
        suite(Faults.of(Set.of(Fault.ISOLATE))), plain, "node.db.isolate and node.db.heal");
    assertRefused(suite(Faults.ALL), plain, "no way to cause any fault");
    assertRefused(suite(KILL_N1), plain, "there is no node 'n1'; the nodes are db");
    assertRefused(suite(KILL).only(Set.of(Tier.SCHEDULES)), plain, "belong to the history");
    assertRefused(suite(KILL).transactions(500), plain, "ends by the clock");
  }

  private static void assertRefused(AcidSuite suite, Node node, String reason) {
    assertThatThrownBy(() -> suite.run(List.of(node), Progress.NONE))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(reason);
  }
}
