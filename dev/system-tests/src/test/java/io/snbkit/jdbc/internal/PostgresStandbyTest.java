package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.Transactions;
import io.snbkit.testkit.LocalDatabase;
import io.snbkit.testkit.Patience;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** A primary whose standby is away shows what matters, and needs no second server. */
class PostgresStandbyTest {
  private static final String CANCEL =
      "SELECT 1 FROM pg_stat_activity WHERE CASE WHEN wait_event = 'SyncRep' THEN"
          + " pg_cancel_backend(pid) END";
  // The checkpointer tells the sessions that commits must wait, some time after a reload.
  private static final int MOST_COMMITS = 100_000;

  @Test
  void aMissingStandbyIsCountedAndACommitThatStopsWaitingForItIsInDoubt() throws Exception {
    try (LocalDatabase server = LocalDatabase.postgres("trust");
        Connection admin = DriverManager.getConnection(server.url());
        Backend backend = Backends.open(server.url());
        Backend guest = Backends.open(server.address() + "?user=guest")) {
      Sql.run(admin, "CREATE ROLE guest LOGIN");
      BackendInfo alone = guest.info();
      assertThat(alone.topology().nodes()).isOne();

      Sql.run(admin, "SELECT pg_create_physical_replication_slot('away')");
      assertThat(guest.info().topology().nodes()).isEqualTo(2);
      assertThat(guest.info().topology().cluster())
          .isNotEmpty()
          .isEqualTo(alone.topology().cluster());
      assertThat(guest.info().instance()).isEqualTo(alone.instance());

      Transactions items = backend.transactions().orElseThrow();
      items.setUp();
      Sql.run(
          admin,
          List.of(
              "ALTER SYSTEM SET synchronous_standby_names = 'away'", "SELECT pg_reload_conf()"));
      CompletableFuture<Void> commits =
          CompletableFuture.runAsync(() -> commitUntilOneFails(items));
      Patience.eventually(() -> assertThat(Sql.numbers(admin, CANCEL)).isNotEmpty());
      Patience.eventually(() -> assertThat(commits).isDone());
      assertThatThrownBy(commits::join)
          .hasCauseInstanceOf(OutcomeUnknownException.class)
          .hasMessageContaining("40003");
    }
  }

  private static void commitUntilOneFails(Transactions items) {
    for (int id = 1; id <= MOST_COMMITS; id++) {
      Transaction transaction = items.begin(Isolation.READ_COMMITTED, false);
      transaction.create(Item.person(id), 1);
      transaction.commit();
    }
  }
}
