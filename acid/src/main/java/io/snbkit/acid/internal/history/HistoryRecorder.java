package io.snbkit.acid.internal.history;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.Finding;
import io.snbkit.acid.internal.run.Subject;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs the workload, and writes down what each transaction did. */
public final class HistoryRecorder {
  private static final int DEFAULT_LENGTH = 2_000;
  private static final Duration DEFAULT_TIME = Duration.ofSeconds(10);
  private static final String STEP = "Running history";

  private final Subject subject;
  private final Progress progress;
  private final long origin = System.nanoTime();
  private final List<Attempt> history = new ArrayList<>();
  private @Nullable SnbException error;

  /** The transactions in the order in which they ended, and the error that stopped them, if any. */
  public record Recording(List<Attempt> attempts, @Nullable SnbException error) {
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
    this.subject = subject;
    this.progress = progress;
  }

  /** Ends early after an error, with a history that is whole up to there. */
  public Recording record(OptionalInt length) {
    int count = length.orElse(DEFAULT_LENGTH);
    long seed = subject.random("history").nextLong();
    long lists = Workload.listsFor(seed, count);
    Workload workload = new Workload(seed, subject.newIds(lists));
    subject.create(workload.fixture(lists));
    long start = System.nanoTime();
    subject.workers.runAll(
        Stream.generate(() -> subject.program(workload.next()))
            .limit(count)
            .takeWhile(program -> error == null)
            .takeWhile(
                program -> length.isPresent() || System.nanoTime() - start < DEFAULT_TIME.toNanos())
            .<Supplier<Execution>>map(program -> () -> subject.execute("", program))
            .iterator(),
        execution -> {
          history.add(attempt(history.size() + 1, execution, false, workload, origin));
          if (error == null && execution.ending() == Execution.Ending.ERROR) {
            error = execution.failure();
          }
          progress.update(STEP, history.size(), count);
        });
    progress.update(STEP, count, count);
    try {
      for (Execution check : subject.inBatches("", workload.finalReads())) {
        history.add(attempt(history.size() + 1, check, true, workload, origin));
      }
    } catch (SnbException e) {
      error = Objects.requireNonNullElse(error, e);
    }
    return new Recording(history, error);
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
