package io.snbkit.workload.planning;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.time.Duration;
import java.util.ArrayList;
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
public final class PhasePlanner implements AutoCloseable {
  /** This many rows beyond the run are searched for something that the run refers forward to. */
  private static final int LOOK_AHEAD = 20_000;

  private static final int STEPS_PER_UPDATE = 4096;

  private static final int FIRST_UPDATES = 200;

  private final Mix mix;
  private final List<Update> firstUpdates = new ArrayList<>();
  private final UpdateStreams updates;
  private final ForwardReferenceCheck references;
  private final ReadSchedule reads;
  private final Progress progress;
  private UpdateStreams.@Nullable Row head;
  private long counted;
  private long countedAtLastUpdate;

  /**
   * One phase.
   *
   * @param firstTime the simulated time of its first operation
   * @param updates how many updates it takes from each stream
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

    /** Returns how long the phase's schedule is at this time compression ratio. */
    public Duration at(double ratio) {
      return Duration.ofMillis(Math.round((lastTime - firstTime) * ratio));
    }
  }

  public PhasePlanner(Mix mix, Progress progress) {
    this.mix = mix;
    this.progress = progress;
    reads = new ReadSchedule(mix);
    updates = new UpdateStreams(mix.streams());
    references = new ForwardReferenceCheck(mix.streams(), updates);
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

  /**
   * Returns the simulated time of the next operation, or {@link Long#MAX_VALUE} if there is none.
   */
  public long nextTime() {
    return Math.min(updateTime(), reads.nextTime());
  }

  /** Returns the number of operations so far, short reads included. */
  public long counted() {
    return counted;
  }

  public long countedAtLastUpdate() {
    return countedAtLastUpdate;
  }

  public boolean hasUpdatesLeft() {
    return head != null;
  }

  /** Tells whether the mix has updates, and they have all been taken. */
  public boolean hasRunOutOfUpdates() {
    return head == null && !mix.streams().isEmpty();
  }

  /** Returns the updates that the run begins with, after the operations that it skips. */
  public List<Update> firstUpdates() {
    return List.copyOf(firstUpdates);
  }

  /** Tells whether a row needs a row of another stream, which the driver would not wait for. */
  public boolean crossesFiles() {
    return references.crossesFiles();
  }

  /** Passes over the operations that a run skips, for as long as {@code goesOn} holds. */
  public Slice skip(long count, BooleanSupplier goesOn) {
    Slice skipped = cutAt(count, goesOn);
    firstUpdates.clear();
    return skipped;
  }

  /** Takes operations until {@code end} have been counted in all, or {@code goesOn} fails. */
  public Slice cutAt(long end, BooleanSupplier goesOn) {
    return cutWhile(() -> counted < end && goesOn.getAsBoolean(), row -> {});
  }

  /** Takes operations while there are any and {@code goesOn} holds. The updates go to the sink. */
  public Slice cutWhile(BooleanSupplier goesOn, Consumer<UpdateStreams.Row> sink) {
    return cutWhile(goesOn, sink, read -> {});
  }

  /** Takes operations in the same way, and passes on the type of each complex read too. */
  public Slice cutWhile(
      BooleanSupplier goesOn, Consumer<UpdateStreams.Row> sink, Consumer<OperationType> readSink) {
    long firstTime = nextTime();
    long lastTime = firstTime;
    long[] rows = new long[mix.streams().size()];
    long[] counts = new long[OperationType.values().length];
    for (long step = 0; nextTime() != Long.MAX_VALUE && goesOn.getAsBoolean(); step++) {
      lastTime = nextTime();
      if (head == null || reads.nextTime() <= updateTime()) {
        ReadSchedule.Read read = reads.next();
        readSink.accept(read.operation().type());
        count(counts, read.operation().type());
        read.shortReads().forEach(type -> count(counts, type));
      } else {
        references.accept(head);
        sink.accept(head);
        if (firstUpdates.size() < FIRST_UPDATES) {
          firstUpdates.add(head.scheduled().update());
        }
        rows[head.stream()]++;
        count(counts, head.scheduled().update().type());
        countedAtLastUpdate = counted;
        advance();
      }
      if (step % STEPS_PER_UPDATE == 0) {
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

  /** Refuses a row after the last phase that creates something to which the run refers. */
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
