package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.ReplicatedStore.Flaw;
import io.snbkit.acid.internal.run.NodeConnections;
import io.snbkit.acid.internal.run.NodeSettings;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.acid.internal.schedule.LongFork;
import io.snbkit.acid.internal.schedule.Schedule;
import io.snbkit.acid.internal.schedule.ScheduleRunner;
import io.snbkit.acid.internal.schedule.Schedules;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Transaction;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import io.snbkit.testkit.Slow;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The schedules whose commits race, on backends that are wrong, slow, serial or full of locks. */
class RacesTest {
  /** A node whose transactions begin through the test's hands, and that reports no waits. */
  private record Wrapped(Transactions real, Runnable before, UnaryOperator<Transaction> wrap)
      implements Transactions {
    @Override
    public TransactionInfo transactionInfo() {
      return new TransactionInfo(List.of(Isolation.SERIALIZABLE), true, false);
    }

    @Override
    public void setUp() {
      real.setUp();
    }

    @Override
    public void tearDown() {
      real.tearDown();
    }

    @Override
    public Transaction begin(Isolation isolation, boolean readOnly) {
      before.run();
      return wrap.apply(real.begin(isolation, readOnly));
    }
  }

  private static TestVerdict race(String name, boolean oneShot, Backend... backends) {
    Schedule schedule =
        Schedules.ALL.stream().filter(one -> one.name().equals(name)).findFirst().orElseThrow();
    return run(backend -> ScheduleRunner.run(backend, schedule), oneShot, backends);
  }

  private static TestVerdict run(
      Function<TestedBackend, TestVerdict> test, boolean oneShot, Backend... backends) {
    AtomicInteger count = new AtomicInteger();
    List<Node> nodes =
        Stream.of(backends)
            .map(one -> new Node("n" + count.incrementAndGet(), () -> one, false, NodeControl.NONE))
            .toList();
    NodeSettings offered = new NodeSettings(NodeConnections.of(nodes).connect());
    List<TestedNode> tested = offered.nodesAt(Isolation.SERIALIZABLE);
    boolean reportsWaits = offered.allOffer(TransactionInfo::reportsWaits);
    try (TestedBackend backend =
        new TestedBackend(
            tested, Isolation.SERIALIZABLE, oneShot, reportsWaits, 1, Progress.NONE)) {
      backend.setUp();
      return test.apply(backend);
    }
  }

  @ParameterizedTest
  @CsvSource({"WS-race, false", "WS-race, true", "WS-pred-race, false", "WS-pred-race, true"})
  void commitsThatDoNotSeeEachOtherAreCaught(String name, boolean oneShot) {
    ReplicatedStore store = new ReplicatedStore(Flaw.CERTIFIES_ONLY_WRITES, 2, 0);

    assertThat(race(name, oneShot, store.backend(0), store.backend(1)).outcome())
        .isEqualTo(Outcome.ANOMALY);
  }

  @Test
  void aSingleNodeWhoseCommitsDoNotSeeEachOtherIsCaughtToo() {
    Backend node = new ReplicatedStore(Flaw.CERTIFIES_ONLY_WRITES, 1, 0).backend(0);

    // One node gets few races, and a stall of the machine may spoil any one of them.
    assertThat(
            Stream.generate(() -> race("WS-race", false, node).outcome())
                .limit(10)
                .anyMatch(Outcome.ANOMALY::equals))
        .isTrue();
  }

  @Slow
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSlowClusterThatIsRightPrevents(boolean oneShot) {
    ReplicatedStore store = new ReplicatedStore(Flaw.NONE, 2, 0);
    Transactions far = store.backend(1).transactions().orElseThrow();
    Backend slow =
        Intercepted.backend(
            new Wrapped(far, () -> Futures.sleep(Duration.ofMillis(25)), UnaryOperator.identity()));

    TestVerdict verdict = race("WS-race", oneShot, store.backend(0), slow);

    assertThat(verdict.outcome()).as(verdict.detail()).isEqualTo(Outcome.PREVENTED);
  }

  @Slow
  @ParameterizedTest
  @CsvSource({"LU-race, false", "LU-race, true", "WS-race, false", "WS-pred-race, true"})
  void aBackendThatRunsOneTransactionAtATimePrevents(String name, boolean oneShot) {
    Semaphore turn = new Semaphore(1, true);
    Intercepted.Around endsTurn =
        (method, proceed) -> {
          Object result = proceed.get();
          if (method.matches("commit|rollback")) {
            turn.release();
          }
          return result;
        };
    Transactions serial =
        new Wrapped(
            new FaultyStore(FaultyStore.Fault.WS),
            turn::acquireUninterruptibly,
            begun -> new Intercepted(begun, endsTurn).transaction());

    assertThat(race(name, oneShot, Intercepted.backend(serial)).preventedBy())
        .isEqualTo("presumed blocking");
  }

  @Slow
  @ParameterizedTest
  @EnumSource(names = {"DELAYS_READERS", "ABORTS_OVERLAPS"})
  void anOddClusterWithOneOrderOfCommitsPreventsALongFork(Flaw oddity) {
    ReplicatedStore store = new ReplicatedStore(oddity, 2, 0);
    TestVerdict verdict = run(LongFork::run, false, store.backend(0), store.backend(1));
    assertThat(verdict.outcome()).as(verdict.detail()).isEqualTo(Outcome.PREVENTED);
  }

  @Test
  void readLocksLeadToNoDeadlock() {
    FaultyStore store = new FaultyStore(FaultyStore.Fault.WS);
    AtomicInteger waiting = new AtomicInteger();
    AtomicInteger deadlocks = new AtomicInteger();
    Backend locking =
        Intercepted.store(
            store,
            store.transactionInfo(),
            (method, proceed) -> {
              if (method.equals("write") && store.openTransactions() > 1) {
                if (waiting.get() > 0) {
                  deadlocks.incrementAndGet();
                  throw new ConflictException("deadlock");
                }
                waiting.incrementAndGet();
                Deadline.after(Duration.ofMinutes(1)).await(() -> store.openTransactions() == 1);
                waiting.decrementAndGet();
              }
              return method.equals("isWaiting") ? waiting.get() > 0 : proceed.get();
            });

    assertThat(race("WS-race", false, locking).preventedBy()).endsWith("blocking");
    assertThat(deadlocks).hasValue(0);
  }

  @Test
  void racesWhoseCommitsGetNoAnswerProveNothing() {
    FaultyStore store = new FaultyStore(FaultyStore.Fault.NONE);
    Backend silent =
        Intercepted.store(
            store,
            store.transactionInfo(),
            (method, proceed) -> {
              try {
                return proceed.get();
              } catch (ConflictException e) {
                throw new OutcomeUnknownException("no answer");
              }
            });

    assertThat(race("WS-race", false, silent).outcome()).isEqualTo(Outcome.INCONCLUSIVE);
  }
}
