package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Stubs;
import java.io.IOException;
import java.net.NoRouteToHostException;
import java.net.Socket;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The driver is a stand-in whose logins end as a test says, so no time has to pass. */
class SilenceWatchTest {
  private static final SQLException SILENCE =
      new SQLException("no route", "08001", new NoRouteToHostException());
  private static final SQLException REFUSAL =
      new SQLException("refused", "08001", new IOException());

  private final List<Socket> sockets = new ArrayList<>();
  private SQLException loginFailure;
  private boolean stalled = true;
  private int cuts;

  private final Driver driver =
      new org.postgresql.Driver() {
        @Override
        public Connection connect(String url, Properties info) throws SQLException {
          if (loginFailure != null) {
            throw loginFailure;
          }
          sockets.add(new KeptSockets().createSocket());
          return Stubs.of(
              Connection.class, (method, arguments) -> method.equals("hashCode") ? 1 : null);
        }
      };
  private final LoginDataSource logins =
      new LoginDataSource(
          "",
          new SessionPlan(Path.of(""), Map.of(), List.of(), false),
          Stubs.of(
              Dialect.class,
              (method, arguments) ->
                  switch (method) {
                    case "driver" -> driver;
                    case "syncCommits", "setUp" -> List.of();
                    default -> Map.of();
                  }),
          Duration.ofHours(1));
  private final SilenceWatch watch = new SilenceWatch(logins, () -> stalled, () -> cuts++);

  private void check(int times, SQLException failure) {
    loginFailure = failure;
    IntStream.range(0, times).forEach(unused -> watch.check());
  }

  @Test
  void threeSilentLoginsInARowEndTheCalls() {
    check(2, SILENCE);
    check(1, null);
    check(2, SILENCE);
    assertThat(cuts).isZero();

    check(1, SILENCE);
    assertThat(cuts).isOne();
  }

  @Test
  void aSlowStatementOnAServerThatAnswersOrRefusesGoesOn() {
    check(5, null);
    check(5, REFUSAL);
    stalled = false;
    check(5, SILENCE);

    assertThat(cuts).isZero();
  }

  @Test
  void aCutClosesTheSocketUnderTheDriver() throws SQLException {
    try (Connection unused = logins.getConnection()) {
      logins.cutAll();

      Patience.eventually(() -> assertThat(sockets.get(0).isClosed()).isTrue());
    }
  }
}
