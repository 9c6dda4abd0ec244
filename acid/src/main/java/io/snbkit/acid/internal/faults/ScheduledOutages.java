package io.snbkit.acid.internal.faults;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.history.Outages;
import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.TestedBackend;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs the schedule beside the load, and tells the recorder which failures it has caused. */
public final class ScheduledOutages implements Outages {
  private static final Duration POLL = Duration.ofMillis(100);
  private static final int FINAL_TRIES = 20;
  private static final String HEALING = "Healing the faults, seconds";

  private final FaultPlan plan;
  private final Duration duration;
  private final Duration timeout;
  private final HealthCheck check;
  private final FaultSchedule schedule;
  private CompletableFuture<Boolean> completed = CompletableFuture.completedFuture(false);
  private long origin;
  private long oddErrors;
  private String firstOddError = "";

  public ScheduledOutages(
      TestedBackend backend, FaultSettings settings, FaultPlan plan, Duration duration) {
    this.plan = plan;
    this.duration = duration;
    timeout = settings.timeout();
    check = new HealthCheck(backend, timeout);
    schedule = new FaultSchedule(backend, settings, check);
  }

  /** The schedule's thread is never interrupted, so that nothing cuts a healing short. */
  @Override
  public void start(long historyStart) {
    origin = historyStart;
    Deadline deadline = Deadline.after(duration);
    completed =
        CompletableFuture.supplyAsync(
            () -> schedule.follow(plan, deadline),
            task -> Futures.daemons("snbkit-faults").newThread(task).start());
  }

  @Override
  public boolean isOver() {
    return completed.isDone();
  }

  @Override
  public boolean hasGivenUp() {
    return completed.isCompletedExceptionally() || !completed.getNow(true);
  }

  @Override
  public Duration timeout() {
    return timeout;
  }

  @Override
  public boolean isRoleOpen(TestedNode node) {
    return schedule.calm() == null && check.mayWrite(node);
  }

  @Override
  public void committed(TestedNode node, Execution execution) {
    Traffic calm = schedule.calm();
    if (calm != null) {
      calm.count(node, execution);
    }
  }

  /**
   * An outage is excused from the first fault on, since broken connections outlast the recovery. A
   * node that starts or changes its role may answer with any error. That is excused only during a
   * fault, so a wrong statement still shows in the calm.
   */
  @Override
  public boolean excuses(Execution failed) {
    SnbException failure = requireNonNull(failed.failure());
    if (failed.ending() == Execution.Ending.UNKNOWN) {
      return true;
    }
    Traffic calm = schedule.calm();
    if (!schedule.hasStruck() || failure.code() == ErrorCode.UNAVAILABLE) {
      return schedule.hasStruck();
    }
    boolean isDuringFault = calm == null || calm.cameAfter(failed);
    // A restarted server is expected not to find the transactions that were open.
    if (isDuringFault && failure.code() != ErrorCode.NOT_FOUND && oddErrors++ == 0) {
      firstOddError = Display.withoutControls(failure.getMessage());
    }
    return isDuringFault;
  }

  @Override
  public <T> T retrying(Supplier<T> work) {
    Deadline deadline = Deadline.after(timeout);
    for (int tries = 1; ; tries++) {
      try {
        return work.get();
      } catch (UnavailableException | OutcomeUnknownException e) {
        if (tries == FINAL_TRIES || (tries > 1 && deadline.hasPassed())) {
          throw e;
        }
        Futures.sleep(POLL);
      }
    }
  }

  @Override
  public Aftermath finish(Progress progress) {
    SnbException error = null;
    boolean isReadable = false;
    try {
      awaitHealing(progress);
      Futures.requireNotInterrupted();
      isReadable = schedule.prepareFinalReads();
    } catch (RuntimeException e) {
      error = Failures.asReported(e);
    }
    return new Aftermath(schedule.records(origin), error, isReadable, note());
  }

  private void awaitHealing(Progress progress) {
    boolean interrupted = false;
    long start = System.nanoTime();
    try {
      while (!completed.isDone()) {
        interrupted |= Thread.interrupted();
        schedule.stop(interrupted);
        long seconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
        progress.update(HEALING, seconds, Progress.UNKNOWN);
        Deadline.after(POLL).await(completed::isDone);
      }
      progress.update(HEALING, 1, 1);
    } finally {
      // Even a report of progress that throws must not leave a fault behind.
      completed.handle((result, failure) -> true).join();
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
    Futures.await(completed);
  }

  private String note() {
    return oddErrors == 0
        ? ""
        : "during faults, %s transactions met errors that are no known outage, the first being: %s"
            .formatted(oddErrors, firstOddError);
  }
}
