package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.acid.Tier;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.testkit.AnomalyMatrix;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.Patience;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MariaDbTest extends SqlDatabaseContract {
  @Override
  LocalDatabase start() throws Exception {
    return LocalDatabase.mariaDb();
  }

  @Override
  Dialect dialect() {
    return new MariaDb();
  }

  @Test
  void readUncommitted() {
    assertColumn(
        Isolation.READ_UNCOMMITTED, AnomalyMatrix.READ_UNCOMMITTED, Model.READ_UNCOMMITTED);
  }

  @Test
  void readCommitted() {
    AcidResult result =
        assertColumn(
            Isolation.READ_COMMITTED, AnomalyMatrix.READ_COMMITTED, Model.MONOTONIC_ATOMIC_VIEW);
    assertThat(preventedBy(result, "G0")).isEqualTo("blocking");
  }

  @Test
  void repeatableReadIsSnapshotIsolationOnlyWithItsSetting() {
    if (transactions.transactionInfo().isolations().contains(Isolation.SNAPSHOT)) {
      assertColumn(Isolation.SNAPSHOT, AnomalyMatrix.SNAPSHOT, Model.SNAPSHOT_ISOLATION);
    }
    // Second, on the same connections, so that a setting that lingers would show.
    assertColumn(
        Isolation.REPEATABLE_READ, AnomalyMatrix.MARIADB_REPEATABLE_READ, Model.READ_ATOMIC);
  }

  @Test
  void aSettingThatTheServerLacksIsRefusedByName() {
    Dialect real = new MariaDb();
    InvocationHandler withoutSnapshots =
        (proxy, method, arguments) ->
            switch (method.getName()) {
              case "begin" -> throw new SQLException("Unknown system variable", "HY000", 1193);
              case "transactionInfo" ->
                  new TransactionInfo(List.of(Isolation.SERIALIZABLE), true, true);
              default -> method.invoke(real, arguments);
            };
    Dialect old =
        (Dialect)
            Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Dialect.class}, withoutSnapshots);
    try (JdbcDatabase backend =
        new JdbcDatabase(new Connections(server.url(), Fixtures.PLAIN, old))) {
      assertThatThrownBy(() -> backend.begin(Isolation.SNAPSHOT, false))
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContaining("no isolation setting snapshot");
      assertThatThrownBy(() -> backend.begin(Isolation.SERIALIZABLE, false))
          .isInstanceOf(InternalException.class)
          .hasMessageContaining("Unknown system variable");
    }
  }

  @Test
  void serializable() {
    AcidResult result =
        assertColumn(Isolation.SERIALIZABLE, AnomalyMatrix.SERIALIZABLE, Model.SERIALIZABLE);
    assertThat(preventedBy(result, "IMP")).isEqualTo("blocking");
    assertThat(preventedBy(result, "WS")).isEqualTo("blocking and abort");
  }

  @Test
  void aUserWhoMayNotSeeLocksGetsPresumedWaits() throws SQLException {
    try (Connection connection = DriverManager.getConnection(server.url())) {
      Sql.run(
          connection, List.of("GRANT ALL ON snbkit.* TO guest@'127.0.0.1' IDENTIFIED BY 'guest'"));
    }
    try (Backend guest = Backends.open(server.address() + "?user=guest&password=guest")) {
      AcidResult result =
          AcidSuite.DEFAULT
              .isolation(Isolation.READ_COMMITTED)
              .only(Set.of(Tier.SCHEDULES))
              .run(guest, Progress.NONE);
      assertThat(result.verdict()).isEqualTo(Verdict.PASS);
      assertThat(preventedBy(result, "G0")).isEqualTo("presumed blocking");
    }
  }

  @Test
  void aCommitOnALostConnectionHasAnUnknownOutcome() throws SQLException {
    Transaction transaction = begin();
    transaction.write(ANN, 11);
    try (Connection connection = DriverManager.getConnection(server.url())) {
      String others = "SELECT id FROM information_schema.processlist WHERE id <> CONNECTION_ID()";
      for (long session : Sql.numbers(connection, others + " AND user = 'snbkit'")) {
        // A session that an earlier test has closed may have ended since it was listed.
        Sql.run(
            connection,
            List.of(
                "BEGIN NOT ATOMIC DECLARE CONTINUE HANDLER FOR 1094 BEGIN END; KILL "
                    + session
                    + "; END"));
      }
    }
    assertThatThrownBy(transaction::commit).isInstanceOf(OutcomeUnknownException.class);
    Patience.eventually(() -> assertThatCode(() -> committed(ANN)).doesNotThrowAnyException());
    assertThat(committed(ANN).value()).isEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({
    "mariadb://, mariadb:sequential://, sends a statement again",
    "mariadb://, mariadb:loadbalance://, sends a statement again",
    "mariadb://, mariadb:replication://, sends a statement again",
    "?, ?useAffectedRows=true&, useAffectedRows"
  })
  void anOptionThatWouldFalsifyAVerdictIsRefused(String plain, String changed, String reason) {
    assertThatThrownBy(() -> Backends.open(server.url().replace(plain, changed)))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(reason);
  }
}
