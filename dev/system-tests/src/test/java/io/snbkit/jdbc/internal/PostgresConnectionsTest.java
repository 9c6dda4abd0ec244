package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.providers.SyncSetting;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresConnectionsTest extends ClosingTest {
  private Connections connect(String url) {
    return closing(new Connections(url, Fixtures.PLAIN, new Postgres(), Fixtures.LOGIN_TIME));
  }

  @Test
  void thePoolGrowsAsFarAsTheServerAllows() {
    Connections connections =
        closing(new Connections(SharedPostgres.url(), Fixtures.PLAIN, new Postgres()));

    assertThat(Stream.generate(() -> closing(connections.openForTransaction())).limit(70).toList())
        .doesNotHaveDuplicates()
        .hasSize(70);
  }

  @Test
  void syncingIsTurnedOffForTheSessionsThatAskAndNoOthers() {
    String url = SharedPostgres.url().replace("commit=off", "commit=on");
    JdbcProvider provider = new JdbcProvider();

    assertThat(provider.describe(url, SyncSetting.OFF.addedTo(Map.of())).unsynced()).isTrue();
    assertThat(provider.describe(url, SyncSetting.ON.addedTo(Map.of())).unsynced()).isFalse();
  }

  @Test
  void callersWaitForAServerThatIsFull() throws SQLException {
    SharedPostgres.run("CREATE ROLE single LOGIN CONNECTION LIMIT 1");
    String url = SharedPostgres.url().replace("user=snbkit", "user=single");
    Connections connections = connect(url);
    JdbcDatabase backend = new JdbcDatabase(connections);
    String name = backend.describe().name();
    CompletableFuture<List<Long>> waiting;

    try (Connection unused = connections.open()) {
      waiting =
          CompletableFuture.supplyAsync(() -> connections.call(on -> Sql.numbers(on, "SELECT 7")));
      assertThat(backend.describe().name()).isEqualTo(name);
      assertThatThrownBy(connect(url)::open)
          .isInstanceOfSatisfying(
              UnavailableException.class, e -> assertThat(Failures.isOutage(e)).isFalse())
          .hasMessageContaining("max_connections");
      assertThat(waiting).isNotDone();
    }

    assertThat(waiting.join()).containsExactly(7L);
  }

  @Test
  void aServerThatHasStoppedIsAnOutageAtOnce() throws Exception {
    LocalDatabase server = closing(LocalDatabase.postgres("trust"));
    Backend backend = closing(Backends.open(server.url()));
    backend.info();
    Connections connections = connect(server.url());
    JdbcDatabase pooled = new JdbcDatabase(connections);
    connections.open().close();

    server.handOver();

    for (Runnable call : List.<Runnable>of(pooled::describe, backend::info, connections::open)) {
      assertThatThrownBy(call::run)
          .isInstanceOfSatisfying(
              UnavailableException.class, e -> assertThat(Failures.isOutage(e)).isTrue());
    }
  }

  @Test
  void aConnectionOutlivesAFeatureThatTheServerLacks() throws SQLException {
    try (Connection connection = connect(SharedPostgres.url()).open()) {
      assertThat(Sql.works(connection, "DO 'BEGIN RAISE feature_not_supported; END'")).isFalse();
      assertThat(Sql.numbers(connection, "SELECT 7")).containsExactly(7L);
    }
  }

  @Test
  void anUpdateThatTheServerRolledBackIsNotInDoubt(@TempDir Path folder) throws SQLException {
    String url = SharedPostgres.load(new Scenario().chain(1, 2).write(folder, Layout.BASIC, true));
    AddFriendship update = new AddFriendship(1, 999, Scenario.at(5));
    Backend replica = closing(Backends.open(url + "%20-c%20default_transaction_read_only=on"));
    assertThatThrownBy(() -> replica.execute(update))
        .isInstanceOf(UnavailableException.class)
        .hasMessageContainingAll("25006", "nothing was written");

    SharedPostgres.run("ALTER TABLE snb.knows ADD CHECK (NOT added)");
    try (Backend backend = Backends.open(url)) {
      assertThatThrownBy(() -> backend.execute(update))
          .isInstanceOf(InvalidArgumentException.class);
    } finally {
      SharedPostgres.run("DROP SCHEMA snb CASCADE");
    }
  }
}
