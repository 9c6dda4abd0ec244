package io.snbkit.protocol.remote.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.protocol.remote.endpoint.ServerList;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ClusterTest {
  private static final Operation<?> READ = new PersonProfile(1);
  private static final Operation<?> UPDATE = new AddFriendship(1, 2, Instant.EPOCH);

  private final StringBuilder called = new StringBuilder();
  private final Map<String, SnbException> faults = new HashMap<>();
  private long now;
  private final Cluster cluster =
      new Cluster(new TreeMap<>(Map.of("a", node("a"), "b", node("b"), "c", node("c"))), () -> now);

  private RemoteBackend node(String name) {
    return new StubServer() {
      @Override
      public <R> R execute(Operation<R> operation) {
        called.append(name);
        if (faults.containsKey(name)) {
          throw faults.get(name);
        }
        return null;
      }
    };
  }

  private static Topology listOf(Topology... servers) {
    Map<String, RemoteBackend> list = new TreeMap<>();
    for (Topology topology : servers) {
      list.put(
          "server " + list.size(),
          new StubServer() {
            @Override
            public BackendInfo info() {
              return BackendInfo.complete("Acme").withTopology(topology);
            }
          });
    }
    return new Cluster(list, () -> 0).info().topology();
  }

  @Test
  void aListHidesItsNodeUnlessEveryServerStandsBeforeTheSame() {
    Topology first = new Topology("ring", 3, "a", false, "whole");
    assertThat(listOf(first, first)).isEqualTo(first);
    assertThat(listOf(Topology.SINGLE, Topology.SINGLE)).isEqualTo(Topology.SINGLE);
    assertThat(listOf(first, new Topology("ring", 3, "b", false, "whole")))
        .isEqualTo(new Topology("ring", 3, "", false, "whole"));
    assertThat(listOf(new Topology("", 1, "a", false, "x"), new Topology("", 1, "b", false, "y")))
        .isEqualTo(new Topology("server list", 2, "", false, ""));
  }

  private String reads(int count) {
    called.setLength(0);
    IntStream.range(0, count).forEach(i -> cluster.execute(READ));
    return called.toString();
  }

  private static SnbException unreachable(String name) {
    return Failures.notSent(name, new IOException("refused"));
  }

  @Test
  void aNodeThatFailsIsSuspendedAndThenGetsOneTrial() {
    assertThat(reads(6)).isEqualTo("abcabc");
    faults.put("a", unreachable("a"));
    assertThat(reads(5)).isEqualTo("abcbcb");
    now += Cluster.SUSPENSION.toNanos();
    assertThat(reads(4)).containsOnlyOnce("a");
    faults.clear();
    assertThat(reads(4)).doesNotContain("a");
    now += Cluster.SUSPENSION.toNanos();
    assertThat(reads(7).replaceAll("[bc]", "")).isEqualTo("aaa");
  }

  @Test
  void anUpdateMovesIfItNeverLeft() {
    faults.put("a", unreachable("a"));
    cluster.execute(UPDATE);
    assertThat(called).hasToString("ab");
  }

  @Test
  void anUpdateMovesIfItWasTurnedAwayUnwritten() {
    faults.put("a", new UnavailableException("the server is stopping"));
    cluster.execute(UPDATE);
    assertThat(called).hasToString("ab");
  }

  @ParameterizedTest
  @EnumSource(value = ErrorCode.class, mode = EnumSource.Mode.EXCLUDE, names = "UNAVAILABLE")
  void anUpdateWithAnyOtherAnswerNeverMoves(ErrorCode code) {
    faults.put("a", code.exception("no", null));
    assertThatThrownBy(() -> cluster.execute(UPDATE)).hasSameClassAs(faults.get("a"));
    assertThat(called).hasToString("a");
  }

  @ParameterizedTest
  @EnumSource(value = ErrorCode.class, mode = EnumSource.Mode.EXCLUDE, names = "UNAVAILABLE")
  void aReadThatIsAnsweredWithAnErrorDoesNotMove(ErrorCode code) {
    faults.put("a", code.exception("no", null));
    assertThatThrownBy(() -> cluster.execute(READ)).isSameAs(faults.get("a"));
  }

  @Test
  void withAllNodesDownEachIsNamedAndTheFirstOneBackIsUsed() {
    Stream.of("a", "b", "c").forEach(name -> faults.put(name, unreachable(name)));
    assertThatThrownBy(() -> cluster.execute(READ))
        .matches(e -> Failures.isOutage((UnavailableException) e))
        .hasMessageContainingAll("reach a", "reach b", "reach c");
    faults.remove("c");
    assertThat(reads(2)).isEqualTo("abcc");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          http://a:1,b:2 | http://a:1 http://b:2
          http://a:1 , HTTP://b:2, | http://a:1 HTTP://b:2
          grpc://[::1]:1,[::1]:2?x=1 | grpc://[::1]:1?x=1 grpc://[::1]:2?x=1&x=1
          http://a?x=1,b?x=2 | http://a?x=1&x=2&x=1 http://b?x=1&x=2&x=2
          """)
  void aListIsSplitAndTheLastValueOfAKeyIsTheAddressesOwn(String list, String urls) {
    assertThat(ServerList.split(list)).containsExactly(urls.split(" "));
  }

  @Test
  void oneListHasOneScheme() {
    assertThatThrownBy(() -> ServerList.split("https://a,http://b"))
        .hasMessageContaining("same scheme");
  }
}
