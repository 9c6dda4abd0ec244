package io.snbkit.audit.check;

import static io.snbkit.audit.check.CheckStep.ACID;
import static io.snbkit.audit.check.CheckStep.BENCH;
import static io.snbkit.audit.check.CheckStep.COMPARE;
import static io.snbkit.audit.check.CheckStep.DURABILITY;
import static io.snbkit.audit.check.CheckStep.EDGE_CASES;
import static io.snbkit.audit.check.CheckStep.VALIDATE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks projects whose commands control a {@link MockServerProvider}. */
class CheckTest extends MockProjectFixture {
  @TempDir private static Path ownData;
  @TempDir private static Path otherData;

  CheckTest() {
    super(ownData);
  }

  @BeforeAll
  static void generate() {
    writeData(ownData);
    new Generator(20, 2, Layout.BASIC, DateStyle.TEXT).write(otherData, Progress.NONE);
  }

  @Slow
  @Test
  void aServerInTheForegroundIsStoppedForEachLoadAndAtTheEnd() throws IOException {
    project(FOREGROUND, LOAD_WHILE_STOPPED);

    Check.Result result = check(EDGE_CASES, VALIDATE, ACID, DURABILITY, BENCH);

    assertThat(table(result, Verdict.PASS))
        .contains("edge-cases PASS", "validate PASS", "durability PASS", "bench PASS")
        .contains("edge-cases-spec NOT RUN: IC2, IC12, IS2 answer alike")
        .contains("acid NOT RUN: the backend has no transactions", "acid-updates PASS");
    assertThat(result.table().summary())
        .endsWith("not run: edge-cases-spec, acid; skipped: load, compare");
    assertThat(report())
        .contains("not run", "on the edge-case set", "reads checked, 0 wrong")
        .doesNotContain(">unattributed<", ">foreign<", "answers were not checked");
    Path edgeCases = out().resolve("generated/edge-cases");
    assertThat(Dataset.open(edgeCases).layout()).isEqualTo(Layout.MERGE_FOREIGN);
    assertThat(edgeCases.resolve("social_network/dynamic/person_0_0.csv"))
        .content(UTF_8)
        .doesNotContain("+0000");
    assertThat(MockServerProvider.pid(folder)).isEmpty();
    startAsTheUser();
    try (Backend left = target().open()) {
      Validator validator = Validator.of(data.resolve("validation_params.csv"));
      assertThat(validator.run(left, Progress.NONE).verdict()).isEqualTo(Verdict.PASS);
    }
  }

  @Test
  void aDetachedServerRunsForItsLoad() {
    project(DETACHED, KILL, LOAD_WHILE_RUNNING);

    assertThat(table(check(VALIDATE, DURABILITY), Verdict.PASS)).contains("durability PASS");
    assertThat(MockServerProvider.pid(folder)).isEmpty();
  }

  @Test
  void aLoadThatFailsOneWayIsTriedTheOther() {
    project(FOREGROUND, LOAD_WHILE_RUNNING);

    table(check(VALIDATE), Verdict.PASS);
  }

  @Test
  void aServerThatWasRunningIsLeftRunning() throws IOException {
    project(DETACHED, KILL, LOAD_WHILE_RUNNING);
    startAsTheUser();
    Optional<Long> before = MockServerProvider.pid(folder);

    assertThat(table(check(DURABILITY), Verdict.PASS)).contains("durability PASS");
    assertThat(MockServerProvider.pid(folder)).isPresent().isNotEqualTo(before);
  }

  @Slow
  @Test
  void onlyItsOwnGraphIsReplacedUnasked() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    table(check(VALIDATE), Verdict.PASS);
    table(check(VALIDATE), Verdict.PASS);

    loadAsTheUser(otherData);
    assertThatThrownBy(() -> check(VALIDATE))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("give --replace");
    assertThat(folder.resolve("held")).content().endsWith("by the user");
    assertThat(MockServerProvider.pid(folder)).isEmpty();

