package io.snbkit.bolt.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.queries.QueryProvider;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.queries.statements.Language;
import io.snbkit.queries.statements.Statement;
import io.snbkit.queries.statements.StatementParser;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.testkit.DeadPort;
import io.snbkit.testkit.Stubs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.neo4j.driver.Driver;
import org.neo4j.driver.Result;
import org.neo4j.driver.Session;
import org.neo4j.driver.SessionConfig;
import org.neo4j.driver.exceptions.Neo4jException;
import org.neo4j.driver.exceptions.ServiceUnavailableException;
import org.neo4j.driver.summary.QueryType;
import org.neo4j.driver.summary.ResultSummary;
import org.neo4j.driver.summary.SummaryCounters;

/** What needs no database. The system tests have the rest, on a real Neo4j. */
class BoltBackendTest {
  private static final Item ANN = Item.person(1);
  private static final ResultSummary SUMMARY =
      Stubs.of(
          ResultSummary.class,
          (method, unused) ->
              method.equals("counters")
                  ? Stubs.of(SummaryCounters.class, (counter, none) -> false)
                  : QueryType.READ_ONLY);

  private final List<String> calls = new ArrayList<>();
  private final List<String> texts = new ArrayList<>();
  private List<Object> rows = List.of(List.of(1L));
  private Map<String, Neo4jException> failures = Map.of();

  /**
   * Returns a database on a driver that notes each call, and answers with the rows or the failures.
   */
  private Database database() {
    Stubs.Answer runner =
        (method, arguments) -> {
          calls.add(method);
          if (method.equals("run")) {
            texts.add((String) arguments.get(0));
          }
          if (failures.containsKey(method)) {
            throw failures.get(method);
          }
          return Stubs.of(Result.class, (call, unused) -> call.equals("consume") ? SUMMARY : rows);
        };
    Session session =
        Stubs.of(
            Session.class,
            (method, arguments) -> {
              Object result = runner.to(method, arguments);
              return method.equals("beginTransaction")
                  ? Stubs.of(org.neo4j.driver.Transaction.class, runner)
                  : result;
            });
    Driver driver = Stubs.of(Driver.class, (method, arguments) -> session);
    return new BoltDatabase(new BoltSessions("the stub", driver, SessionConfig.defaultConfig()));
  }

  private Transaction begin(Isolation isolation) {
    QueryProvider provider =
        new QueryProvider() {
          @Override
          public Set<String> schemes() {
            return Set.of("bolt");
          }

          @Override
          protected Database connect(String url, SessionPlan plan) {
            return database();
          }
        };
    return provider
        .open("bolt://stub", Map.of())
        .transactions()
        .orElseThrow()
        .begin(isolation, false);
  }

  @ParameterizedTest
  @CsvSource({"READ_COMMITTED, beginTransaction run commit close", "NONE, run close"})
  void onlyAnIsolationLevelOpensATransactionAndTheSessionAlwaysCloses(
      Isolation isolation, String expected) {
    Transaction transaction = begin(isolation);
    transaction.write(ANN, 7);
    transaction.commit();
    transaction.rollback();

    assertThat(calls).containsExactly(expected.split(" "));
    assertThatThrownBy(() -> transaction.read(ANN)).hasMessageContaining("has ended");
  }

  @Test
  void aWriteThatMatchesNothingIsNotFound() {
    rows = List.of();
    assertThatThrownBy(() -> begin(Isolation.NONE).write(ANN, 7))
        .isInstanceOf(NotFoundException.class)
        .hasMessageContaining("person 1");
  }

  @ParameterizedTest
  @CsvSource({
    "run, Neo.TransientError.Transaction.DeadlockDetected, CONFLICT",
    "commit, Neo.TransientError.Transaction.Outdated, CONFLICT",
    "commit, Neo.ClientError.Cluster.NotALeader, UNAVAILABLE",
    "run, Neo.ClientError.Database.DatabaseNotFound, INVALID_ARGUMENT",
    "commit, Neo.ClientError.Schema.ConstraintValidationFailed, INVALID_ARGUMENT",
    "run, Neo.TransientError.General.DatabaseUnavailable, UNAVAILABLE",
    "commit, Neo.TransientError.General.DatabaseUnavailable, OUTCOME_UNKNOWN",
    "run, Neo.DatabaseError.General.UnknownError, INTERNAL",
    "commit, Neo.DatabaseError.General.UnknownError, OUTCOME_UNKNOWN"
  })
  void aFailureGetsItsTypeAndEndsTheTransaction(String call, String code, ErrorCode expected) {
    failures = Map.of(call, new Neo4jException("50N42", "", code, "planted", Map.of(), null));
    Transaction transaction = begin(Isolation.READ_COMMITTED);

    assertThatThrownBy(
            () -> {
              transaction.write(ANN, 7);
              transaction.commit();
            })
        .isInstanceOfSatisfying(
            SnbException.class, failure -> assertThat(failure.code()).isEqualTo(expected));
    assertThat(calls).endsWith(call, "close");
  }

  @Test
  void aCommitWhoseConnectionBreaksIsInDoubt() {
    failures = Map.of("commit", new ServiceUnavailableException("planted"));
    assertThatThrownBy(begin(Isolation.READ_COMMITTED)::commit)
        .isInstanceOf(OutcomeUnknownException.class);
  }

  @Test
  void aServerThatIsDownIsNamedWithoutThePassword() throws IOException {
    try (DeadPort port = new DeadPort();
        Backend backend = Backends.open("bolt://ann:hunter2@" + port.address())) {
      assertThatThrownBy(backend::info)
          .isInstanceOf(UnavailableException.class)
          .hasMessageContainingAll("cannot reach", port.address())
          .hasMessageNotContaining("hunter2");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bolt", "neo4j"})
  void anUpdateThatNeverLeftIsNotInDoubt(String scheme, @TempDir Path project) throws IOException {
    try (DeadPort port = new DeadPort()) {
      Files.writeString(
          project.resolve("snbkit.properties"), "url=" + scheme + "://" + port.address());
      Files.writeString(
          Files.createDirectory(project.resolve("queries")).resolve("IU8.cypher"), "CREATE ()");
      try (Backend backend = Backends.open(project.toString())) {
        assertThatThrownBy(() -> backend.execute(new AddFriendship(1, 2, Instant.EPOCH)))
            .isInstanceOf(UnavailableException.class)
            .hasMessageContainingAll("cannot reach", port.address());
      }
    }
  }

  @Test
  void settingsInTheUrlAreRefusedWithoutThePassword() throws IOException {
    try (DeadPort port = new DeadPort()) {
      assertThatThrownBy(() -> Backends.open("bolt://" + port.address() + "?password=hunter2"))
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContaining("takes no settings")
          .hasMessageNotContaining("hunter2");
    }
  }

  @Test
  void aFilesHeaderIsNotSent() {
    Statement statement = StatementParser.parse("q", "// IS1\nRETURN 1", Language.CYPHER).get(0);

    database().open().run(statement, List.of(), Failures.Sent.STATEMENT);

    assertThat(texts).containsExactly("RETURN 1");
  }
}
