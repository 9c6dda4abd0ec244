package io.snbkit.protocol.remote.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.protocol.remote.TransactionCall;
import io.snbkit.protocol.remote.TransactionCall.Handle;
import io.snbkit.protocol.remote.TransactionCall.NextStep;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.Transactions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The servers are stubs whose host names choose their faults, so nothing is sent anywhere. */
class RemoteProviderTest {
  private final List<String> calls = new ArrayList<>();
  private final RemoteProvider provider =
      new RemoteProvider() {
        @Override
        public Set<String> schemes() {
          return Set.of("http");
        }

        @Override
        protected int defaultPort(String url) {
          return 80;
        }

        @Override
        protected RemoteBackend connect(Endpoint endpoint) {
          if (endpoint.host().equals("wrong")) {
            throw new InvalidArgumentException("a wrong address");
          }
          return new RecordingServer(endpoint.host());
        }
      };

  @Test
  void aTransactionStaysWithTheServerThatBeganIt() {
    Transactions transactions = provider.open("http://a,b", Map.of()).transactions().orElseThrow();

    Transaction first = transactions.begin(Isolation.SNAPSHOT, false);
    Transaction second = transactions.begin(Isolation.SNAPSHOT, false);
    first.write(Item.person(1), 7);
    first.commit();
    second.rollback();

    assertThat(calls)
        .containsExactly(
            "a begin", "b begin", "a WRITE of on-a", "a COMMIT of on-a", "b ROLLBACK of on-b");
  }

  @Test
  void aCallOutsideATransactionMovesPastAServerThatIsDown() {
    provider.open("http://down,b", Map.of()).transactions().orElseThrow().setUp();

    assertThat(calls).containsExactly("b set-up");
  }

  @Test
  void aResetReachesEveryServerAndNamesEachOutcome() {
    assertThatThrownBy(() -> provider.reset("http://a,locked,c", Map.of()))
        .isInstanceOf(NotImplementedException.class)
        .hasMessage(
            """
            not every server was reset:
              http://a: reset
              http://locked: no resets here
              http://c: reset\
            """);
    assertThat(calls).containsExactly("a reset", "c reset", "a close", "locked close", "c close");
  }

  @Test
  void theFailedResetOfASingleServerKeepsItsMessage() {
    assertThatThrownBy(() -> provider.reset("http://locked", Map.of()))
        .hasMessage("no resets here");
  }

  @Test
  void aListWithAWrongAddressResetsNothingAndLeavesNothingOpen() {
    assertThatThrownBy(() -> provider.reset("http://a,wrong", Map.of()))
        .hasMessage("a wrong address");
    assertThat(calls).containsExactly("a close");
  }

  @Test
  void closingAListClosesEveryServer() {
    Backend servers = provider.open("http://a,b", Map.of());

    servers.close();

    assertThat(calls).containsExactly("a close", "b close");
  }

  private final class RecordingServer extends StubServer {
    private final String host;

    RecordingServer(String host) {
      this.host = host;
    }

    @Override
    protected <Q, R> R send(TransactionCall<Q, R> call, Q request) {
      if (host.equals("down")) {
        throw new UnavailableException("it is down");
      }
      if (request instanceof NextStep next) {
        calls.add("%s %s of %s".formatted(host, next.step().action(), next.transaction()));
        return call.reply().cast(Observation.NOTHING);
      }
      calls.add(host + " " + call.route());
      boolean begins = call.equals(TransactionCall.BEGIN);
      return call.reply().cast(begins ? new Handle("on-" + host) : new TransactionCall.Empty());
    }

    @Override
    protected void reset() {
      if (host.equals("locked")) {
        throw new NotImplementedException("no resets here");
      }
      calls.add(host + " reset");
    }

    @Override
    public void close() {
      calls.add(host + " close");
    }
  }
}
