package io.snbkit.server;

import io.snbkit.sdk.UnavailableException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the calls in flight, and turns new ones away during a reset and once the server stops. */
final class AdmissionGate {
  private final AtomicInteger inFlight = new AtomicInteger();
  private final AtomicBoolean resetting = new AtomicBoolean();
  private volatile boolean stopping;

  /** Counts a call in. Unless this method throws, {@link #leave} must follow. */
  void enter() {
    // The call is counted first, so a stop or a reset either sees the call or is seen by it.
    inFlight.incrementAndGet();
    if (stopping || resetting.get()) {
      leave();
      throw refusal();
    }
  }

  void leave() {
    inFlight.decrementAndGet();
  }

  UnavailableException refusal() {
    return new UnavailableException(
        stopping
            ? "the server is stopping"
            : "the server is resetting its graph; call again later");
  }

  int inFlight() {
    return inFlight.get();
  }

  boolean isStopping() {
    return stopping;
  }

  boolean isResetting() {
    return resetting.get();
  }

  void beginStopping() {
    stopping = true;
  }

  /** Refuses new calls while {@code reset} runs. */
  void refuseCallsDuring(Runnable reset) {
    if (resetting.getAndSet(true)) {
      throw refusal();
    }
    try {
      reset.run();
    } finally {
      resetting.set(false);
    }
  }
}
