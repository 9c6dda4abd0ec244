package io.snbkit.embedded.internal.write;

import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import java.util.function.IntConsumer;

/** One atomic write, in two steps, so that it can be refused before it has touched anything. */
public interface Change {
  /**
   * Checks the change against every earlier one, changing nothing. It runs under the commit lock,
   * so it is also the place to validate what a transaction has read.
   *
   * @return the step that writes the change, tagging all it adds with the stamp that it is given
   * @throws SnbException to refuse the change
   */
  IntConsumer prepare(Snapshot latest);

  /** Tells a log what the change writes. It runs under the commit lock, after {@link #prepare}. */
  void describe(Effects effects);

  /** Has a method for each thing that a change can write. */
  interface Effects {
    void add(Update update);

    void put(Item item, Observation contents);

    void clearItems();
  }
}
