package io.snbkit.jdbc.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.acid.Outcome;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.testkit.AnomalyMatrix;
import io.snbkit.testkit.LocalDatabase;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PostgresTest extends SqlDatabaseContract {
  @Override
  LocalDatabase start() throws Exception {
    return LocalDatabase.postgres();
  }

  @Override
  Dialect dialect() {
    return new Postgres();
  }

  @Test
  void autocommit() {
    assertThat(assertColumn(Isolation.NONE, AnomalyMatrix.AUTOCOMMIT, null).verdict())
        .isEqualTo(Verdict.FAIL);
  }

  @Test
  void readCommitted() {
    AcidResult result =
        assertColumn(
            Isolation.READ_COMMITTED, AnomalyMatrix.READ_COMMITTED, Model.MONOTONIC_ATOMIC_VIEW);
    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(preventedBy(result, "G0")).isEqualTo("blocking");
    assertThat(preventedBy(result, "G1a")).isEqualTo("snapshot");
  }

  @Test
  void repeatableReadIsSnapshotIsolation() {
    AcidResult result =
        assertColumn(Isolation.REPEATABLE_READ, AnomalyMatrix.SNAPSHOT, Model.SNAPSHOT_ISOLATION);
    assertThat(result.failures())
        .extracting(TestResult::name)
        .containsExactly("WS", "WS-race", "WS", "G2-item");
    assertThat(preventedBy(result, "LU-rw")).isEqualTo("blocking and abort");
  }

  @Test
  void serializable() {
    AcidResult result =
        assertColumn(Isolation.SERIALIZABLE, AnomalyMatrix.SERIALIZABLE, Model.SERIALIZABLE);
    assertThat(result.tests()).allMatch(test -> test.outcome() == Outcome.PREVENTED);
    assertThat(preventedBy(result, "WS")).isEqualTo("abort");
  }

  @Test
  void oneShotProgramsShowTheSameAnomaliesOnLocks() {
    AcidResult result =
        run(
            AcidSuite.DEFAULT
                .isolation(Isolation.READ_COMMITTED)
                .only(Set.of(Tier.SCHEDULES))
                .oneShot());
    assertThat(result.tests())
        .filteredOn(test -> test.outcome() != Outcome.PREVENTED)
        .extracting(TestResult::name)
        .containsExactlyElementsOf(AnomalyMatrix.READ_COMMITTED);
    assertThat(preventedBy(result, "G0")).isEqualTo("presumed blocking");
  }

  @Test
  void aCommitOnALostConnectionHasAnUnknownOutcome() throws SQLException {
    Transaction transaction = begin();
    transaction.write(ANN, 11);
    try (Connection connection = DriverManager.getConnection(server.url())) {
      Sql.run(
          connection,
          List.of(
              "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE state = 'idle in"
                  + " transaction'"));
    }
    assertThatThrownBy(transaction::commit).isInstanceOf(OutcomeUnknownException.class);
    assertThat(committed(ANN).value()).isEqualTo(10);
  }

  @Test
  void aSocketTimeoutInTheUrlSurvivesThePoolsOwn() {
    try (Connections impatient =
        new Connections(server.url() + "&socketTimeout=1", Fixtures.PLAIN, dialect())) {
      assertThatThrownBy(() -> impatient.call(on -> Sql.run(on, List.of("SELECT pg_sleep(60)"))))
          .isInstanceOf(UnavailableException.class);
    }
  }

  @Test
  void aMissingPasswordIsARefusedLoginInAnyLanguage() throws Exception {
    // The driver picks its language once, so this takes a JVM of its own.
    Process russian =
        new ProcessBuilder(
                ProcessHandle.current().info().command().orElseThrow(),
                "-Duser.language=ru",
                "-cp",
                System.getProperty("java.class.path"),
                Login.class.getName(),
                server.address() + "?user=snbkit")
            .redirectErrorStream(true)
            .start();
    assertThat(russian.getInputStream()).asString(UTF_8).contains("UnauthenticatedException");
  }

  static final class Login {
    public static void main(String[] arguments) {
      try (Backend backend = Backends.open(arguments[0])) {
        backend.info();
      }
    }
  }

  @Test
  void aServerWithoutTlsIsNotBlamedOnThePassword() {
    try (Backend secure = Backends.open(server.address() + "?user=snbkit&sslmode=require")) {
      assertThatThrownBy(secure::info).isInstanceOf(UnavailableException.class);
    }
  }
}
