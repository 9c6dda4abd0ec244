package io.snbkit.workload.internal;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.UpdateStreams;
import io.snbkit.sdk.internal.Futures;
import io.snbkit.sdk.operation.OperationType;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Walks through the reads and the updates in the order of their times, and cuts them into phases as
 * the driver does. It refuses a row that is malformed or refers forward.
 */
public final class Cutter implements AutoCloseable {
  /** How far beyond the run to look for something that it refers forward to. */
  private static final int LOOK_AHEAD = 20_000;

  private static final int STEPS_PER_LOOK = 4096;

  private final Mix mix;
  private final UpdateStreams updates;
  private final ReferenceCheck references;
  private final ReadSchedule reads;
  private final Progress progress;
  private UpdateStreams.@Nullable Row head;
  private long counted;
  private long countedAtLastUpdate;

  /**
   * One phase.
   *
   * @param firstTime the simulated time of its first operation
   * @param updates how many it takes from each stream
   * @param counts its operations, if no chain of short reads runs out of ids
   */
  public record Slice(
      long firstTime, long lastTime, List<Long> updates, Map<OperationType, Long> counts) {
    public long total() {
      return counts.values().stream().mapToLong(Long::longValue).sum();
    }

    public long count(OperationType.Kind kind) {
      return kind.types().stream().mapToLong(type -> counts.getOrDefault(type, 0L)).sum();
    }

    /** How long its schedule is at this time compression ratio. */
    public Duration at(double ratio) {
      return Duration.ofMillis(Math.round((lastTime - firstTime) * ratio));
    }
  }

  public Cutter(Mix mix, Progress progress) {
    this.mix = mix;
    this.progress = progress;
    reads = new ReadSchedule(mix);
    updates = new UpdateStreams(mix.streams());
    references = new ReferenceCheck(mix.streams(), updates);
    try {
      advance();
    } catch (RuntimeException e) {
      updates.close();
      throw e;
    }
  }

  private void advance() {
    do {
      head = updates.next();
    } while (head != null && !mix.enabled().contains(head.scheduled().update().type()));
  }

  private long updateTime() {
    return head == null ? Long.MAX_VALUE : head.scheduled().dueTime().toEpochMilli();
  }

  /** The simulated time of the next operation; {@link Long#MAX_VALUE} if there is none. */
  public long nextTime() {
    return Math.min(updateTime(), reads.nextTime());
  }

  /** The operations so far, short reads included. */
  public long counted() {
    return counted;
  }

  public long countedAtLastUpdate() {
    return countedAtLastUpdate;
  }

  public boolean hasUpdatesLeft() {
    return head != null;
  }

  /** See {@link ReferenceCheck#crossesFiles}. */
  public boolean crossesFiles() {
    return references.crossesFiles();
  }

  /** Takes operations while there are any and {@code goesOn} holds. The updates go to the sink. */
  public Slice cutWhile(BooleanSupplier goesOn, Consumer<UpdateStreams.Row> sink) {
    long firstTime = nextTime();
    long lastTime = firstTime;
    long[] rows = new long[mix.streams().size()];
    long[] counts = new long[OperationType.values().length];
    for (long step = 0; nextTime() != Long.MAX_VALUE && goesOn.getAsBoolean(); step++) {
      lastTime = nextTime();
      if (head == null || reads.nextTime() <= updateTime()) {
        ReadSchedule.Read read = reads.next();
        count(counts, read.operation().type());
        read.shortReads().forEach(type -> count(counts, type));
      } else {
        references.accept(head);
        sink.accept(head);
        rows[head.stream()]++;
        count(counts, head.scheduled().update().type());
        countedAtLastUpdate = counted;
        advance();
      }
      if (step % STEPS_PER_LOOK == 0) {
        Futures.requireNotInterrupted();
        progress.update("Planning, operations", counted, Progress.UNKNOWN);
      }
    }
    progress.update("Planning, operations", counted, counted);
    return new Slice(firstTime, lastTime, Arrays.stream(rows).boxed().toList(), byType(counts));
  }

  @SuppressWarnings("EnumOrdinal") // A map would cost more than the rest of a step.
  private void count(long[] counts, OperationType type) {
    counts[type.ordinal()]++;
    counted++;
  }

  private static Map<OperationType, Long> byType(long[] counts) {
    Map<OperationType, Long> byType = new EnumMap<>(OperationType.class);
    int index = 0;
    for (OperationType type : OperationType.values()) {
      byType.put(type, counts[index++]);
    }
    return byType;
  }

  /** After the last phase: refuses a later row that creates something the run refers to. */
  public void lookAhead() {
    UpdateStreams.Row row = head;
    for (int i = 0; row != null && i < LOOK_AHEAD; i++, row = updates.next()) {
      references.lookAhead(row);
    }
  }

  @Override
  public void close() {
    updates.close();
  }
}
