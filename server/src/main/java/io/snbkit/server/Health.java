package io.snbkit.server;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.internal.Secrets;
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
 * Whether the server can serve: it is not stopping, and its backend answers {@link Backend#info}.
 *
 * <p>The backend is asked only when someone checks, so a benchmark pays nothing. Checks need no
 * token, so those that overlap share one question, and none learns why the backend failed.
 */
final class Health {
  // Less than the container's health check waits.
  private static final int PATIENCE_SECONDS = 3;
  // A backend may ignore a cancellation, and then each question that it leaves open holds a thread.
  private static final int MAX_OPEN_QUESTIONS = 8;
  private static final String SILENT = "no answer within %s s".formatted(PATIENCE_SECONDS);
  private static final System.Logger LOG = System.getLogger(Health.class.getName());

  private final Backend backend;
  private final Gate gate;
  private final Executor threads;
  private final Semaphore openQuestions = new Semaphore(MAX_OPEN_QUESTIONS);
  private @Nullable CompletableFuture<Boolean> question;
  private volatile boolean backendAnswers = true;

  Health(Backend backend, Gate gate, Executor threads) {
    this.backend = backend;
    this.gate = gate;
    this.threads = threads;
  }

  /** Returns at once, and gives {@code report} the reason for a failed check, on any thread. */
  @SuppressWarnings("FutureReturnValueIgnored") // A report fails only if its client has gone.
  void check(Consumer<Optional<UnavailableException>> report) {
    if (gate.isStopping() || gate.isResetting()) {
      report.accept(illness(backendAnswers));
    } else {
      sharedQuestion().thenAccept(answers -> report.accept(illness(answers)));
    }
  }

  private Optional<UnavailableException> illness(boolean answers) {
    if (gate.isStopping()) {
      return Optional.of(gate.refusal());
    }
    return answers
        ? Optional.empty()
        : Optional.of(
            new UnavailableException("the backend does not answer; the server's log says why"));
  }

  private synchronized CompletableFuture<Boolean> sharedQuestion() {
    if (question == null || question.isDone()) {
      Cancellation cancellation = new Cancellation();
      CompletableFuture<Optional<String>> fault = new CompletableFuture<>();
      if (!openQuestions.tryAcquire()) {
        fault.complete(Optional.of(SILENT));
      } else if (!start(() -> fault.complete(ask(cancellation)))) {
        openQuestions.release();
        fault.complete(Optional.of("there is no thread to ask it"));
      }
      question =
          fault
              .completeOnTimeout(Optional.of(SILENT), PATIENCE_SECONDS, TimeUnit.SECONDS)
              .thenApply(found -> conclude(found, cancellation));
    }
    return question;
  }

  private Optional<String> ask(Cancellation cancellation) {
    try {
      cancellation.run(backend::info);
      return Optional.empty();
    } catch (RuntimeException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    } finally {
      openQuestions.release();
    }
  }

  private boolean conclude(Optional<String> fault, Cancellation cancellation) {
    if (fault.isPresent()) {
      start(cancellation::request);
    }
    // A reset or a stop that has begun meanwhile closes the backend on purpose.
    if (!gate.isResetting() && !gate.isStopping()) {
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
