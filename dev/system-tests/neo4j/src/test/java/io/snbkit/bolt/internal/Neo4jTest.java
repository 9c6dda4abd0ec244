package io.snbkit.bolt.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.acid.TestResult;
import io.snbkit.acid.Tier;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.testkit.AnomalyMatrix;
import io.snbkit.testkit.Patience;
import io.snbkit.testkit.TransactionContract;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okhttp3.tls.HandshakeCertificates;
import okhttp3.tls.HeldCertificate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.neo4j.driver.Config;
import org.neo4j.driver.GraphDatabase;
import org.neo4j.driver.SessionConfig;
import org.neo4j.kernel.api.net.NetworkConnectionTracker;
import org.neo4j.kernel.api.net.TrackedNetworkConnection;
import org.neo4j.kernel.availability.AvailabilityRequirement;
import org.neo4j.kernel.availability.DatabaseAvailabilityGuard;

class Neo4jTest extends TransactionContract {
  private static String address;
  private static Backend backend;

  @BeforeAll
  static void connect() {
    SharedNeo4j.clear();
    address = SharedNeo4j.address();
    backend = Backends.open(SharedNeo4j.url());
  }

  @AfterAll
  static void disconnect() {
    backend.close();
  }

  @Override
  protected Backend backend() {
    return backend;
  }

  private static Map<String, String> schedules(AcidResult result) {
    return result.tests(Tier.SCHEDULES).stream()
        .collect(Collectors.toMap(TestResult::name, test -> test.outcome().name()));
  }

  @Test
  void itIsReadCommittedAndTheUsersGraphStays() {
    SharedNeo4j.run("CREATE (:Person {id: 1})-[:KNOWS]->(:Person {id: 2})");
    for (int seed = 1; seed <= AnomalyMatrix.REPEATS; seed++) {
      AcidResult result =
          AcidSuite.DEFAULT.seed(seed).transactions(500).run(backend, Progress.NONE);
      assertThat(schedules(result))
          .as("%s", result.doubts())
          .isEqualTo(AnomalyMatrix.outcomes(AnomalyMatrix.READ_COMMITTED));
      assertThat(result.verdict())
          .as("%s %s", result.failures(), result.doubts())
          .isEqualTo(Verdict.PASS);
      assertThat(result.claim()).contains(Model.READ_COMMITTED);
      assertThat(result.tests())
          .extracting(TestResult::name, TestResult::preventedBy)
          .contains(tuple("G0", "blocking"));
    }
    assertThat(SharedNeo4j.run("MATCH (n) RETURN count(n)")).containsExactly(2L);
    assertThat(SharedNeo4j.run("MATCH (:Person {id: 1})-[k:KNOWS]->() RETURN count(k)"))
        .containsExactly(1L);
    assertThat(
            SharedNeo4j.run(
                "SHOW INDEXES YIELD name WHERE name STARTS WITH 'snbkit_acid' RETURN count(*)"))
        .containsExactly(0L);
  }

  @Test
  void autocommitIsCaught() {
    AcidSuite suite = AcidSuite.DEFAULT.isolation(Isolation.NONE).only(Set.of(Tier.SCHEDULES));
    assertThat(schedules(suite.run(backend, Progress.NONE)))
        .isEqualTo(AnomalyMatrix.outcomes(AnomalyMatrix.AUTOCOMMIT));
  }

  @Test
  void aDeadlockIsAConflict() {
    Transaction first = begin();
    Transaction second = begin();
    first.write(ANN, 1);
    second.write(BEN, 2);
    Stream<CompletableFuture<Boolean>> crossing =
        Map.of(first, BEN, second, ANN).entrySet().stream()
            .map(
                write ->
                    CompletableFuture.runAsync(
                            () -> write.getKey().write(write.getValue(), 3),
                            task -> new Thread(task).start())
                        .handle(
                            (done, failure) ->
                                failure != null
                                    && failure.getCause() instanceof ConflictException));
    assertThat(crossing.toList().stream().map(CompletableFuture::join))
        .containsExactlyInAnyOrder(true, false);
    first.rollback();
    second.rollback();
  }

