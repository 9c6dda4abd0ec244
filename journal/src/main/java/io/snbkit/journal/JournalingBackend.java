package io.snbkit.journal;

import io.snbkit.journal.internal.JournalFormat;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Failures;
import io.snbkit.sdk.internal.ForwardingBackend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;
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
      return watched(operation);
    }
    long number = sent.incrementAndGet();
    journal.append(
        JournalFormat.sent(number, update, System.currentTimeMillis()), ErrorCode.INVALID_ARGUMENT);
    R result;
    try {
      result = watched(operation);
    } catch (SnbException e) {
      journal.append(JournalFormat.failed(number, e.code()), e.code());
      throw e;
    }
    journal.append(JournalFormat.acknowledged(number), ErrorCode.OUTCOME_UNKNOWN);
    return result;
  }

  private <R> R watched(Operation<R> operation) {
    try {
      return backend.execute(operation);
    } catch (SnbException e) {
      if (Failures.isOutage(e) && !sawOutage.getAndSet(true)) {
        journal.append(JournalFormat.outage(Instant.now()), e.code());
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
