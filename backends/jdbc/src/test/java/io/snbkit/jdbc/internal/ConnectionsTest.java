package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.testkit.DeadPort;
import io.snbkit.testkit.Examples;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What needs no database. The system tests have the rest, on real servers. */
class ConnectionsTest {
  @AutoClose private DeadPort port;

  @BeforeEach
  void takePort() throws IOException {
    port = new DeadPort();
  }

  private String url(String form) {
    return "jdbc:" + form.replace("HOST", port.address());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          postgresql://ann:hunter2@HOST/snb                   | write it as jdbc:postgresql://
          postgresql://HOST/snb;password=hunter2              | write it as jdbc:postgresql://
          postgresql://HOST/snb?user=ann?password=hunter2     | write it as jdbc:postgresql://
          postgresql://HOST/snb?maxConnections=0              | from 1 to 10000
          postgresql://HOST/snb?maxConnections=10001          | from 1 to 10000
          mariadb://HOST?password=hunter2                     | write it as jdbc:mariadb://
          mariadb:sequential://HOST/snb?password=hunter2      | sends a statement again
          mariadb://HOST/snb?useAffectedRows=true             | take that out of the URL
          """)
  void aHarmfulUrlIsRefusedWithItsRemedyAndNoPassword(String form, String remedy) {
    assertThatThrownBy(() -> Backends.open(url(form)))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(remedy)
        .hasMessageNotContaining("hunter2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"postgresql", "mariadb"})
  void aServerThatIsDownIsNamedWithoutThePassword(String product) {
    try (Backend backend = Backends.open(url(product + "://HOST/snb?user=ann&password=hunter2"))) {
      assertThatThrownBy(backend::info)
          .isInstanceOf(UnavailableException.class)
          .hasMessageContainingAll("cannot reach", port.address())
          .hasMessageNotContaining("hunter2");
    }
  }

  @Test
  void anUpdateThatNeverLeftIsSafeToRepeat() {
    try (Backend backend = Backends.open(url("postgresql://HOST/snb"))) {
      assertThatThrownBy(() -> backend.execute(Examples.operation(OperationType.IU8)))
          .isInstanceOf(UnavailableException.class);
    }
  }

  /** The codes are those of PostgreSQL's and MariaDB's manuals. */
  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
          # product, SQLSTATE, MariaDB's number, for a statement, for a commit
          postgresql, 40001,    0, CONFLICT,         CONFLICT
          postgresql, 40P01,    0, CONFLICT,         CONFLICT
          postgresql, 25006,    0, UNAVAILABLE,      UNAVAILABLE
          postgresql, 53100,    0, UNAVAILABLE,      UNAVAILABLE
          postgresql, 23514,    0, INVALID_ARGUMENT, INVALID_ARGUMENT
          postgresql, 08006,    0, UNAVAILABLE,      OUTCOME_UNKNOWN
          postgresql, 57P01,    0, UNAVAILABLE,      OUTCOME_UNKNOWN
          postgresql, 40003,    0, INTERNAL,         OUTCOME_UNKNOWN
          postgresql, 58030,    0, INTERNAL,         OUTCOME_UNKNOWN
          mariadb,    40001, 1213, CONFLICT,         CONFLICT
          mariadb,    HY000, 1020, CONFLICT,         CONFLICT
          mariadb,    HY000, 1290, UNAVAILABLE,      UNAVAILABLE
          mariadb,    08S01, 1047, UNAVAILABLE,      UNAVAILABLE
          mariadb,    08S01, 1053, UNAVAILABLE,      OUTCOME_UNKNOWN
          mariadb,    70100, 1927, UNAVAILABLE,      OUTCOME_UNKNOWN
          mariadb,    HY000, 1180, INTERNAL,         OUTCOME_UNKNOWN
          """)
  void aFailedCommitIsInDoubtUnlessTheServerSaysThatItRolledBack(
      String product, String state, int number, ErrorCode forStatement, ErrorCode forCommit) {
    Dialect dialect = product.equals("mariadb") ? new MariaDb() : new Postgres();
    SQLException failure = new SQLException("planted", state, number);
    try (Connections connections =
        new Connections(
            url(product + "://HOST/snb"),
            new SessionPlan(Path.of(""), Map.of(), List.of(), false),
            dialect)) {
      assertThat(connections.failure(failure, Failures.Sent.STATEMENT).code())
          .isEqualTo(forStatement);
      assertThat(connections.failure(failure, Failures.Sent.COMMIT).code()).isEqualTo(forCommit);
    }
  }
}
