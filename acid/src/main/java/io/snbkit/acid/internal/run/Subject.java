package io.snbkit.acid.internal.run;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Futures;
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
 * The backend under test, at one setting. Each attempt of each test gets items of its own, so that
 * none can disturb another.
 */
public final class Subject implements AutoCloseable {
  private static final int BATCH = 200;
  private static final int TRIES_ALONE = 10;
  private static final Duration MAX_POLL = Duration.ofMillis(100);

  /** How long the suite waits for a commit to show, if stale reads are allowed. */
  public static final Duration MAX_LAG = Duration.ofSeconds(30);

  // Where they are not, the verdict is clear, and waiting only keeps the other findings true.
  private static final Duration MAX_FORBIDDEN_LAG = Duration.ofSeconds(2);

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
  private boolean allowsStaleReads;
  private boolean lags;
  private boolean awaitsCommits = true;
  private @Nullable Finding staleRead;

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

  public void allowStaleReads() {
    allowsStaleReads = true;
  }

  /** Whether any read has been stale so far. */
  public boolean lags() {
    return lags;
  }

  public void note(StaleReads candidates) {
    candidates.first().ifPresent(this::note);
  }

  private void note(Finding stale) {
    lags = true;
    staleRead = Objects.requireNonNullElse(staleRead, stale);
  }

  /** Returns the first stale read since the last call. */
  public Optional<Finding> takeStaleRead() {
    Optional<Finding> first = Optional.ofNullable(staleRead);
    staleRead = null;
    return first;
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
    workers.settle();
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
  public List<Execution> readBack(List<Step> probes) {
    Execution marker = commitMarker();
    return batches(probes).map(batch -> readAfter(marker, batch)).toList();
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

  private Execution readAfter(Execution marker, List<Step> probes) {
    List<Step> reads = new ArrayList<>(probes);
    reads.add(0, Steps.read(marker.program().steps().get(0).requireItem()));
    long deadline = System.nanoTime() + (allowsStaleReads ? MAX_LAG : MAX_FORBIDDEN_LAG).toNanos();
    for (int tries = 0; ; tries++) {
      Execution reader = commit("reader", reads);
      if (reader.events().get(0).seen().found() || !awaitsCommits) {
        return reader.withoutFirstStep();
      }
      note(
          Finding.anomaly(
              StaleReads.MEANING,
              Interleaving.of(
                  List.of(), List.of(marker, reader.firstAndLastStep()), Map.of(), List.of())));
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

  /** Runs the reads, while nothing else is running. */
  public Map<Step, Observation> observe(List<Step> probes) {
    Map<Step, Observation> seen = new LinkedHashMap<>();
    readBack(probes).stream()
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
