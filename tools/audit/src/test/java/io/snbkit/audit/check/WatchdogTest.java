package io.snbkit.audit.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.testkit.FakeBackends;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class WatchdogTest {
  @Test
  void aCallThatHangsIsGivenUpAndNamed() {
    CompletableFuture<Object> never = new CompletableFuture<>();
    Watchdog watchdog = new Watchdog(Duration.ofMillis(1));
    Backend backend =
        watchdog.watch(FakeBackends.answering(read -> Futures.awaitInterruptibly(never)));

    assertThatThrownBy(() -> watchdog.run(() -> backend.execute(new PersonProfile(7))))
        .hasMessageStartingWith("IS1 personId=7 did not end");
    assertThat(watchdog.hungReads()).containsExactly(OperationType.IS1);
  }
}
