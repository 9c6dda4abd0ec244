package io.snbkit.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While it is open, Ctrl-C interrupts the thread that opened it, and gives it time to clean up. */
final class Interruption implements AutoCloseable {
  private static final int CLEAN_UP_SECONDS = 10;

  private final CountDownLatch closed = new CountDownLatch(1);

  Interruption() {
    Thread owner = Thread.currentThread();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> interrupt(owner)));
  }

  private void interrupt(Thread owner) {
    try {
      if (closed.getCount() > 0) {
        owner.interrupt();
        closed.await(CLEAN_UP_SECONDS, TimeUnit.SECONDS);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
  }
}
