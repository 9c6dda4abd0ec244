package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.acid.FaultyStore.Fault;
import io.snbkit.acid.internal.run.Steps;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.schedule.Schedule;
import io.snbkit.acid.internal.schedule.ScheduleRunner;
import io.snbkit.acid.internal.schedule.Schedules;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.TransactionInfo;
import io.snbkit.sdk.transaction.Transactions;
import io.snbkit.testkit.Slow;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Backends that cannot say whether a step is blocked, or that have only programs. */
class TimingTest {
  private static final AcidSuite SCHEDULES = AcidSuite.DEFAULT.only(Set.of(Tier.SCHEDULES));
  private static final TransactionInfo SILENT =
      new TransactionInfo(List.of(Isolation.SERIALIZABLE), true, false);

  /** Stored procedures on top of a store. */
  private record Procedures(FaultyStore store, BiFunction<FaultyStore, Program, Program.Result> run)
      implements Transactions {
    @Override
    public TransactionInfo transactionInfo() {
      return new TransactionInfo(List.of(Isolation.SERIALIZABLE), false, false);
    }

    @Override
    public void setUp() {
      store.setUp();
    }

    @Override
    public void tearDown() {
      store.tearDown();
    }

    @Override
    public Program.Result execute(Program program) {
      return run.apply(store, program);
    }
  }

  private static AcidResult procedures(
      Fault fault, BiFunction<FaultyStore, Program, Program.Result> run) {
    AcidResult result =
        SCHEDULES.run(
            Intercepted.backend(new Procedures(new FaultyStore(fault), run)), Progress.NONE);
    assertThat(result.oneShot()).isTrue();
    return result;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Slow
  void aSlowStepIsNotTakenForABlockedOne(boolean oneShot) {
    FaultyStore store = new FaultyStore(Fault.IMP);

    AtomicInteger writesOfImp = new AtomicInteger(Integer.MIN_VALUE);
    // IMP is the seventh schedule. Its first write is in the serial run, and its second is late.
    Backend slow =
        Intercepted.store(
            store,
            SILENT,
            (method, proceed) -> {
              if (method.equals("write") && writesOfImp.incrementAndGet() == 2) {
                Futures.sleep(Duration.ofMillis(600));
              }
              return proceed.get();
            });
    AcidResult result =
        (oneShot ? SCHEDULES.oneShot() : SCHEDULES)
            .run(slow, (step, done, total) -> writesOfImp.set(done == 6 ? 0 : Integer.MIN_VALUE));

    assertThat(result.failures()).extracting(TestResult::name).contains("IMP");
  }

  @Slow
  @ParameterizedTest
  @CsvSource({"WS-pred, false", "WS-pred, true", "WS-pred-race, false", "WS-pred-race, true"})
  void aSecondConnectionThatIsAlwaysSlowIsNotTakenForALock(String name, boolean oneShot) {
    FaultyStore store = new FaultyStore(Fault.WS);

    Backend slow =
        Intercepted.store(
            store,
            SILENT,
            (method, proceed) -> {
              if (method.equals("neighbours") && store.openTransactions() > 1) {
                Futures.sleep(Duration.ofMillis(300));
              }
              return proceed.get();
            });
    try (TestedBackend subject =
        new TestedBackend(
            slow.transactions().orElseThrow(), Isolation.SERIALIZABLE, oneShot, false, 1)) {
      assertThat(ScheduleRunner.run(subject, schedule(name)).outcome()).isEqualTo(Outcome.ANOMALY);
    }
  }

  private static Schedule schedule(String name) {
    return Schedules.ALL.stream().filter(one -> one.name().equals(name)).findFirst().orElseThrow();
  }

  @Slow
  @Test
  void anEngineThatRunsOneProgramAtATimePreventsBySerialExecution() {
    ReentrantLock turn = new ReentrantLock(true);
    Procedures serial =
        new Procedures(
            new FaultyStore(Fault.WS),
            (store, program) -> {
              turn.lock();
              try {
                return store.execute(program);
              } finally {
                turn.unlock();
              }
            });

    try (TestedBackend subject =
        new TestedBackend(serial, Isolation.SERIALIZABLE, true, false, 1)) {
      assertThat(ScheduleRunner.run(subject, schedule("WS")).preventedBy())
          .isEqualTo("serial execution");
    }
  }

  @Slow
  @Test
  void programsWhosePausesAreSkippedProveNothing() {
    AcidResult result =
        procedures(
            Fault.WS,
            (store, program) -> {
              List<Step> hurried =
                  program.steps().stream()
                      .map(step -> step.action() == Step.Action.PAUSE ? Steps.pause(0) : step)
                      .toList();
              // After a stall of the machine, two programs could otherwise start at once and
              // overlap.
              synchronized (store) {
                return store.execute(new Program(program.isolation(), hurried));
              }
            });
    assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(Results.test(result, Tier.SCHEDULES, "WS").detail()).contains("pauses short");
  }

  @Test
  void aProgramThatGivesNoObservationsIsAnError() {
    AcidResult result =
        procedures(Fault.NONE, (store, program) -> new Program.Result(true, List.of()));
    assertThat(result.tests())
        .allMatch(
            test -> test.outcome() == Outcome.ERROR && test.detail().contains("one for each step"));
  }
}
