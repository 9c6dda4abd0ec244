package io.snbkit.validation;

import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Sends the lines of a file, and has their answers judged in the file's order. Reads between two
 * updates cannot affect each other, so they may overlap. An update always runs alone.
 */
final class FilePlayback implements AutoCloseable {
  private record Call(ValidationLine line, CompletableFuture<Answer> answer) {}

  private static final int CALLS_AHEAD_PER_THREAD = 4;

  private final RunBackend backend;
  private final ValidationRun judge;
  private final Consumer<AnswerPair> observer;
  private final @Nullable ExecutorService pool;
  private final int window;
  private final Deque<Call> unjudged = new ArrayDeque<>();
  private boolean stopped;

  /** With one thread, every call is made on the caller's thread. */
  FilePlayback(
      RunBackend backend, ValidationRun judge, int threads, Consumer<AnswerPair> observer) {
    this.observer = observer;
    this.backend = backend;
    this.judge = judge;
    pool = threads == 1 ? null : Executors.newFixedThreadPool(threads);
    window = threads * CALLS_AHEAD_PER_THREAD;
  }

  /** Returns whether the run can go on. */
  boolean play(ValidationLine line) {
    Supplier<Answer> call = () -> Answer.of(backend.at(line.number()), line.operation());
    if (pool == null || line.operation() instanceof Update) {
      judgeDownTo(0);
      stopped = stopped || !judge.mayContinue(line.number()) || !judge(pair(line, call.get()));
    } else {
      unjudged.add(new Call(line, CompletableFuture.supplyAsync(call, pool)));
      judgeDownTo(window);
    }
    return !stopped;
  }

  /** Waits for the reads that are still under way, and returns whether the run can go on. */
  boolean finish() {
    judgeDownTo(0);
    return !stopped;
  }

  private void judgeDownTo(int left) {
    while (!stopped && unjudged.size() > left) {
      Call oldest = unjudged.remove();
      stopped = !judgeOverlapped(pair(oldest.line(), await(oldest.answer())));
    }
  }

  /** Sends a read that was wrong again alone, to tell a wrong query from a race. */
  private boolean judgeOverlapped(AnswerPair pair) {
    Answer first = pair.actual();
    if (first.lost()
        || first.timedOut()
        || first.failedWith(ErrorCode.NOT_IMPLEMENTED)
        || pair.withReplyTiesSorted().difference().isEmpty()) {
      return judge(pair);
    }
    unjudged.forEach(other -> await(other.answer()));
    AnswerPair alone = pair.with(Answer.of(backend.at(pair.line()), pair.operation()));
    return alone.difference().isPresent()
        ? judge(pair)
        : judge.judge(alone) && judge.addConcurrentMismatch(pair);
  }

  private Answer await(CompletableFuture<Answer> answer) {
    try {
      return Futures.awaitInterruptibly(answer);
    } catch (UnavailableException interrupted) {
      return new Answer(null, interrupted, null);
    }
  }

  private static AnswerPair pair(ValidationLine line, Answer answer) {
    return new AnswerPair(
        line.number(), line.operation(), Answer.recorded(line.expected()), answer);
  }

  private boolean judge(AnswerPair pair) {
    observer.accept(pair);
    return judge.judge(pair);
  }

  @Override
  public void close() {
    if (pool != null) {
      pool.shutdownNow();
    }
  }
}
