package io.snbkit.acid.internal.run;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transactions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;

/**
 * The backend under test, at one setting. Each attempt of each test gets items of its own, so that
 * none can disturb another.
 */
public final class Subject implements AutoCloseable {
  private static final int BATCH = 200;
  private static final int TRIES_ALONE = 5;

  public final boolean oneShot;
  public final boolean reportsWaits;
  public final Workers workers = new Workers();
  private final Transactions transactions;
  private final Isolation isolation;
  private final long seed;
  // Two runs that meet on one database must not share items before one of them notices.
  private long nextId = 1000L * ThreadLocalRandom.current().nextInt(1, 1000);
  // Another run on the same database would remove or replace this item.
  private final Step mark =
      Steps.newItem(Item.person(newIds(1)), ThreadLocalRandom.current().nextInt());
  private boolean marked;

  public Subject(
      Transactions transactions,
      Isolation isolation,
      boolean oneShot,
      boolean reportsWaits,
      long seed) {
    this.transactions = transactions;
    this.isolation = isolation;
    this.oneShot = oneShot;
    this.reportsWaits = reportsWaits;
    this.seed = seed;
  }

  public void setUp() {
    workers.await(workers.run(transactions::setUp));
    create(List.of(mark));
    marked = hasMark();
  }

  /** Whether the items have been taken away. If the backend has been lost, nobody can say. */
  public boolean wasDisturbed() {
    try {
      return marked && !hasMark();
    } catch (SnbException e) {
      return !(e instanceof UnavailableException);
    }
  }

  private boolean hasMark() {
    Step probe = Steps.read(mark.requireItem());
    return Observation.of(mark.value(), List.of()).equals(observe(List.of(probe)).get(probe));
  }

  public void tearDown() {
    workers.await(workers.run(transactions::tearDown));
  }

  /** The first of so many unused node ids. */
  public long newIds(long count) {
    nextId += count;
    return nextId - count;
  }

  /** A test's own random numbers, which do not depend on the tests before it. */
  public Random random(String test) {
    return new Random(new SplittableRandom(seed).nextLong() ^ test.hashCode());
  }

  public Program program(List<Step> steps) {
    return new Program(isolation, steps);
  }

  public Session session(String name, Program program) {
    return new Session(transactions, name, program);
  }

  /** Runs a transaction to its end on the calling thread. A failure is part of the record. */
  public Execution execute(String name, Program program) {
    if (oneShot) {
      return OneShot.run(transactions, name, program);
    }
    Session session = session(name, program);
    while (!session.hasEnded()) {
      session.advance();
    }
    return session.result();
  }

  /** As {@link #execute}, but it gives up on a backend that does not answer. */
  public Execution executeAlone(String name, Program program) {
    return workers.await(workers.supply(() -> execute(name, program)));
  }

  /** Commits the steps, while nothing else is running. */
  public List<Execution> create(List<Step> steps) {
    return inBatches("setup", steps);
  }

  /** Runs the reads, while nothing else is running. */
  public Map<Step, Observation> observe(List<Step> probes) {
    Map<Step, Observation> seen = new LinkedHashMap<>();
    inBatches("check", probes).stream()
        .flatMap(Execution::observing)
        .forEach(event -> seen.put(event.step(), event.seen()));
    return seen;
  }

  /** Commits the steps in transactions of a moderate size, and returns their records. */
  public List<Execution> inBatches(String name, List<Step> steps) {
    List<Execution> done = new ArrayList<>();
    for (int from = 0; from < steps.size(); from += BATCH) {
      List<Step> batch = new ArrayList<>(steps.subList(from, Math.min(from + BATCH, steps.size())));
      batch.add(Step.COMMIT);
      done.add(commit(name, program(batch)));
    }
    return done;
  }

  private Execution commit(String name, Program program) {
    for (int tries = 1; ; tries++) {
      Execution execution = executeAlone(name, program);
      if (execution.committed()) {
        return execution;
      }
      boolean repeatable = execution.ending() == Execution.Ending.CONFLICT || program.readOnly();
      if (!repeatable || execution.ending() == Execution.Ending.ERROR || tries == TRIES_ALONE) {
        throw requireNonNull(execution.failure());
      }
    }
  }

  @Override
  public void close() {
    workers.close();
  }
}
