package io.snbkit.workload.runner;

import io.snbkit.workload.custom.TypeSequence;
import java.util.concurrent.CountDownLatch;

/**
 * Keeps the readers and the writers of a custom mix at about the same position in the run. So the
 * shares hold at every moment, and not only once the faster side has waited for the end.
 *
 * <p>Assumes that one thread of a side calls at a time. The side that is behind never waits, so the
 * two cannot deadlock.
 */
final class Lockstep {
  /** A side starts no operation that is more than this many positions ahead of the other side. */
  static final int LEAD = 200;

  final Side reads = new Side();
  final Side updates = new Side();
  private final WorkerGroup workers;

  /** The readers or the writers. */
  final class Side {
    // The side has started every operation before this position.
    private volatile long next;
    // The other side sleeps on the latch until this side has come to the wanted position.
    private volatile long wanted = TypeSequence.END;
    private volatile CountDownLatch arrived = new CountDownLatch(1);

    /**
     * Says that the side's next operation is at this position, and waits until it may start.
     * Returns false if there is none, or if the run has been stopped.
     */
    boolean reach(long position) {
      next = position;
      if (position >= wanted) {
        arrived.countDown();
      }
      Side other = this == reads ? updates : reads;
      if (position != TypeSequence.END && position - other.next > LEAD) {
        // Sleeping until half the lead is gone saves a wake-up for each operation.
        other.await(position - LEAD / 2);
      }
      return position != TypeSequence.END && !workers.isStopped();
    }

    private void await(long position) {
      wanted = position;
      while (!workers.isStopped()) {
        // The latch is set first, so that no move can slip between the test and the wait.
        CountDownLatch latch = new CountDownLatch(1);
        arrived = latch;
        if (next >= position) {
          break;
        }
        workers.await(latch);
      }
      wanted = TypeSequence.END;
    }
  }

  /** Each side begins at its first operation's position. */
  Lockstep(WorkerGroup workers, long firstRead, long firstUpdate) {
    this.workers = workers;
    reads.next = firstRead;
    updates.next = firstUpdate;
  }
}
