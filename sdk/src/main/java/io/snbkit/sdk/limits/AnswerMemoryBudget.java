package io.snbkit.sdk.limits;

import io.snbkit.sdk.UnavailableException;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory of one answer while it is built or encoded. The large answers of a process share one
 * budget, so that many at once take no more than the largest may alone.
 */
public final class AnswerMemoryBudget implements AutoCloseable {
  // Usual answers are far smaller, and so never touch the shared count.
  private static final int FREE_BYTES = 256 << 10;
  private static final AtomicLong TAKEN = new AtomicLong();

  private long bytes;
  private long charged;

  /** Charges a further row or a whole result to the budget, and returns it. */
  public <T> T hold(T part) {
    bytes += AnswerSize.of(part);
    if (bytes > FREE_BYTES) {
      AnswerSize.require(bytes);
      long due = bytes - FREE_BYTES - charged;
      charged += due;
      if (TAKEN.addAndGet(due) > AnswerSize.HEAP_SHARE) {
        // The memory is released at once, so that the other answers can go on.
        close();
        throw new UnavailableException(
            "the server is overloaded with large answers; ask for fewer at once, or give it more"
                + " memory");
      }
    }
    return part;
  }

  @Override
  public void close() {
    if (charged > 0) {
      TAKEN.addAndGet(-charged);
      charged = 0;
    }
  }
}
