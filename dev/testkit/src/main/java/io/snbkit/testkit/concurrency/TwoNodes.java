package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Applies an update to two nodes, one after the other, and then acknowledges it. A read asks either
 * node, so it may miss an update in flight that an earlier read has seen.
 */
final class TwoNodes extends Wrapper {
  private final Backend second;
  private final int gapMicros;

  TwoNodes(Backend first, Backend second, int gapMicros) {
    super(first);
    this.second = second;
    this.gapMicros = gapMicros;
  }

  private List<Backend> shuffledNodes() {
    return ThreadLocalRandom.current().nextBoolean()
        ? List.of(target(), second)
        : List.of(second, target());
  }

  @Override
  void update(Update update) {
    List<Backend> nodes = shuffledNodes();
    nodes.get(0).execute(update);
    Delayed.sleepUpTo(gapMicros);
    nodes.get(1).execute(update);
  }

  @Override
  <R> R read(Operation<R> read) {
    List<Backend> nodes = shuffledNodes();
    try {
      return nodes.get(0).execute(read);
    } catch (NotFoundException e) {
      // A short read takes its id from an earlier answer, which may be the other node's.
      return nodes.get(1).execute(read);
    }
  }

  @Override
  public void close() {
    super.close();
    second.close();
  }
}
