package io.snbkit.server;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.secrets.Secrets;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Checks whether the server can serve: it is not stopping, and its backend answers {@link
 * Backend#info}. The backend is pinged only when someone checks, so a benchmark pays nothing.
 * Checks need no token, so overlapping checks share one ping, and none learns why the backend
 * failed.
 */
final class Health {
  // This is less than the container's health check waits.
  private static final int TIMEOUT_SECONDS = 3;
  // A backend may ignore a cancellation, and then each ping that it leaves open holds a thread.
  private static final int MAX_OPEN_PINGS = 8;
  private static final String NO_ANSWER = "no answer within %s s".formatted(TIMEOUT_SECONDS);
  private static final System.Logger LOG = System.getLogger(Health.class.getName());

  private final Backend backend;
  private final AdmissionGate admission;
  private final Executor threads;
  private final Semaphore openPings = new Semaphore(MAX_OPEN_PINGS);
  private @Nullable CompletableFuture<Boolean> ping;
  private volatile boolean backendAnswers = true;

  Health(Backend backend, AdmissionGate admission, Executor threads) {
    this.backend = backend;
    this.admission = admission;
    this.threads = threads;
  }

  /** Returns at once, and gives {@code report} the reason for a failed check, on any thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // A report fails only if its client has gone.
  void check(Consumer<Optional<UnavailableException>> report) {
    if (admission.isStopping() || admission.isResetting()) {
      report.accept(failure(backendAnswers));
    } else {
      sharedPing().thenAccept(answers -> report.accept(failure(answers)));
    }
  }

  private Optional<UnavailableException> failure(boolean answers) {
    if (admission.isStopping()) {
      return Optional.of(admission.refusal());
    }
    return answers
        ? Optional.empty()
        : Optional.of(
            new UnavailableException("the backend does not answer; the server's log says why"));
  }

  private synchronized CompletableFuture<Boolean> sharedPing() {
    if (ping == null || ping.isDone()) {
      Cancellation cancellation = new Cancellation();
      CompletableFuture<Optional<String>> fault = new CompletableFuture<>();
      if (!openPings.tryAcquire()) {
        fault.complete(Optional.of(NO_ANSWER));
      } else if (!start(() -> fault.complete(pingBackend(cancellation)))) {
        openPings.release();
        fault.complete(Optional.of("there is no thread to ask it"));
      }
      ping =
          fault
              .completeOnTimeout(Optional.of(NO_ANSWER), TIMEOUT_SECONDS, TimeUnit.SECONDS)
              .thenApply(found -> conclude(found, cancellation));
    }
    return ping;
  }

  private Optional<String> pingBackend(Cancellation cancellation) {
    try {
      cancellation.run(backend::info);
      return Optional.empty();
    } catch (RuntimeException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    } finally {
      openPings.release();
    }
  }

  private boolean conclude(Optional<String> fault, Cancellation cancellation) {
    if (fault.isPresent()) {
      start(cancellation::request);
    }
    // A reset or a stop that has begun meanwhile closes the backend on purpose.
    if (!admission.isResetting() && !admission.isStopping()) {
      if (fault.isPresent() && backendAnswers) {
        LOG.log(
            Level.WARNING, "the backend does not answer: " + Secrets.BY_POSITION.hide(fault.get()));
      }
      backendAnswers = fault.isEmpty();
    }
    return backendAnswers;
  }

  private boolean start(Runnable task) {
    try {
      threads.execute(task);
      return true;
    } catch (RejectedExecutionException | OutOfMemoryError noThread) {
      return false;
    }
  }
}
