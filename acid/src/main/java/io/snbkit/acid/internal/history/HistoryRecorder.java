package io.snbkit.acid.internal.history;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Records one history: it creates the lists, runs the load, and reads every list on every node. */
public final class HistoryRecorder {
  private static final int DEFAULT_LENGTH = 2_000;
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);
  // A history that is still below the floor of evidence may take this long.
  private static final Duration OVERTIME = Duration.ofMinutes(1);
  private static final String STEP = "Running history";

  // A timed history begins its transactions in bursts, which bounds its size and keeps overlaps.
  private static final int BURST = 20;
  private static final Duration SHORTEST_BURST = Duration.ofMillis(20);
  private static final int MOST_BURSTS = 50_000;
  private static final int LAPS_AT_FULL_SPEED = 4;

  private final TestedBackend backend;
  private final Progress progress;
  private final Duration time;

  /**
   * Holds the history, and any error that stopped it.
   *
   * @param note why the history is shorter or longer than was asked, or else empty
   */
  public record Recording(History history, @Nullable SnbException error, String note) {
    /** After an error the anomalies stand, but no test counts as prevented. */
    public Map<String, TestVerdict> check(Order claimed) {
      Map<String, TestVerdict> verdicts = HistoryChecker.check(history, claimed).verdicts();
      if (error != null) {
        TestVerdict failure = TestVerdict.of(error);
        verdicts.replaceAll((name, found) -> found.outcome() == Outcome.ANOMALY ? found : failure);
      }
      return verdicts;
    }
  }

  public HistoryRecorder(TestedBackend backend, Progress progress) {
    this(backend, progress, DEFAULT_TIME);
  }

  HistoryRecorder(TestedBackend backend, Progress progress, Duration time) {
    this.backend = backend;
    this.progress = progress;
    this.time = time;
  }

  /**
   * Runs {@code length} transactions however long they take or, without a length, as many of the
   * default as the time allows. Either way the run goes on while too few have committed for a
   * verdict. It ends early after an error, with a history that is whole up to there.
   */
  public Recording record(OptionalInt length) {
    return new Counted(length).record();
  }

  /**
   * Runs transactions for the duration, and then for as long as the faults need them.
   *
   * @param outages is called once the lists exist on every node
   */
  public Recording record(Duration duration, Supplier<Outages> outages) {
    return new Timed(duration, outages).record();
  }

  private abstract class Run implements ClientLoad.Pace {
    final Outages outages;
    final ListAppendWorkload workload;
    final HistoryLog log;
    final ClientLoad load;

    Run(int transactionsToFit, Supplier<Outages> faults) {
      long seed = backend.random("history").nextLong();
      long lists = ListAppendWorkload.listsFor(seed, Math.max(transactionsToFit, DEFAULT_LENGTH));
      workload = new ListAppendWorkload(seed, backend.newIds(lists), lists);
      backend.create(workload.fixture());
      outages = faults.get();
      log = new HistoryLog(workload);
      load = new ClientLoad(backend, workload, outages, log);
    }

    /** Ends the report of progress, and returns the recording's note. */
    abstract String conclude();

    Duration elapsed() {
      return Duration.ofNanos(System.nanoTime() - log.origin);
    }

    /** Tells whether too little has committed, in an overtime that began at {@code since}. */
    boolean lacksEvidence(Duration since) {
      return load.commits() < HistoryChecker.MIN_COMMITS
          && elapsed().minus(since).compareTo(OVERTIME) < 0;
    }

    Recording record() {
      List<String> nodes = backend.nodes().stream().map(TestedNode::name).toList();
      SnbException stop = null;
      String note = "";
      Outages.Aftermath after;
      try {
        outages.start(log.origin);
        load.run(this);
        note = conclude();
      } catch (RuntimeException e) {
        stop = Failures.asReported(e);
      } finally {
        after = outages.finish(progress);
      }
      if (stop == null && after.isReadable()) {
        try {
          readEverything(nodes.get(0));
        } catch (RuntimeException e) {
          stop = Failures.asReported(e);
        }
      }
      SnbException error = load.error() != null ? load.error() : after.error();
      return new Recording(
          History.of(log.transactions(), nodes, after.faults()),
          error == null ? stop : error,
          error == null ? note + after.note() : "");
    }

    /** A call that was given up may still commit. The checker allows for that, but learns less. */
    private void readEverything(String onlyNode) {
      Deadline.after(outages.timeout()).await(load::isQuiet);
      Futures.requireNotInterrupted();
      Map<String, Long> sessions = new HashMap<>();
      for (Execution read : outages.retrying(() -> backend.readBack(workload.finalReads()))) {
        String node = read.node().isEmpty() ? onlyNode : read.node();
        log.add(sessions.computeIfAbsent(node, name -> log.newSession()), node, read, true);
      }
    }
  }

  private final class Counted extends Run {
    private final int count;
    private final boolean isTimeLimited;
    private int reported;

    Counted(OptionalInt length) {
      super(length.orElse(DEFAULT_LENGTH), () -> Outages.NONE);
      count = length.orElse(DEFAULT_LENGTH);
      isTimeLimited = length.isEmpty();
    }

    @Override
    public boolean wantsMore() {
      return (load.begun() < count && !(isTimeLimited && elapsed().compareTo(time) >= 0))
          || (load.begun() < DEFAULT_LENGTH && lacksEvidence(Duration.ZERO));
    }

    @Override
    public void report() {
      if (reported < log.transactions().size()) {
        reported = log.transactions().size();
        progress.update(STEP, Math.min(reported, count - 1), count);
      }
    }

    @Override
    String conclude() {
      progress.update(STEP, count, count);
      int length = load.begun();
      if (length < count) {
        return "the time limit cut the history short at %s of %s transactions, after %s s"
            .formatted(length, count, elapsed().toSeconds());
      }
      return length == count
          ? ""
          : "the history ran to %s transactions, since fewer than %s of the first %s committed"
              .formatted(length, HistoryChecker.MIN_COMMITS, count);
    }
  }

  private final class Timed extends Run {
    private final Duration duration;
    private Deadline nextBurst = Deadline.after(Duration.ZERO);
    private int leftInBurst;
    private Duration lastWanted = Duration.ZERO;

    /** The lists fit half of the most transactions, since few databases are that quick. */
    Timed(Duration duration, Supplier<Outages> outages) {
      super((int) (BURST * duration.dividedBy(burstTime(duration)) / 2), outages);
      this.duration = duration;
    }

    @Override
    public boolean wantsMore() {
      if (outages.hasGivenUp()) {
        return false;
      }
      if (elapsed().compareTo(duration) < 0 || !outages.isOver()) {
        lastWanted = elapsed();
        return true;
      }
      return lacksEvidence(lastWanted);
    }

    /** Slow faults can stretch a history far, and the lists must not grow without bound. */
    @Override
    public boolean admits() {
      if (nextBurst.hasPassed()) {
        long stretch = 1 + workload.laps() / LAPS_AT_FULL_SPEED;
        nextBurst = Deadline.after(burstTime(duration).multipliedBy(stretch));
        leftInBurst = BURST;
      }
      return leftInBurst-- > 0;
    }

    @Override
    public void report() {
      long seconds = elapsed().toSeconds();
      long total = duration.toSeconds();
      progress.update(STEP + ", seconds", seconds, seconds < total ? total : Progress.UNKNOWN);
    }

    @Override
    String conclude() {
      progress.update(STEP + ", seconds", 1, 1);
      return "";
    }
  }

  private static Duration burstTime(Duration duration) {
    return Collections.max(List.of(SHORTEST_BURST, duration.dividedBy(MOST_BURSTS)));
  }
}
