package io.snbkit.audit.power;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Decides what an acknowledgement is worth, by when it came.
 *
 * <ul>
 *   <li>One that came before the cut began counts.
 *   <li>One for an update that was under way during the cut does not. A sync that races the cut can
 *       report success for data that it did not write, and a machine without power would not have
 *       answered. The caller is told that the outcome is unknown.
 *   <li>One for an update that was sent after the cut counts, since every sync fails by then. The
 *       server has either not synced that update, or keeps it on another disk.
 * </ul>
 */
final class CutWitness {
  private static final Duration TIME_FOR_AN_UPDATE = Duration.ofSeconds(5);

  /** An update that changes nothing needs no sync, so one in this many may go without. */
  private static final int TOLERATED_WITHOUT_SYNC = 10;

  /** Stands for one stretch of time. Stretches are compared by identity. */
  private static final class Period {
    final boolean hasPower;
    final boolean isDead;

    Period(boolean hasPower, boolean isDead) {
      this.hasPower = hasPower;
      this.isDead = isDead;
    }
  }

  private final LongSupplier syncs;
  private final AtomicLong acknowledged = new AtomicLong();
  private final AtomicLong withoutSync = new AtomicLong();
  private final AtomicBoolean wantsAnUpdate = new AtomicBoolean();
  private final CompletableFuture<Boolean> held = new CompletableFuture<>();
  private final CompletableFuture<Boolean> released = new CompletableFuture<>();
  private final CompletableFuture<Boolean> answered = new CompletableFuture<>();
  private volatile Period period = new Period(true, false);
  private volatile boolean acceptedOnDeadDisk;

  /** Takes the disk's count of syncs. */
  CutWitness(LongSupplier syncs) {
    this.syncs = syncs;
  }

  Backend watch(Backend backend) {
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return backend;
      }

      @Override
      public <R> R execute(Operation<R> operation) {
        Supplier<R> call = () -> backend.execute(operation);
        return operation instanceof Update ? send(call) : call.get();
      }
    };
  }

  private <R> R send(Supplier<R> update) {
    if (!wantsAnUpdate.compareAndSet(true, false)) {
      return judge(update);
    }
    held.complete(true);
    released.join();
    try {
      return judge(update);
    } finally {
      answered.complete(true);
    }
  }

  private <R> R judge(Supplier<R> update) {
    Period sent = period;
    long syncsBefore = syncs.getAsLong();
    R result = update.get();
    if (period != sent || !(sent.hasPower || sent.isDead)) {
      throw new OutcomeUnknownException("the power was cut while the update was under way");
    }
    if (sent.isDead) {
      acceptedOnDeadDisk = true;
    } else {
      acknowledged.incrementAndGet();
      withoutSync.addAndGet(syncs.getAsLong() == syncsBefore ? 1 : 0);
    }
    return result;
  }

  void cut(Runnable cutPower) {
    period = new Period(false, false);
    cutPower.run();
    period = new Period(false, true);
  }

  /** Also holds one update back, and sends it to the dead disk. This works only once. */
  void cutAndTry(Runnable cutPower) {
    boolean holdsOne;
    try {
      wantsAnUpdate.set(true);
      holdsOne = BackendThreads.endsWithin(held, TIME_FOR_AN_UPDATE);
      cut(cutPower);
    } finally {
      wantsAnUpdate.set(false);
      released.complete(true);
    }
    if (holdsOne) {
      BackendThreads.endsWithin(answered, TIME_FOR_AN_UPDATE);
    }
  }

  void restore() {
    period = new Period(true, false);
  }

  boolean hasSeenUpdates() {
    return acknowledged.get() > 0;
  }

  /** Returns the sign that updates which all survived did not owe that to a sync of this disk. */
  Optional<String> doubt() {
    if (withoutSync.get() * TOLERATED_WITHOUT_SYNC > acknowledged.get()) {
      return Optional.of(
          "%s of %s updates were acknowledged without a sync of the disk"
              .formatted(withoutSync, acknowledged));
    }
    return acceptedOnDeadDisk
        ? Optional.of("the server acknowledged an update that was sent after the disk had died")
        : Optional.empty();
  }
}