  @ParameterizedTest
  @CsvSource({
    "bolt://neo4j:wrong-word@ADDRESS, UNAUTHENTICATED",
    "bolt://ADDRESS, UNAUTHENTICATED",
    "bolt://neo4j:not%40a:secret@ADDRESS/other, INVALID_ARGUMENT",
    "bolt://neo4j:wrong-word@ADDRESS?password=wrong-word, INVALID_ARGUMENT",
    "bolt://neo4j:wrong-word^@ADDRESS, INVALID_ARGUMENT"
  })
  void aWrongLoginOrUrlIsNamedWithoutThePassword(String url, ErrorCode code) {
    assertThatThrownBy(
            () -> {
              try (Backend wrong = Backends.open(url.replace("ADDRESS", address))) {
                wrong.info();
              }
            })
        .isInstanceOf(code.exception("", null).getClass())
        .hasMessageContaining(address)
        .hasMessageNotContainingAny("wrong-word", "secret");
  }

  @Test
  void aDatabaseThatIsNotRunningIsUnavailable() {
    DatabaseAvailabilityGuard guard = SharedNeo4j.part(DatabaseAvailabilityGuard.class);
    AvailabilityRequirement recovery = () -> "recovering";
    guard.require(recovery);
    try {
      assertThatThrownBy(backend::info).isInstanceOf(UnavailableException.class);
    } finally {
      guard.fulfill(recovery);
    }
  }

  @Test
  void tlsToAPortWithoutItIsUnavailable() {
    try (Backend secure = Backends.open("bolt+s://" + address)) {
      assertThatThrownBy(secure::info)
          .isInstanceOf(UnavailableException.class)
          .hasMessageContainingAll(address, "TLS");
    }
  }

  @Test
  void aClosedBackendIsUnavailable() {
    Backend closed = Backends.open("bolt://" + address);
    closed.close();
    assertThatThrownBy(closed::info).isInstanceOf(UnavailableException.class);
  }

  @Test
  void aCommitOnALostConnectionHasAnUnknownOutcome() {
    Transaction transaction = begin();
    transaction.write(ANN, 11);
    NetworkConnectionTracker connections = SharedNeo4j.part(NetworkConnectionTracker.class);
    // A connection whose worker is busy closes later, and could still take the commit.
    Patience.eventually(
        () -> {
          connections.activeConnections().forEach(TrackedNetworkConnection::close);
          assertThat(connections.activeConnections()).isEmpty();
        });

    assertThatThrownBy(transaction::commit).isInstanceOf(OutcomeUnknownException.class);
    Patience.eventually(() -> assertThatCode(backend::info).doesNotThrowAnyException());
    assertThat(committed(ANN).value()).isEqualTo(10);
  }

  @Test
  void anUntrustedCertificateIsNotBlamedOnThePassword() throws IOException {
    HandshakeCertificates tls =
        new HandshakeCertificates.Builder()
            .heldCertificate(new HeldCertificate.Builder().build())
            .build();
    try (ServerSocket listener =
            tls.sslContext()
                .getServerSocketFactory()
                .createServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Backend secure = Backends.open("bolt+s://127.0.0.1:" + listener.getLocalPort())) {
      new Thread(new FutureTask<>(() -> listener.accept().getInputStream().read())).start();

      assertThatThrownBy(secure::info)
          .isInstanceOf(UnavailableException.class)
          .hasMessageContaining("bolt+ssc://");
    }
  }

  @Test
  void aLoginThatGetsNoAnswerIsUnavailable() throws IOException {
    Config brief =
        Config.builder().withConnectionAcquisitionTimeout(200, TimeUnit.MILLISECONDS).build();
    ServerSocket deaf = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    String url = "bolt://127.0.0.1:" + deaf.getLocalPort();
    try (BoltDatabase waiting =
            new BoltDatabase(
                new BoltSessions(
                    url, GraphDatabase.driver(url, brief), SessionConfig.defaultConfig()));
        deaf) {
      assertThatThrownBy(waiting::describe).isInstanceOf(UnavailableException.class);
    }
  }

  @Test
  void aServerThatSpeaksOnlyTheProtocolOfNeo4j44Works() throws IOException {
    try (Bolt44Relay relay = new Bolt44Relay(SharedNeo4j.port());
        Backend old = Backends.open("bolt://" + SharedNeo4j.LOGIN + "127.0.0.1:" + relay.port())) {
      assertThat(old.info().name()).startsWith("Neo4j");
      Transaction transaction =
          old.transactions().orElseThrow().begin(Isolation.READ_COMMITTED, false);
      transaction.write(ANN, 11);
      transaction.commit();
    }
    assertThat(committed(ANN).value()).isEqualTo(11);
  }

  @Test
  void moreTransactionsThanTheDriversDefaultPoolLeaveTheServerReachable() {
    List<Transaction> open = Stream.generate(this::begin).limit(101).toList();
    try {
      assertThat(backend.info().name()).startsWith("Neo4j");
    } finally {
      open.forEach(Transaction::rollback);
    }
  }
}
