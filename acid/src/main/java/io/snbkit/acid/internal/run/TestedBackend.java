package io.snbkit.acid.internal.run;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transactions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs transactions on the backend under test, at one isolation setting. Each attempt of each test
 * gets items of its own, so that no attempt can disturb another.
 */
public final class TestedBackend implements AutoCloseable {
  private static final int BATCH = 200;
  private static final int TRIES_ALONE = 10;
  private static final Duration MAX_POLL = Duration.ofMillis(100);

  /** The suite waits this long for a commit to show, if stale reads are allowed. */
  public static final Duration MAX_LAG = Duration.ofSeconds(30);

  // A forbidden stale read settles the verdict, so the wait only keeps the other results true.
  private static final Duration MAX_FORBIDDEN_LAG = Duration.ofSeconds(2);

  public final boolean oneShot;
  public final boolean reportsWaits;
  public final BackendThreads workers = new BackendThreads();
  private final Transactions transactions;
  private final Isolation isolation;
  private final long seed;
  // Two runs that meet on one database must not share items before one of them notices.
  private long nextId = 1000L * ThreadLocalRandom.current().nextInt(1, 1000);
  // Another run on the same database would remove or replace this item.
  private final Step mark =
      Steps.newItem(Item.person(newIds(1)), ThreadLocalRandom.current().nextInt());
  private boolean marked;
  private boolean allowsStaleReads;
  private boolean lags;
  private boolean awaitsCommits = true;
  private @Nullable TestVerdict staleRead;

  public TestedBackend(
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

  public void allowStaleReads() {
    allowsStaleReads = true;
  }

  /** Tells whether any read has been stale so far. */
  public boolean lags() {
    return lags;
  }

  public void note(StaleReads candidates) {
    candidates.first().ifPresent(this::note);
  }

  private void note(TestVerdict stale) {
    lags = true;
    staleRead = Objects.requireNonNullElse(staleRead, stale);
  }

  /** Returns the first stale read since the last call. */
  public Optional<TestVerdict> takeStaleRead() {
    Optional<TestVerdict> first = Optional.ofNullable(staleRead);
    staleRead = null;
    return first;
  }

  public void setUp() {
    workers.await(workers.run(transactions::setUp));
    create(List.of(mark));
    marked = hasMark();
  }

  /** Tells whether another run has removed the items. A lost backend does not count as that. */
  public boolean wasDisturbed() {
    try {
      return marked && !hasMark();
    } catch (SnbException e) {
      return !(e instanceof UnavailableException);
    }
  }

  private boolean hasMark() {
    Step query = Steps.read(mark.requireItem());
    return Observation.of(mark.value(), List.of()).equals(observe(List.of(query)).get(query));
  }

  public void tearDown() {
    workers.settle();
    workers.await(workers.run(transactions::tearDown));
  }

  /** Reserves {@code count} unused node ids, and returns the first. */
  public long newIds(long count) {
    nextId += count;
    return nextId - count;
  }

  /** Returns a test's own random numbers, which do not depend on the tests before it. */
  public Random random(String test) {
    return new Random(new SplittableRandom(seed).nextLong() ^ test.hashCode());
  }

  public Program program(List<Step> steps) {
    return new Program(isolation, steps);
  }

  public SteppedTransaction session(String name, Program program) {
    return new SteppedTransaction(transactions, name, program);
  }

  /** Runs a transaction to its end on the calling thread. A failure is part of the record. */
  public Execution execute(String name, Program program) {
    if (oneShot) {
      return OneShotRun.run(transactions, name, program);
    }
    SteppedTransaction session = session(name, program);
    while (!session.hasEnded()) {
      session.advance();
    }
    return session.result();
  }

  /** Runs a transaction on a worker thread, and gives up on a backend that does not answer. */
  public Execution executeAlone(String name, Program program) {
    return workers.await(workers.supply(() -> execute(name, program)));
  }

  /** Commits the steps and waits until they show. No other transaction may be running. */
  public List<Execution> create(List<Step> steps) {
    List<Execution> setup = inBatches("setup", steps);
    catchUp();
    return setup;
  }

  /** Waits until a new transaction sees the commits so far. */
  public void catchUp() {
    readAfter(commitMarker(), List.of());
  }

  /**
   * Runs the reads in transactions that see the commits so far, so that a lagging replica is not
   * taken for one that loses writes. Nothing else may be running.
   */
  public List<Execution> readBack(List<Step> queries) {
    Execution marker = commitMarker();
    return batches(queries).map(batch -> readAfter(marker, batch)).toList();
  }

  /** Commits a new item. A reader that sees it is taken to see all earlier commits. */
  private Execution commitMarker() {
    for (int tries = 1; ; tries++) {
      try {
        return commit("writer", List.of(Steps.newItem(Item.person(newIds(1)), 1)));
      } catch (OutcomeUnknownException e) {
        if (tries == TRIES_ALONE) {
          throw e;
        }
      }
    }
  }

  private Execution readAfter(Execution marker, List<Step> queries) {
    List<Step> reads = new ArrayList<>(queries);
    reads.add(0, Steps.read(marker.program().steps().get(0).requireItem()));
    long deadline = System.nanoTime() + (allowsStaleReads ? MAX_LAG : MAX_FORBIDDEN_LAG).toNanos();
    for (int tries = 0; ; tries++) {
      Execution reader = commit("reader", reads);
      if (reader.events().get(0).seen().found() || !awaitsCommits) {
        return reader.withoutFirstStep();
      }
      List<Execution> shown = List.of(marker, reader.firstAndLastStep());
      List<String> witness = WitnessText.of(List.of(), shown, Map.of(), List.of());
      note(TestVerdict.anomaly(StaleReads.MEANING, witness));
      if (System.nanoTime() - deadline > 0) {
        if (allowsStaleReads) {
          throw new UnavailableException(
              "a commit did not show within %s s; name a server that lags less"
                  .formatted(MAX_LAG.toSeconds()));
        }
        awaitsCommits = false;
      }
      Futures.sleep(Collections.min(List.of(Duration.ofMillis(tries), MAX_POLL)));
      // Some replicas move on only when further commits arrive.
      commitMarker();
    }
  }

  /** Returns the answer of each read. No other transaction may be running. */
  public Map<Step, Observation> observe(List<Step> queries) {
    Map<Step, Observation> seen = new LinkedHashMap<>();
    readBack(queries).stream()
        .flatMap(Execution::observing)
        .forEach(event -> seen.put(event.step(), event.seen()));
    return seen;
  }

  /** Commits the steps in transactions of a moderate size, and returns their records. */
  public List<Execution> inBatches(String name, List<Step> steps) {
    return batches(steps).map(batch -> commit(name, batch)).toList();
  }

  private static Stream<List<Step>> batches(List<Step> steps) {
    return IntStream.iterate(0, from -> from < steps.size(), from -> from + BATCH)
        .mapToObj(from -> steps.subList(from, Math.min(from + BATCH, steps.size())));
  }

  private Execution commit(String name, List<Step> steps) {
    Program program = program(Stream.concat(steps.stream(), Stream.of(Step.COMMIT)).toList());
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
