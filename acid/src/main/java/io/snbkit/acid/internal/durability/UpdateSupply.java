package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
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
  // This round's new vertices stay here until their update has been acknowledged or seen.
  private final Set<VertexKey> unsettled = new HashSet<>();
  private final Set<VertexKey> abandoned = new HashSet<>();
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
      if (isInReserve() && hasMore(own)) {
        Futures.sleep(RESERVE_PACE);
      }
      return next(own, types);
    };
  }

  synchronized boolean isInReserve() {
    return left <= reserve;
  }

  private synchronized boolean hasMore(long callerRound) {
    return callerRound == round && left > 0 && rows.hasNext();
  }

  private synchronized @Nullable ScheduledUpdate next(long callerRound, Set<OperationType> types) {
    while (hasMore(callerRound)) {
      left--;
      ScheduledUpdate row = rows.next();
      UpdateDependencies dependencies = UpdateDependencies.of(row.update());
      boolean sendable =
          types.contains(row.update().type())
              && Collections.disjoint(abandoned, dependencies.needs());
      dependencies.creates().ifPresent((sendable ? unsettled : abandoned)::add);
      if (sendable) {
        return row;
      }
    }
    return null;
  }

  synchronized void survived(Update update) {
    UpdateDependencies.of(update).creates().ifPresent(unsettled::remove);
  }

  @Override
  public synchronized void close() {
    round++;
    stream.close();
  }
}
