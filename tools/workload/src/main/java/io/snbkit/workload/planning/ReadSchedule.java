package io.snbkit.workload.planning;

import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.ShortReadChains;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.IntStream;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;

/**
 * The endless sequence of complex reads, each with the short reads that follow it.
 *
 * <p>An operation count includes the short reads, so their number decides where a run ends. They
 * come from the generator and the seed that the LDBC driver uses, and reads of equal time leave a
 * heap as they do there. The same count then gives the same complex reads and updates.
 */
public final class ReadSchedule {
  private static final long DRIVER_SEED = 42;

  /** A complex read, its simulated time, and the types of the short reads that follow it. */
  public record Read(Operation<?> operation, long time, List<OperationType> shortReads) {}

  private static final class Series {
    final List<Operation<?>> parameters;
    final long interleave;
    long time;
    int row;

    Series(List<Operation<?>> parameters, long interleave, long origin) {
      this.parameters = parameters;
      this.interleave = interleave;
      time = origin + interleave;
    }
  }

  /** The short reads about a person or about a message, and the coin that starts them. */
  private record Sequence(List<OperationType> types, RandomGenerator coin) {}

  private final Queue<Series> due =
      new PriorityQueue<>(Comparator.comparingLong(series -> series.time));
  private final List<Sequence> sequences = new ArrayList<>();
  private final double dissipation;
  // There are few different chains, so each is made once.
  private final Map<Integer, List<OperationType>> chains = new HashMap<>();
  private long chainCount;

  public ReadSchedule(Mix mix) {
    dissipation = mix.dissipation();
    mix.parameters()
        .forEach((type, rows) -> due.add(new Series(rows, mix.interleave(type), mix.origin())));
    RandomGenerator seeds = new Well19937c(DRIVER_SEED);
    for (List<OperationType> subject :
        List.of(ShortReadChains.ABOUT_PERSON, ShortReadChains.ABOUT_MESSAGE)) {
      List<OperationType> types = subject.stream().filter(mix.enabled()::contains).toList();
      if (!types.isEmpty()) {
        sequences.add(new Sequence(types, new Well19937c(seeds.nextLong())));
      }
    }
  }

  /** Returns {@link Long#MAX_VALUE} if no complex read is enabled. */
  long nextTime() {
    return due.isEmpty() ? Long.MAX_VALUE : due.element().time;
  }

  public Read next() {
    Series series = due.remove();
    Read read = new Read(series.parameters.get(series.row), series.time, chain());
    series.row = (series.row + 1) % series.parameters.size();
    series.time += series.interleave;
    due.add(series);
    return read;
  }

  /**
   * Draws a chain. Person and message sequences take turns, each less likely than the one before.
   */
  private List<OperationType> chain() {
    if (sequences.isEmpty()) {
      return List.of();
    }
    int first = (int) (chainCount++ % sequences.size());
    int length = 0;
    for (double chance = 1;
        chance > sequence(first + length).coin().nextDouble();
        chance -= dissipation) {
      length++;
    }
    int count = length;
    return chains.computeIfAbsent(
        first + sequences.size() * count,
        key ->
            IntStream.range(first, first + count)
                .boxed()
                .flatMap(turn -> sequence(turn).types().stream())
                .toList());
  }

  private Sequence sequence(int turn) {
    return sequences.get(turn % sequences.size());
  }
}
