package io.snbkit.acid.internal.history;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Finding;
import io.snbkit.acid.internal.run.Subject;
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
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs the workload, and writes down what each transaction did. */
public final class HistoryRecorder {
  private static final int DEFAULT_LENGTH = 2_000;
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);
  // A history that is still below the floor of evidence may take this many times as long.
  private static final int OVERTIME = 6;
  private static final String STEP = "Running history";

  private final Subject subject;
  private final Progress progress;
  private final Duration time;
  private final long origin = System.nanoTime();
  private final List<Attempt> history = new ArrayList<>();
  // Each transaction that has no record yet, with the time at which it was handed out.
  private final IdentityHashMap<Program, Long> running = new IdentityHashMap<>();
  private int commits;
  private @Nullable SnbException error;

  /**
   * The transactions in the order in which they ended, and the error that stopped them, if any.
   *
   * @param note why the history is shorter or longer than was asked, or else empty
   */
  public record Recording(List<Attempt> attempts, @Nullable SnbException error, String note) {
    /** An error leaves the anomalies standing, and nothing prevented. */
    public Map<String, Finding> check() {
      Map<String, Finding> findings = HistoryChecker.check(attempts);
      if (error != null) {
        Finding failure = Finding.of(error);
        findings.replaceAll((name, found) -> found.outcome() == Outcome.ANOMALY ? found : failure);
      }
      return findings;
    }
  }

  public HistoryRecorder(Subject subject, Progress progress) {
    this(subject, progress, DEFAULT_TIME);
  }

  HistoryRecorder(Subject subject, Progress progress, Duration time) {
    this.subject = subject;
    this.progress = progress;
    this.time = time;
  }

  /**
   * Runs that many transactions however long they take or, without a length, what the time allows
   * of the default. Either way it goes on while too few have committed for a verdict. It ends early
   * after an error, with a history that is whole up to there.
   */
  public Recording record(OptionalInt length) {
    int count = length.orElse(DEFAULT_LENGTH);
    int most = Math.max(count, DEFAULT_LENGTH);
    long seed = subject.random("history").nextLong();
    long lists = Workload.listsFor(seed, most);
    Workload workload = new Workload(seed, subject.newIds(lists));
    subject.create(workload.fixture(lists));
    long start = System.nanoTime();
    IntPredicate isWanted =
        number -> {
          long elapsed = System.nanoTime() - start;
          return (number < count && (length.isPresent() || elapsed < time.toNanos()))
              || (commits < EvidenceFloor.COMMITS && elapsed < OVERTIME * DEFAULT_TIME.toNanos());
        };
    try {
      subject.workers.runAll(
          IntStream.range(0, most)
              .boxed()
              .takeWhile(number -> error == null && isWanted.test(number))
              .map(number -> handOut(subject.program(workload.next())))
              .iterator(),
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
      for (Execution check : subject.readBack(workload.finalReads())) {
        history.add(attempt(history.size() + 1, check, true, workload, origin));
      }
    } catch (SnbException e) {
      error = Objects.requireNonNullElse(error, e);
    }
    return new Recording(history, error, note);
  }

  private Supplier<Execution> handOut(Program program) {
    running.put(program, System.nanoTime());
    return () -> subject.execute("", program);
  }

  private static Execution unfinished(Program program, long since, SnbException stop) {
    return new Execution(
        "", program, List.of(), Execution.Ending.UNKNOWN, stop, since, System.nanoTime());
  }

  private void add(Execution execution, Workload workload) {
    running.remove(execution.program());
    Attempt attempt = attempt(history.size() + 1, execution, false, workload, origin);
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
            .formatted(history.size(), EvidenceFloor.COMMITS, asked);
  }

  /** The record of a transaction, with times counted from {@code origin}. */
  public static Attempt attempt(
      long id, Execution execution, boolean last, Workload workload, long origin) {
    List<Attempt.Access> accesses = new ArrayList<>();
    List<Execution.Event> events = execution.events();
    List<Step> steps = execution.program().steps();
    // A failed step has read nothing. Of a failed program, any append may have run.
    int answered = execution.ranToItsEnd() ? events.size() : events.size() - 1;
    for (int i = 0; i < (events.isEmpty() ? steps.size() : events.size()); i++) {
      Step step = steps.get(i);
      long at = micros(events.isEmpty() ? execution.start() : events.get(i).done(), origin);
      if (step.action() == Step.Action.APPEND) {
        accesses.add(new Attempt.Access(workload.list(step.requireItem()), step.value(), null, at));
      } else if (step.action() == Step.Action.READ && i < answered) {
        long[] seen = events.get(i).seen().list().stream().mapToLong(Long::longValue).toArray();
        accesses.add(new Attempt.Access(workload.list(step.requireItem()), null, seen, at));
      }
    }
    Attempt.Ending ending =
        switch (execution.ending()) {
          case COMMITTED -> Attempt.Ending.COMMITTED;
          case ROLLED_BACK, CONFLICT -> Attempt.Ending.ABORTED;
          case UNKNOWN, ERROR -> Attempt.Ending.UNKNOWN;
        };
    return new Attempt(
        id,
        ending,
        last,
        micros(execution.start(), origin),
        micros(execution.end(), origin),
        accesses);
  }

  private static long micros(long nanos, long origin) {
    return TimeUnit.NANOSECONDS.toMicros(nanos - origin);
  }
}
