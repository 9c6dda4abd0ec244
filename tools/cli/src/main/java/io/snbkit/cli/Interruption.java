package io.snbkit.cli;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.concurrent.Futures;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * While it is open, Ctrl-C interrupts the thread that opened it, and gives the command time to
 * clean up and to report what it has found.
 */
final class Interruption implements AutoCloseable {
  private static final Duration CLEAN_UP = Duration.ofSeconds(10);
  private static final CountDownLatch COMMAND_ENDED = new CountDownLatch(1);
  private static volatile boolean signalled;

  private final Thread owner = Thread.currentThread();
  private final Duration patience;
  private volatile boolean open = true;

  Interruption() {
    this(Duration.ZERO);
  }

  /** Gives the command this much more time than usual. */
  Interruption(Duration extra) {
    patience = CLEAN_UP.plus(extra);
    Runtime.getRuntime().addShutdownHook(new Thread(this::interrupt));
  }

  /** Ends the JVM, once the command has printed and written everything. */
  static void exit(int exitCode) {
    COMMAND_ENDED.countDown();
    // After a signal the JVM is ending already, and this code could overtake the signal's.
    if (!signalled) {
      System.exit(exitCode);
    }
  }

  private static void noteSignal() {
    signalled = true;
  }

  /** Makes Ctrl-C end work that never waits, at the work's next report of progress. */
  Progress interruptible(Progress progress) {
    return (step, done, total) -> {
      if (owner.isInterrupted()) {
        throw Futures.interrupted(new InterruptedException());
      }
      progress.update(step, done, total);
    };
  }

  private void interrupt() {
    noteSignal();
    try {
      if (open) {
        owner.interrupt();
        COMMAND_ENDED.await(patience.toSeconds(), TimeUnit.SECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    open = false;
  }
}
