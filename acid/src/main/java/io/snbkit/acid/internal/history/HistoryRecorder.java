package io.snbkit.acid.internal.history;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the workload, and writes down what each transaction did. */
public final class HistoryRecorder {
  private static final int DEFAULT_LENGTH = 2_000;
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);
  // A history that is still below the floor of evidence may take this many times as long.
  private static final int OVERTIME = 6;
  private static final String STEP = "Running history";

  private final TestedBackend backend;
  private final Progress progress;
  private final Duration time;
  private final long origin = System.nanoTime();
  private final List<RecordedTransaction> history = new ArrayList<>();
  // Maps each transaction that has no record yet to the time at which it was handed out.
  private final IdentityHashMap<Program, Long> running = new IdentityHashMap<>();
  private int commits;
  private @Nullable SnbException error;

  /**
   * Holds the transactions in the order of their ends, and any error that stopped them.
   *
   * @param note why the history is shorter or longer than was asked, or else empty
   */
  public record Recording(
      List<RecordedTransaction> attempts, @Nullable SnbException error, String note) {
    /** After an error the anomalies stand, but no test counts as prevented. */
    public Map<String, TestVerdict> check(Order claimed) {
      Map<String, TestVerdict> verdicts =
          HistoryChecker.check(History.of(attempts), claimed).verdicts();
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
    int count = length.orElse(DEFAULT_LENGTH);
    int most = Math.max(count, DEFAULT_LENGTH);
    long seed = backend.random("history").nextLong();
    long lists = ListAppendWorkload.listsFor(seed, most);
    ListAppendWorkload workload = new ListAppendWorkload(seed, backend.newIds(lists));
    backend.create(workload.fixture(lists));
    long start = System.nanoTime();
    IntPredicate isWanted =
        number -> {
          long elapsed = System.nanoTime() - start;
          return (number < count && (length.isPresent() || elapsed < time.toNanos()))
              || (commits < HistoryChecker.MIN_COMMITS
                  && elapsed < OVERTIME * DEFAULT_TIME.toNanos());
        };
    try {
      backend.workers.runAll(
          IntStream.range(0, most)
              .boxed()
              .takeWhile(number -> error == null && isWanted.test(number))
              .map(number -> handOut(workload.next())),
          program -> backend.execute("", program),
          execution -> {
            add(execution, workload);
            progress.update(STEP, Math.min(history.size(), count - 1), count);
          });
    } catch (SnbException stop) {
      // Other transactions may have read what the unfinished ones appended.
      new IdentityHashMap<>(running)
          .forEach((program, since) -> add(unfinished(program, since, stop), workload));
      return new Recording(history, stop, "");
    }
    progress.update(STEP, count, count);
    String note = error == null ? note(count, Duration.ofNanos(System.nanoTime() - start)) : "";
    try {
      for (Execution check : backend.readBack(workload.finalReads())) {
        history.add(attempt(history.size() + 1, check, true, workload, origin));
      }
    } catch (SnbException e) {
      error = Objects.requireNonNullElse(error, e);
    }
    return new Recording(history, error, note);
  }

  private Program handOut(List<Step> steps) {
    Program program = backend.program(steps);
    running.put(program, System.nanoTime());
    return program;
  }

  private static Execution unfinished(Program program, long since, SnbException stop) {
    return new Execution(
        "", "", program, List.of(), Execution.Ending.UNKNOWN, stop, since, System.nanoTime());
  }

  private void add(Execution execution, ListAppendWorkload workload) {
    running.remove(execution.program());
    RecordedTransaction attempt = attempt(history.size() + 1, execution, false, workload, origin);
    history.add(attempt);
    commits += attempt.isEvidence() ? 1 : 0;
    if (error == null && execution.ending() == Execution.Ending.ERROR) {
      error = execution.failure();
    }
  }

  private String note(int asked, Duration taken) {
    if (history.size() < asked) {
      return "the time limit cut the history short at %s of %s transactions, after %s s"
          .formatted(history.size(), asked, taken.toSeconds());
    }
    return history.size() == asked
        ? ""
        : "the history ran to %s transactions, since fewer than %s of the first %s committed"
            .formatted(history.size(), HistoryChecker.MIN_COMMITS, asked);
  }

  /** Makes the record of a transaction, with times counted from {@code origin}. */
  public static RecordedTransaction attempt(
      long id, Execution execution, boolean last, ListAppendWorkload workload, long origin) {
    List<RecordedTransaction.Access> accesses = new ArrayList<>();
    List<Execution.Event> events = execution.events();
    List<Step> steps = execution.program().steps();
    // A failed step has read nothing. Of a failed program, any append may have run.
    int answered = execution.ranToItsEnd() ? events.size() : events.size() - 1;
    for (int i = 0; i < (events.isEmpty() ? steps.size() : events.size()); i++) {
      Step step = steps.get(i);
      long at = micros(events.isEmpty() ? execution.start() : events.get(i).done(), origin);
      if (step.action() == Step.Action.APPEND) {
        accesses.add(
            new RecordedTransaction.Access(
                workload.list(step.requireItem()), step.value(), null, at));
      } else if (step.action() == Step.Action.READ && i < answered) {
        long[] seen = events.get(i).seen().list().stream().mapToLong(Long::longValue).toArray();
        accesses.add(
            new RecordedTransaction.Access(workload.list(step.requireItem()), null, seen, at));
      }
    }
    RecordedTransaction.Ending ending =
        switch (execution.ending()) {
          case COMMITTED -> RecordedTransaction.Ending.COMMITTED;
          case ROLLED_BACK, CONFLICT -> RecordedTransaction.Ending.ABORTED;
          case UNKNOWN, ERROR -> RecordedTransaction.Ending.UNKNOWN;
        };
    long start = micros(execution.start(), origin);
    return new RecordedTransaction(
        id, ending, last, start, micros(execution.end(), origin), accesses);
  }

  private static long micros(long nanos, long origin) {
    return TimeUnit.NANOSECONDS.toMicros(nanos - origin);
  }
}
