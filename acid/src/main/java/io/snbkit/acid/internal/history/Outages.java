package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.run.Execution;
import io.snbkit.acid.internal.run.TestedNode;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.calls.BackendThreads;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells the recorder what it needs to know of the faults that strike while it works. */
public interface Outages {
  /** Without faults, every failure is an error. */
  Outages NONE = new Outages() {};

  /**
   * Holds what has happened, once everything is healed.
   *
   * @param error the failure that cut the faults short
   * @param isReadable whether the nodes that are left can give final reads
   * @param note what the verdict's reader should know, or else empty
   */
  record Aftermath(
      List<RecordedFault> faults, @Nullable SnbException error, boolean isReadable, String note) {}

  /** Lets the faults begin. Their times count from {@code origin}, as the transactions' do. */
  default void start(long origin) {}

  /** Tells whether the faults have no more need of the load. */
  default boolean isOver() {
    return true;
  }

  /** Tells whether the faults have ended early, so that further load would show nothing. */
  default boolean hasGivenUp() {
    return false;
  }

  /** Returns how long a client waits for a transaction. */
  default Duration timeout() {
    return BackendThreads.TIMEOUT;
  }

  /** Tells whether the node's role may be changing, so that only a write can show what it is. */
  default boolean isRoleOpen(TestedNode node) {
    return false;
  }

  /** Hears of each transaction that has committed. */
  default void committed(TestedNode node, Execution execution) {}

  /** Tells whether a fault explains why the transaction failed. */
  default boolean excuses(Execution failed) {
    return false;
  }

  /** Does work after the faults, which may meet connections that they have broken. */
  default <T> T retrying(Supplier<T> work) {
    return work.get();
  }

  /** Heals what is left and waits for that, even on a thread that has been interrupted. */
  default Aftermath finish(Progress progress) {
    return new Aftermath(List.of(), null, true, "");
  }
}
