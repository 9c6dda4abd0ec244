package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A backend whose fault strikes one in some number of the calls that come under load. */
abstract class LoadAware extends Wrapper {
  // The first strike comes early, so that a short run has one too.
  private static final int FIRST_STRIKE = 20;

  private final int oneIn;
  private final AtomicInteger inFlight = new AtomicInteger();
  private final AtomicLong chances = new AtomicLong();
  private volatile boolean updated;

  LoadAware(Backend target, int oneIn) {
    super(target);
    this.oneIn = oneIn;
  }

  /**
   * Counts a chance for the fault if another call is in flight, and tells whether it strikes. It
   * never does before the first update, so that a run's own check of the data set finds nothing.
   */
  final boolean strikes() {
    return updated
        && inFlight.get() > 1
        && Math.floorMod(chances.incrementAndGet() - FIRST_STRIKE, oneIn) == 0;
  }

  @Override
  public final <R> R execute(Operation<R> operation) {
    if (operation instanceof Update) {
      updated = true;
    }
    inFlight.incrementAndGet();
    try {
      return super.execute(operation);
    } finally {
      inFlight.decrementAndGet();
    }
  }
}
