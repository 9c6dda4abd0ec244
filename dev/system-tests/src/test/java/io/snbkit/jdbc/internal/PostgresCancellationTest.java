package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PostgresCancellationTest extends ClosingTest {
  private static final String SLEEPING =
      "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'";

  @Test
  void anAbandonedReadEndsInTheDatabase(@TempDir Path folder) {
    String url = SharedPostgres.load(new Scenario().chain(1, 2).write(folder, Layout.BASIC, true));
    Connections connections = closing(new Connections(url, Fixtures.PLAIN, new Postgres()));
    Backend backend =
        closing(Fixtures.packWith(url, OperationType.IC13, "SELECT 1 FROM pg_sleep(600)"));
    Cancellation cancellation = new Cancellation();
    CompletableFuture<?> read =
        CompletableFuture.supplyAsync(
            () -> cancellation.run(() -> backend.execute(new ShortestPath(1, 2))));
    Supplier<List<Long>> sleeping =
        () -> connections.call(connection -> Sql.numbers(connection, SLEEPING));
    Patience.eventually(() -> assertThat(sleeping.get()).hasSize(1));

    cancellation.request();
    assertThatThrownBy(read::join).hasCauseInstanceOf(SnbException.class);
    assertThat(sleeping.get()).isEmpty();
    assertThat(backend.execute(new PersonProfile(1))).isNotNull();
  }
}
