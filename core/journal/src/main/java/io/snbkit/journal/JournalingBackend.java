package io.snbkit.journal;

import io.snbkit.journal.format.JournalWriter;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/** Writes a journal around each update, and notes the first sign of an outage. */
final class JournalingBackend extends ForwardingBackend {
  private final Backend backend;
  private final JournalWriter journal;
  private final AtomicLong sent = new AtomicLong();
  private final AtomicBoolean sawOutage = new AtomicBoolean();

  JournalingBackend(Backend backend, JournalWriter journal) {
    this.backend = backend;
    this.journal = journal;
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
    try {
      return backend.execute(operation);
    } catch (SnbException e) {
      if (Failures.isOutage(e) && !sawOutage.getAndSet(true)) {
        journal.outage(e.code());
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
