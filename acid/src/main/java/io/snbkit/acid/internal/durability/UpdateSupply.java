package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.sdk.internal.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.workload.internal.Links;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.time.Duration;
import java.util.Iterator;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hands out a data set's updates over all the rounds, none twice. After a crash it leaves out those
 * that refer to something not known to have survived it.
 */
final class UpdateSupply implements AutoCloseable {
  private static final Duration RESERVE_PACE = Duration.ofMillis(10);

  private final Stream<ScheduledUpdate> stream;
  private final Iterator<ScheduledUpdate> rows;
  // What this round's updates create, until each has been acknowledged or seen.
  private final LongSet unsettled = new LongOpenHashSet();
  private final LongSet abandoned = new LongOpenHashSet();
  private long round;
  private long left;
  private long reserve;

  UpdateSupply(Dataset dataset) {
    stream = dataset.updates();
    rows = stream.iterator();
  }

  /**
   * Gives at most {@code quota} updates of these types, and then null. The last {@code reserve}
   * come slowly, so that even a kill that takes seconds meets a server that is writing.
   */
  synchronized Supplier<@Nullable ScheduledUpdate> nextRound(
      long quota, long reserve, Set<OperationType> types) {
    abandoned.addAll(unsettled);
    unsettled.clear();
    left = quota;
    this.reserve = reserve;
    long own = ++round;
    return () -> {
      if (isLow() && hasMore(own)) {
        Futures.sleep(RESERVE_PACE);
      }
      return next(own, types);
    };
  }

  synchronized boolean isLow() {
    return left <= reserve;
  }

  private synchronized boolean hasMore(long asker) {
    return asker == round && left > 0 && rows.hasNext();
  }

  private synchronized @Nullable ScheduledUpdate next(long asker, Set<OperationType> types) {
    while (hasMore(asker)) {
      left--;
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
