package io.snbkit.junit.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.SnbClient;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transactions;
import io.snbkit.testkit.FakeBackends;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SnbServerExtensionTest {
  private static final AtomicInteger OPENED = new AtomicInteger();

  @RegisterExtension
  static final SnbServerExtension SAMPLE =
      SnbServerExtension.onSample().withIsolation(Isolation.SNAPSHOT);

  @RegisterExtension
  static final SnbServerExtension SHARED =
      SnbServerExtension.serving(
          () -> {
            OPENED.incrementAndGet();
            return FakeBackends.canned();
          });

  @Test
  void itServesTheSampleOverBothProtocolsAtOneIsolation() {
    try (Backend grpc = Backends.open(SAMPLE.grpcUrl())) {
      assertThat(grpc.execute(new PersonFriends(10995116277761L)))
          .isNotEmpty()
          .isEqualTo(SAMPLE.client().personFriends(10995116277761L));
      Transactions transactions = grpc.transactions().orElseThrow();
      assertThat(transactions.transactionInfo().isolations()).containsExactly(Isolation.SNAPSHOT);
      assertThatThrownBy(() -> transactions.begin(Isolation.SERIALIZABLE, false))
          .hasMessageContaining("--isolation snapshot");
    }
  }

  @Test
  void withoutTheAnnotationItSaysSo() {
    assertThatThrownBy(SnbServerExtension.onSample()::httpUrl)
        .hasMessageContaining("@RegisterExtension");
  }

  @Nested
  class InAnInstanceField {
    private static final List<SnbClient> EARLIER = new ArrayList<>();

    @RegisterExtension
    final SnbServerExtension own = SnbServerExtension.serving(FakeBackends::canned);

    @RepeatedTest(2)
    void eachTestHasItsOwnServerWhileAStaticOneStays() {
      for (SnbClient closed : EARLIER) {
        assertThatThrownBy(() -> closed.personProfile(1)).isInstanceOf(UnavailableException.class);
      }
      EARLIER.add(own.client());
      assertThat(own.client().personProfile(1)).isEqualTo(SHARED.client().personProfile(1));
      assertThat(OPENED).hasValue(1);
    }
  }
}
