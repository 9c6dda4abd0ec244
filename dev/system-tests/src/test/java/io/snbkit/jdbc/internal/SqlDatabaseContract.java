package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.testkit.AnomalyMatrix;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.TransactionContract;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** What both SQL databases must do. One server serves all the tests of a class. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SqlDatabaseContract extends TransactionContract {
  LocalDatabase server;
  private Backend backend;

  abstract LocalDatabase start() throws Exception;

  abstract Dialect dialect();

  @Override
  protected Backend backend() throws Exception {
    // Here and not before all, so that a missing server skips each test by name.
    if (server == null) {
      server = start();
      backend = Backends.open(server.url());
    }
    return backend;
  }

  @AfterAll
  void stop() throws Exception {
    if (server != null) {
      backend.close();
      server.close();
    }
  }

  AcidResult run(AcidSuite suite) {
    return suite.run(backend, Progress.NONE);
  }

  /** Every tier runs. The last run is returned. */
  AcidResult assertColumn(Isolation isolation, List<String> anomalies, Model strongest) {
    AcidResult result = null;
    for (int seed = 1; seed <= AnomalyMatrix.REPEATS; seed++) {
      result = run(AcidSuite.DEFAULT.isolation(isolation).seed(seed).transactions(1000));
      assertThat(
              result.tests(Tier.SCHEDULES).stream()
                  .collect(Collectors.toMap(TestResult::name, test -> test.outcome().name())))
          .as("%s", result.doubts())
          .isEqualTo(AnomalyMatrix.outcomes(anomalies));
      assertThat(result.strongestModel())
          .as("%s %s", result.failures(), result.doubts())
          .isEqualTo(Optional.ofNullable(strongest));
    }
    return result;
  }

  static String preventedBy(AcidResult result, String schedule) {
    return result.tests(Tier.SCHEDULES).stream()
        .filter(test -> test.name().equals(schedule))
        .findFirst()
        .orElseThrow()
        .preventedBy();
  }

  @Test
  void theUsersTablesStayAndTheSuitesOwnGoes() throws SQLException {
    try (Connection connection = DriverManager.getConnection(server.url())) {
      Sql.run(
          connection, List.of("CREATE TABLE person (id BIGINT)", "INSERT INTO person VALUES (1)"));
      run(AcidSuite.DEFAULT.only(Set.of(Tier.HISTORY)).transactions(100));
      assertThat(Sql.numbers(connection, "SELECT id FROM person")).containsExactly(1L);
      assertThat(
              Sql.numbers(
                  connection,
                  "SELECT count(*) FROM information_schema.tables WHERE table_name LIKE 'snbkit%'"))
          .containsExactly(0L);
    }
  }

  @Test
  void aWrongLoginOrDatabaseIsNamedWithoutThePassword() {
    assertRefused(
        server.address() + "?user=snbkit&password=wrong-word", UnauthenticatedException.class);
    assertRefused(server.address() + "?user=snbkit", UnauthenticatedException.class);
    assertRefused(server.url().replace("?", "x?"), InvalidArgumentException.class);
    assertRefused(server.url().replace("&", "?"), InvalidArgumentException.class);
    assertRefused(
        server.url().replace("127.0.0.1:", "127.0.0.1:x"), InvalidArgumentException.class);
    try (Backend bySettings =
        Backends.open(
            server.address(), Map.of("user", "snbkit", "password", LocalDatabase.PASSWORD))) {
      assertThat(bySettings.info()).isEqualTo(backend.info());
    }
  }

  private static void assertRefused(String url, Class<? extends SnbException> type) {
    assertThatThrownBy(
            () -> {
              try (Backend wrong = Backends.open(url)) {
                wrong.info();
              }
            })
        .isInstanceOf(type)
        .hasMessageContaining("127.0.0.1")
        .hasMessageNotContainingAny("wrong-word", LocalDatabase.PASSWORD);
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aLoginThatGetsNoAnswerEnds() throws IOException {
    try (ServerSocket deaf = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Connections connections =
            new Connections(
                server.url().replaceFirst(":[0-9]+/", ":" + deaf.getLocalPort() + "/"),
                Fixtures.PLAIN,
                dialect(),
                Duration.ofSeconds(1))) {
      assertThatThrownBy(connections::open).isInstanceOf(UnavailableException.class);
    }
  }

  @Test
  void aBusyPoolIsNotADeadServer() throws Exception {
    try (Connections one =
            new Connections(
                server.url() + "&maxConnections=1",
                Fixtures.PLAIN,
                dialect(),
                Fixtures.LOGIN_TIME);
        JdbcDatabase busy = new JdbcDatabase(one)) {
      CompletableFuture<List<Long>> waiting;
      try (Connection unused = one.open()) {
        waiting = CompletableFuture.supplyAsync(() -> one.call(on -> Sql.numbers(on, "SELECT 7")));
        assertThat(busy.describe().name()).isEqualTo(backend.info().name());
        assertThatThrownBy(one::openForTransaction)
            .isInstanceOfSatisfying(
                UnavailableException.class, e -> assertThat(Failures.isOutage(e)).isFalse())
            .hasMessageContainingAll("is running", "maxConnections");
        assertThat(waiting).isNotDone();
      }
      assertThat(waiting.join()).containsExactly(7L);
    }
  }

  @Test
  void aPoolSizeThatIsNoNumberIsRefused() {
    assertThatThrownBy(() -> Backends.open(server.url() + "&maxConnections=0"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("maxConnections");
  }

  @Test
  void aWriteThatTheServerForbidsIsNotInDoubt() {
    Transaction readOnly = transactions.begin(Isolation.READ_COMMITTED, true);
    assertThatThrownBy(() -> readOnly.write(ANN, 11))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContaining("nothing was written");
  }
}
