package io.snbkit.acid.internal.run;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transactions;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs transactions on the nodes of the database under test, at one isolation setting. Each attempt
 * of each test gets items of its own, so that no attempt can disturb another.
 */
public final class TestedBackend implements AutoCloseable {
  private static final int BATCH = 200;
  static final int TRIES_ALONE = 10;

  /** The suite waits this long for a commit to show, if stale reads are allowed. */
  public static final Duration MAX_LAG = Duration.ofSeconds(30);

  // Nodes that have shown the markers may still apply earlier commits for this long.
  private static final Duration TIME_TO_CONVERGE = Duration.ofSeconds(2);

  public final boolean oneShot;
  public final boolean reportsWaits;
  public final BackendThreads workers = new BackendThreads();
  private final boolean isCluster;
  private final ReadBack readBack;
  private final Divergence divergence = new Divergence();
  private final Random dealer;
  private final Isolation isolation;
  private final long seed;
  private final Progress progress;
  // Two runs that meet on one database must not share items before one of them notices.
  private long nextId = 1000L * ThreadLocalRandom.current().nextInt(1, 1000);
  // Another run on the same database would remove or replace this item.
  private final Step mark = newMark();
  private boolean marked;
  private boolean allowsStaleReads;
  private boolean lags;
  private @Nullable TestVerdict staleRead;

  /** Tests a database of one node. */
  public TestedBackend(
      Transactions transactions,
      Isolation isolation,
      boolean oneShot,
      boolean reportsWaits,
      long seed) {
    this(
        List.of(new TestedNode(transactions, isolation)),
        isolation,
        oneShot,
        reportsWaits,
        seed,
        Progress.NONE);
  }

  /** At least one of the nodes must take writes. */
  public TestedBackend(
      List<TestedNode> nodes,
      Isolation isolation,
      boolean oneShot,
      boolean reportsWaits,
      long seed,
      Progress progress) {
    this.progress = progress;
    this.isolation = isolation;
    this.oneShot = oneShot;
    this.reportsWaits = reportsWaits;
    this.seed = seed;
    isCluster = nodes.size() > 1;
    readBack = new ReadBack(this, nodes);
    dealer = random("nodes");
  }

  /** Tells whether the run has several nodes. */
  public boolean isCluster() {
    return isCluster;
  }

  /** Returns the nodes in their order, but for any that this tier has left out for its lag. */
  public List<TestedNode> nodes() {
    return readBack.nodes();
  }

  /** Returns those of the nodes that take writes, of which there is always one. */
  public List<TestedNode> writers() {
    return nodes().stream().filter(node -> !node.readOnly()).toList();
  }

  TestedNode firstWriter() {
    return writers().get(0);
  }

  /** Notes which nodes take writes after a failover. At least one must. */
  public void assignRoles(List<TestedNode> writers) {
    Isolation ofReplicas =
        nodes().stream().map(TestedNode::isolation).min(Comparator.naturalOrder()).orElseThrow();
    writers.forEach(TestedNode::becomeWriter);
    nodes().stream()
        .filter(node -> !node.readOnly() && !writers.contains(node))
        .forEach(node -> node.becomeReplica(ofReplicas));
  }

  /** Lets the rest of the tier do without a node that has not come back. A writer must be left. */
  public void leaveOut(TestedNode node) {
    readBack.leaveOut(node);
  }

  /** Gives the nodes that the last tier has left out another chance. */
  public void readmitNodes() {
    readBack.readmitNodes();
  }

  /** Names the nodes that some tests had to do without. */
  public List<String> notes() {
    return readBack.notes();
  }

  public void allowStaleReads() {
    allowsStaleReads = true;
  }

  boolean allowsStaleReads() {
    return allowsStaleReads;
  }

  /** Tells whether any read has been stale so far. */
  public boolean lags() {
    return lags;
  }

  public void note(StaleReads candidates) {
    candidates.first().ifPresent(this::note);
  }

  void note(TestVerdict stale) {
    lags = true;
    staleRead = Objects.requireNonNullElse(staleRead, stale);
  }

  /** Returns the first stale read since the last call. */
  public Optional<TestVerdict> takeStaleRead() {
    Optional<TestVerdict> first = Optional.ofNullable(staleRead);
    staleRead = null;
    return first;
  }

  /** Returns the verdict on the final states that a cluster has shown since the last call. */
  public TestVerdict takeDivergence() {
    return divergence.takeVerdict();
  }

  /** Makes the place for the items on one node, and waits until all the nodes share it. */
  public void setUp() {
    TestedNode owner = firstWriter();
    onFirstWriter(Transactions::setUp);
    OneDatabaseCheck check = new OneDatabaseCheck(allowsStaleReads, progress);
    for (TestedNode writer : writers()) {
      Step created = writer.equals(owner) ? mark : newMark();
      commit(writer, "setup", List.of(created));
      for (TestedNode reader : nodes()) {
        if (!reader.equals(writer)) {
          check.await(
              writer.name(),
              reader.name(),
              reader.readOnly(),
              () -> shows(reader, created, writer));
        }
      }
    }
    catchUp();
    marked = hasMark();
  }

  private Step newMark() {
    return Steps.newItem(Item.person(newIds(1)), ThreadLocalRandom.current().nextInt());
  }

