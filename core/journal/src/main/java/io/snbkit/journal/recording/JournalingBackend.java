package io.snbkit.journal.recording;

import io.snbkit.journal.format.JournalWriter;
import io.snbkit.journal.format.RunStart;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/** Writes a journal around each update, and notes the first sign of an outage. */
public final class JournalingBackend extends ForwardingBackend {
  private final Backend backend;
  final JournalWriter journal;
  private final AtomicLong sent = new AtomicLong();
  private final AtomicBoolean sawOutage = new AtomicBoolean();
  private volatile boolean down;

  /** Starts a new journal, with the settings that {@link JournalWriter} describes. */
  public JournalingBackend(
      Backend backend, Path file, Optional<RunStart> start, boolean survivesCrash) {
    this.backend = backend;
    journal = new JournalWriter(file, describe(backend), start, survivesCrash);
  }

  private static Optional<BackendInfo> describe(Backend backend) {
    try {
      return Optional.of(backend.info());
    } catch (SnbException e) {
      // The first call fails in the same way, and the journal then records that.
      return Optional.empty();
    }
  }

  /** Returns the number of the last update that may have reached the backend. */
  long lastSent() {
    return sent.get();
  }

  /** Tells whether a call got no answer, and none that began after that has had one. */
  boolean isDown() {
    return down;
  }

  @Override
  protected Backend target() {
    return backend;
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    if (!(operation instanceof Update update)) {
      return executeNotingOutage(operation);
    }
    long number = sent.incrementAndGet();
    journal.sent(number, update);
    R result;
    try {
      result = executeNotingOutage(operation);
    } catch (SnbException e) {
      journal.failed(number, e.code());
      throw e;
    }
    journal.acknowledged(number);
    return result;
  }

  private <R> R executeNotingOutage(Operation<R> operation) {
    boolean wasDown = down;
    try {
      R result = backend.execute(operation);
      if (wasDown) {
        down = false;
      }
      return result;
    } catch (SnbException e) {
      // The official driver interrupts its other calls when one fails, and the backend is still up.
      boolean abandoned = Thread.currentThread().isInterrupted();
      if (Failures.isOutage(e) && !abandoned) {
        down = true;
        if (!sawOutage.getAndSet(true)) {
          journal.outage(e.code());
        }
      }
      throw e;
    }
  }

  @Override
  public void close() {
    try (journal) {
      backend.close();
    }
  }
}
