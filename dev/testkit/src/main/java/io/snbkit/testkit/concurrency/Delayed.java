package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;

/** Sleeps before and after the moment at which a call takes effect. No answer changes. */
final class Delayed extends Wrapper {
  /** The longest sleeps around a call. Each sleep takes a random share of its limit. */
  record Sleeps(int beforeMicros, int afterMicros) {
    static final Sleeps NONE = new Sleeps(0, 0);
  }

  private final Sleeps reads;
  private final Sleeps updates;

  Delayed(Backend target, Sleeps reads, Sleeps updates) {
    super(target);
    this.reads = reads;
    this.updates = updates;
  }

  static void sleepUpTo(int micros) {
    LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(1000L * micros + 1));
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    Sleeps sleeps = operation instanceof Update ? updates : reads;
    sleepUpTo(sleeps.beforeMicros());
    R result = super.execute(operation);
    sleepUpTo(sleeps.afterMicros());
    return result;
  }
}
