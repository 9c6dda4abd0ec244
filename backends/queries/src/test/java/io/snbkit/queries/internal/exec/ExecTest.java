package io.snbkit.queries.internal.exec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.Project;
import io.snbkit.queries.ProjectFolder;
import io.snbkit.queries.internal.project.ProjectProvider;
import io.snbkit.queries.statements.JsonText;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs projects on a shell script that logs each request, and answers as its query says. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class ExecTest extends ClosingTest {
  private static final String PROGRAM =
      """
      while IFS= read -r line; do
        printf '%s\\n' "$line" >> requests
        case $line in
          *ROW*) echo '{"rows": [[9007199254740993, "Zoë", "b"]]}' ;;
          *TWICE*) echo '{"rows": [[1, "a", "b"], [2, "c", "d"]]}' ;;
          *FAIL*) echo '{"error": "no such table"}' ;;
          *BUSY*) if [ -f met ]; then echo '{}'; else touch met; echo '{"error": "locked"}'; fi ;;
          *CHATTER*) echo 'hello'; echo '{"rows": [[1, "late", "b"]]}' ;;
          *DIE*) echo 'out of luck' >&2; exit 7 ;;
          *HANG*) sleep 600 ;;
          *query*) echo '{"rows": []}' ;;
          *) echo '{}' ;;
        esac
      done
      """;
  private static final AddForum FORUM =
      new AddForum(1, "'); DROP", Instant.ofEpochMilli(5), 2, List.of(7L, 8L));
  private static final MessageCreator READ = new MessageCreator(3);
  private static final MessageCreator.Row ROW =
      new MessageCreator.Row(9007199254740993L, "Zoë", "b");

  @TempDir private Path folder;
  private ProjectFolder project;

  @BeforeEach
  void writeProject() {
    project =
        new ProjectFolder(folder)
            .with("engine.sh", PROGRAM)
            .with("queries/IS5.sql", "ROW :messageId;\n");
    keys("");
  }

  private void keys(String more) {
    project.with(Project.FILE, "url=exec:sh engine.sh\n" + more);
  }

  private Backend with(String file, String text) {
    return closing(project.with("queries/" + file, text).open());
  }

  /** Returns the requests after the first, each as its query or its transaction's step. */
  private List<Object> steps() {
    return project.lines("requests").stream()
        .skip(1)
        .map(line -> (Map<?, ?>) JsonText.read(line).orElseThrow())
        .<Object>map(
            request ->
                request.containsKey("query")
                    ? request.get("query") + " " + request.get("parameters")
                    : request.get("transaction"))
        .toList();
  }

  @Test
  void aQueryGoesOutAsWrittenWithItsOwnParametersAfterTheSetUp() {
    Backend backend = with("session.sql", "SET a; SET b");

    assertThat(backend.execute(READ)).isEqualTo(ROW);
    assertThat(steps()).containsExactly("SET a {}", "SET b {}", "ROW :messageId {messageId=3}");
    assertThat(backend.info().operations()).containsExactly(OperationType.IS5);
    assertThatThrownBy(() -> backend.execute(FORUM)).isInstanceOf(NotImplementedException.class);
    assertThat(backend.transactions()).isEmpty();
    assertThat(backend.updateProbe()).isEmpty();
  }

  @Test
  void anUpdateOfSeveralStatementsIsOneTransaction() {
    with("IU4.cypher", "A $forumTitle; B $tagId").execute(FORUM);

    assertThat(steps())
        .containsExactly(
            "begin",
            "A $forumTitle {forumTitle='); DROP}",
            "B $tagId {tagId=7}",
            "B $tagId {tagId=8}",
            "commit");
  }

  @Test
  void aFailedStatementRollsItsUpdateBackAndIsNotSentAgain() {
    assertThatThrownBy(() -> with("IU4.sql", "A; FAIL").execute(FORUM))
        .isInstanceOf(InternalException.class)
        .hasMessageContainingAll("IU4.sql", "no such table");
    assertThat(steps()).containsExactly("begin", "A {}", "FAIL {}", "rollback");
  }

  @Test
  void onlyAnErrorThatTheProjectCallsAConflictIsRetried() {
    keys("conflicts=lock(ed)?");
    with("IU4.sql", "A; BUSY").execute(FORUM);

    assertThat(steps())
        .containsExactly(
            "begin", "A {}", "BUSY {}", "rollback", "begin", "A {}", "BUSY {}", "commit");
  }

  @Test
  void aConflictIsReportedWhenTheRetriesAreUsedUp() {
    keys("conflicts=table\nretries=2");

    assertThatThrownBy(() -> with("IU4.sql", "FAIL").execute(FORUM))
        .isInstanceOf(ConflictException.class);
    assertThat(steps()).hasSize(3);
  }

  @Test
  void anUpdateThatWritesNothingFailsIfTheProjectSaysSo() {
    keys("requireWrites=true");

    assertThatThrownBy(() -> with("IU4.sql", "ROW; B").execute(FORUM))
        .isInstanceOf(NotFoundException.class);
    assertThat(steps()).endsWith("rollback");
  }

  @Test
  void anUpdateWhoseProgramDiesIsInDoubtAndTheNextCallStartsItAgain() {
    Backend backend = with("IU4.sql", "DIE");

    assertThatThrownBy(() -> backend.execute(FORUM))
        .isInstanceOf(OutcomeUnknownException.class)
        .hasMessageContainingAll("code 7", "out of luck");
    assertThat(backend.execute(READ)).isEqualTo(ROW);
  }

  @Test
  void aLoadWhoseProgramDiesNamesTheStatement() {
    project.with("queries/graph/load.sql", "A;\nDIE");
    Dataset data =
        Dataset.open(new Scenario().write(folder.resolve("data"), Layout.COMPOSITE, true));

    assertThatThrownBy(
            () -> new ProjectProvider().load(project.target(), Map.of(), data, Progress.NONE))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("load.sql, line 2", "out of luck");
  }

  @Test
  void aProgramThatDoesNotStartHasBeenSentNoUpdate() {
    project.with("engine.sh", "echo 'no module' >&2; exit 1");

    assertThatThrownBy(() -> with("IU4.sql", "A").execute(FORUM))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("no module");
  }

  @Slow
  @Test
  void anAnswerAfterStrayOutputIsNeverTakenForTheNextOne() {
    Backend backend = with("IS4.sql", "CHATTER");

    assertThatThrownBy(() -> backend.execute(new MessageContent(1)))
        .hasMessageContainingAll("hello", "standard error");
    assertThat(backend.execute(READ)).isEqualTo(ROW);
  }

  @Test
  void aReadOfOneRowTakesExactlyOne() {
    project.with("queries/IC13.sql", "NOTHING").with("queries/IS1.sql", "NOTHING");
    Backend backend = with("IS5.sql", "TWICE");

    assertThatThrownBy(() -> backend.execute(READ)).hasMessageContaining("returned 2 rows");
    assertThatThrownBy(() -> backend.execute(new PersonProfile(1)))
        .isInstanceOf(NotFoundException.class);
    assertThat(backend.execute(new ShortestPath(1, 2))).isEqualTo(new ShortestPath.Row(-1));
  }

  @Slow
  @Test
  void aCancelledReadThatHangsDoesNotBlockTheNext() {
    Backend backend = with("IS4.sql", "HANG");
    backend.info();
    Cancellation cancellation = new Cancellation();
    CompletableFuture<?> read =
        CompletableFuture.supplyAsync(
            () -> cancellation.run(() -> backend.execute(new MessageContent(1))),
            task -> new Thread(task).start());
    Patience.eventually(() -> assertThat(steps()).hasSize(1));

    cancellation.request();

    assertThat(backend.execute(READ)).isEqualTo(ROW);
    assertThatThrownBy(read::join).hasCauseInstanceOf(UnavailableException.class);
  }

  @Test
  void editingAQueryMakesAnotherInstance() {
    String first = with("IS4.sql", "A").info().instance();

    assertThat(with("IS4.sql", "A").info().instance()).isEqualTo(first);
    assertThat(with("IS4.sql", "B").info().instance()).isNotEqualTo(first);
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"FAIL", "CHATTER"})
  void neitherTheAddressNorStrayOutputMakesAConflict(String statement) {
    keys("conflicts=engine|hello");

    assertThatThrownBy(() -> with("IU4.sql", statement).execute(FORUM))
        .isInstanceOf(OutcomeUnknownException.class);
    assertThat(steps()).hasSize(1);
  }

  @Test
  void aPatternForConflictsMayStartWhereTheErrorDoes() {
    keys("conflicts=^locked$");
    with("IU4.sql", "BUSY").execute(FORUM);

    assertThat(steps()).hasSize(2);
  }

  @Test
  void aSeparatorMayBeAControlCharacter() {
    keys("lists=text\nlistSeparator=\\t");
    with("IU4.sql", "-- The header stays.\nA :tagIds").execute(FORUM);

    assertThat(steps()).containsExactly("-- The header stays.\nA :tagIds {tagIds=7\t8}");
  }

  @Test
  void pythonIsToldToAnswerAtOnceAndInUtf8() {
    project.with(
        "engine.sh",
        "read -r line; echo \"{\\\"name\\\": \\\"$PYTHONUNBUFFERED $PYTHONIOENCODING\\\"}\"");

    assertThat(with("IS4.sql", "A").info().name()).startsWith("1 utf-8,");
  }

  @Slow
  @Test
  void theEndOfSnbkitKillsAProgramOnlyIfItHangs() {
    ShellCommand command = new ShellCommand("sh engine.sh", folder, Map.of());
    try (JsonLinesProgram program = new JsonLinesProgram(command, "engine")) {
      program.killIfBusyFor(Duration.ZERO);
      program.ask(Map.of(), Failures.Sent.STATEMENT);
      CompletableFuture<?> call =
          CompletableFuture.supplyAsync(
              () -> program.ask(Map.of("query", "HANG"), Failures.Sent.STATEMENT),
              task -> new Thread(task).start());
      Patience.eventually(() -> assertThat(steps()).hasSize(1));

      program.killIfBusyFor(Duration.ZERO);

      assertThatThrownBy(call::join).hasCauseInstanceOf(UnavailableException.class);
    }
  }
}