    settings.replace = true;
    table(check(VALIDATE), Verdict.PASS);
  }

  @Slow
  @Test
  void aGraphStaysItsOwnWhileTheQueriesAreWritten() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    plant(unused -> FakeBackends.refusing(ErrorCode.NOT_IMPLEMENTED));
    table(check(VALIDATE), Verdict.INCONCLUSIVE);
    table(check(VALIDATE), Verdict.INCONCLUSIVE);

    plant(UnaryOperator.identity());
    table(check(VALIDATE), Verdict.PASS);
  }

  @Test
  void aCheckThatIsRefusedAtOnceKillsNoServer() throws IOException {
    project(DETACHED, KILL, LOAD_WHILE_RUNNING);
    startAsTheUser();
    plant(unused -> FakeBackends.refusing(ErrorCode.UNAUTHENTICATED));

    assertThatThrownBy(() -> check(VALIDATE)).isInstanceOf(UnauthenticatedException.class);
    assertThat(MockServerProvider.pid(folder)).isPresent();
  }

  @Slow
  @Test
  void aReadThatHangsIsLeftOutOfTheLaterSteps() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    settings.timeout = Duration.ofSeconds(15);
    CompletableFuture<Object> never = new CompletableFuture<>();
    plant(sound -> with(sound, OperationType.IC9, read -> never.join()));

    Check.Result result = check(VALIDATE, COMPARE, BENCH);
    never.complete(List.of());

    assertThat(table(result, Verdict.INCONCLUSIVE))
        .containsOnlyOnce("did not end")
        .contains("compare PASS", "bench PASS", "without IC9");
  }

  @Test
  void aServerThatCannotBeAskedIsNotLoaded() {
    project("load=" + WRITE);
    loadAsTheUser(otherData);

    assertThatThrownBy(() -> check(VALIDATE)).hasMessageContaining("or give --replace");
    assertThat(folder.resolve("held")).content().endsWith("by the user");
  }

  @Test
  void withoutCommandsWhatIsMissingIsNamed() throws IOException {
    project();
    startAsTheUser();
    assertThat(table(check(VALIDATE), Verdict.INCONCLUSIVE)).contains("no graph is loaded");

    loadAsTheUser(data);
    assertThatThrownBy(() -> check(VALIDATE)).hasMessageContaining("would update and reset it");

    settings.replace = true;
    assertThat(table(check(EDGE_CASES, VALIDATE, COMPARE, DURABILITY), Verdict.PASS))
        .containsPattern("edge-cases NOT RUN: .* add load=COMMAND to .*snbkit.properties")
        .containsPattern("compare NOT RUN: .* add reset=COMMAND")
        .containsPattern("durability NOT RUN: .* add start=COMMAND")
        .contains("validate PASS");
    table(check(DURABILITY), Verdict.INCONCLUSIVE);
  }

  @Slow
  @Test
  void aWrongAnswerAndALostUpdateFailAndStopNoOtherStep() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    TextFiles.write(folder.resolve("forgets"), "");
    plant(sound -> with(sound, OperationType.IC9, operation -> List.of()));

    assertThat(table(check(VALIDATE, COMPARE, DURABILITY), Verdict.FAIL))
        .contains("validate FAIL", "compare FAIL", "durability FAIL");
    assertThat(printed.toString()).contains("IC9", "acknowledged, but absent");
    assertThat(report()).contains("Mismatches in validate").doesNotContain("Operations a second");
  }

  @Slow
  @Test
  void aMissingOperationIsNoPass() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    plant(
        sound ->
            new ForwardingBackend() {
              @Override
              protected Backend target() {
                return with(
                    sound,
                    OperationType.IC3,
                    FakeBackends.refusing(ErrorCode.NOT_IMPLEMENTED)::execute);
              }

              @Override
              public BackendInfo info() {
                return new BackendInfo("mock", EnumSet.complementOf(EnumSet.of(OperationType.IC3)));
              }
            });

    Check.Result result = check(VALIDATE, BENCH);

    assertThat(table(result, Verdict.INCONCLUSIVE)).contains("bench PASS", "implement IC3");
    assertThat(result.table().summary()).startsWith("no answer of IC3 was checked");
  }

  @Slow
  @Test
  void updatesThatCannotBeProbedAreNotCalledDurable() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    plant(
        sound ->
            FakeBackends.probing(
                sound,
                update -> {
                  throw new NotImplementedException("no probe");
                }));

    assertThat(table(check(CheckStep.LOAD, VALIDATE, DURABILITY), Verdict.PASS))
        .contains("load PASS", "durability NOT RUN: the updates cannot be probed");
  }

  @Slow
  @Test
  void aLoadOfOtherDataIsNotBlamedOnTheQueries() {
    project(FOREGROUND, "load=" + WRITE.replace("$SNBKIT_DATA", data.toString()));

    assertThat(table(check(EDGE_CASES, VALIDATE), Verdict.INCONCLUSIVE))
        .containsPattern("edge-cases INCONCLUSIVE: .* \\$SNBKIT_DATA")
        .contains("validate PASS");
  }

  @Test
  void anInterruptKeepsTheResultsSoFarAndStopsTheServer() {
    project(FOREGROUND, LOAD_WHILE_STOPPED);
    Thread checker = Thread.currentThread();
    CompletableFuture<Object> never = new CompletableFuture<>();
    plant(
        sound ->
            with(
                sound,
                OperationType.IC9,
                read -> {
                  checker.interrupt();
                  return never.join();
                }));

    Check.Result result = check(VALIDATE, BENCH);
    assertThat(Thread.interrupted()).isTrue();
    never.complete(List.of());

    assertThat(table(result, Verdict.INCONCLUSIVE))
        .contains("bench NOT RUN: the run was interrupted");
    assertThat(report()).contains("the run was interrupted at line");
    assertThat(MockServerProvider.pid(folder)).isEmpty();
  }
}
