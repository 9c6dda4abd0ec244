package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.workload.internal.Links;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Iterator;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hands out a data set's updates over all the rounds, none twice. After a crash it leaves out those
 * that refer to something not known to have survived it.
 */
final class UpdateSupply implements AutoCloseable {
  private final Stream<ScheduledUpdate> stream;
  private final Iterator<ScheduledUpdate> rows;
  // What this round's updates create, until each has been acknowledged or seen.
  private final LongSet unsettled = new LongOpenHashSet();
  private final LongSet abandoned = new LongOpenHashSet();
  private long round;

  UpdateSupply(Dataset dataset) {
    stream = dataset.updates();
    rows = stream.iterator();
  }

  /** Gives at most {@code quota} updates of these types, and then null. */
  synchronized Supplier<@Nullable ScheduledUpdate> nextRound(long quota, Set<OperationType> types) {
    abandoned.addAll(unsettled);
    unsettled.clear();
    long own = ++round;
    AtomicLong left = new AtomicLong(quota);
    return () -> next(own, left, types);
  }

  private synchronized @Nullable ScheduledUpdate next(
      long asker, AtomicLong left, Set<OperationType> types) {
    while (asker == round && left.getAndDecrement() > 0 && rows.hasNext()) {
      ScheduledUpdate row = rows.next();
      Links links = Links.of(row.update());
      boolean sendable =
          types.contains(row.update().type())
              && !abandoned.contains(links.person())
              && !abandoned.contains(links.other());
      if (links.creates() != Links.NONE) {
        (sendable ? unsettled : abandoned).add(links.creates());
      }
      if (sendable) {
        return row;
      }
    }
    return null;
  }

  synchronized void survived(Update update) {
    unsettled.remove(Links.of(update).creates());
  }

  @Override
  public synchronized void close() {
    round++;
    stream.close();
  }
}