  private boolean shows(TestedNode node, Step created, TestedNode writer) {
    // Some replicas move on only when further commits arrive.
    commit(writer, "setup", List.of(newMark()));
    Execution reader = commit(node, "reader", List.of(Steps.read(created.requireItem())));
    return reader.events().get(0).seen().equals(Observation.of(created.value(), List.of()));
  }

  /** Makes an empty place for the items, after a fault has destroyed the first. */
  public void setUpAgain() {
    onFirstWriter(Transactions::setUp);
  }

  private void onFirstWriter(Consumer<Transactions> work) {
    TestedNode owner = firstWriter();
    try {
      workers.await(workers.run(() -> work.accept(owner.transactions)));
    } catch (RuntimeException e) {
      throw NodeNames.at(owner.label(), e);
    }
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
    onFirstWriter(Transactions::tearDown);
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

  /** Draws one of the nodes that accept the program. */
  private TestedNode nodeFor(Program program) {
    List<TestedNode> willing = nodes().stream().filter(node -> node.accepts(program)).toList();
    return willing.get(dealer.nextInt(willing.size()));
  }

  public SteppedTransaction session(String name, Program program) {
    return session(nodeFor(program), name, program);
  }

  public SteppedTransaction session(TestedNode node, String name, Program program) {
    node.sent.increment();
    return new SteppedTransaction(node, name, program);
  }

  /** Runs a transaction on the calling thread, on any node that accepts it. */
  public Execution execute(String name, Program program) {
    return execute(nodeFor(program), name, program);
  }

  /** Runs a transaction to its end on the calling thread. A failure is part of the record. */
  public Execution execute(TestedNode node, String name, Program program) {
    node.sent.increment();
    return run(node, name, program);
  }

  private Execution run(TestedNode node, String name, Program program) {
    if (oneShot) {
      return OneShotRun.run(node, name, program);
    }
    SteppedTransaction session = new SteppedTransaction(node, name, program);
    while (!session.hasEnded()) {
      session.advance();
    }
    return session.result();
  }

  /** Runs a transaction on a worker thread, on any node that accepts it. */
  public Execution executeAlone(String name, Program program) {
    return executeAlone(nodeFor(program), name, program);
  }

  /** Runs a transaction on a worker thread, and gives up on a backend that does not answer. */
  public Execution executeAlone(TestedNode node, String name, Program program) {
    return workers.await(workers.supply(() -> execute(node, name, program)));
  }

  /** Commits the steps and waits until they show. No other transaction may be running. */
  public List<Execution> create(List<Step> steps) {
    List<Execution> setup = inBatches("setup", steps);
    catchUp();
    return setup;
  }

  /** Waits until a new transaction on any node sees the commits so far. */
  public void catchUp() {
    readBack.onEveryNode(List.of(List.of()));
  }

  /** Catches up, unless the database is one node that has never lagged. */
  public void catchUpIfNeeded() {
    if (lags || isCluster) {
      catchUp();
    }
  }

  /**
   * Runs the reads on every node, in transactions that see the commits so far, so that a lagging
   * replica is not taken for one that loses writes. Nothing else may be running.
   */
  public List<Execution> readBack(List<Step> queries) {
    return finalStates(queries).stream().flatMap(List::stream).toList();
  }

  private List<List<Execution>> finalStates(List<Step> queries) {
    return divergence.compare(
        () -> readBack.onEveryNode(batches(queries).toList()),
        allowsStaleReads ? MAX_LAG : TIME_TO_CONVERGE);
  }

  /**
   * Returns the first node's answer to each read, and notes any node that disagrees. No other
   * transaction may be running.
   */
  public Map<Step, Observation> observe(List<Step> queries) {
    Map<Step, Observation> seen = new LinkedHashMap<>();
    finalStates(queries).get(0).stream()
        .flatMap(Execution::observing)
        .forEach(event -> seen.put(event.step(), event.seen()));
    return seen;
  }

  /** Commits the steps in transactions of a moderate size, and returns their records. */
  public List<Execution> inBatches(String name, List<Step> steps) {
    return batches(steps).map(batch -> commit(firstWriter(), name, batch)).toList();
  }

  private static Stream<List<Step>> batches(List<Step> steps) {
    return IntStream.iterate(0, from -> from < steps.size(), from -> from + BATCH)
        .mapToObj(from -> steps.subList(from, Math.min(from + BATCH, steps.size())));
  }

  /** Commits one of the suite's own transactions, which no node's count includes. */
  Execution commit(TestedNode node, String name, List<Step> steps) {
    Program program = program(Stream.concat(steps.stream(), Stream.of(Step.COMMIT)).toList());
    for (int tries = 1; ; tries++) {
      Execution execution = workers.await(workers.supply(() -> run(node, name, program)));
      if (execution.committed()) {
        return execution;
      }
      boolean repeatable = execution.ending() == Execution.Ending.CONFLICT || program.readOnly();
      if (!repeatable || execution.ending() == Execution.Ending.ERROR || tries == TRIES_ALONE) {
        throw NodeNames.at(node.label(), requireNonNull(execution.failure()));
      }
    }
  }

  @Override
  public void close() {
    workers.close();
  }
}
