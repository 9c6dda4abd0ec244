package io.snbkit.files.csv;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Futures;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Parses tables in chunks on every core, and passes the results to a sink in the file's order, on
 * the calling thread. At the first unusual row it goes on with the general parser, so that results,
 * refusals and their lines are exactly those of {@link CsvTable#forEach}.
 *
 * @param <S> the type of the sink
 */
public final class ParallelReader<S> implements AutoCloseable {
  private static final int CHUNKS_AHEAD = 4 * Runtime.getRuntime().availableProcessors();
  private static final int ROWS_PER_HEARTBEAT = 1 << 16;

  /** Keeps what the rows of one chunk gave, until it is that chunk's turn. */
  public interface Buffer<S> {
    /** Empties the buffer, and returns the sink that fills it. */
    S reset();

    void endRow();

    void writeTo(S sink);

    /** Returns how many rows the sink has taken whole. */
    long rowsWritten();
  }

  private record Slot<S>(LineChunk lines, Buffer<S> buffer) {}

  private final ExecutorService threads = Futures.onEveryCore("snbkit-parser");
  private final S sink;
  private final Supplier<Buffer<S>> buffers;
  // Slots are used again, since fresh memory for the whole data set would cost a tenth of the load.
  private final Deque<Slot<S>> spare = new ArrayDeque<>();
  private long rowsDone;

  public ParallelReader(S sink, Supplier<Buffer<S>> buffers) {
    this.sink = sink;
    this.buffers = buffers;
  }

  public void read(CsvTable table, BiConsumer<CsvRow, S> mapping) {
    read(table, mapping, () -> {});
  }

  /** Reads a table, and runs {@code heartbeat} now and then if the table is large. */
  public void read(CsvTable table, BiConsumer<CsvRow, S> mapping, Runnable heartbeat) {
    rowsDone = 0;
    if (!table.looksLikeDatagens() || !readInChunks(table, mapping, heartbeat)) {
      table.read(
          rowsDone,
          Long.MAX_VALUE,
          null,
          row -> {
            mapping.accept(row, sink);
            advance(1, heartbeat);
          });
    }
  }

  private void advance(long rows, Runnable heartbeat) {
    rowsDone += rows;
    if (rowsDone % ROWS_PER_HEARTBEAT < rows) {
      heartbeat.run();
    }
  }

  /** Returns whether it got to the end of the file. */
  private boolean readInChunks(CsvTable table, BiConsumer<CsvRow, S> mapping, Runnable heartbeat) {
    Deque<Future<Optional<Slot<S>>>> parsing = new ArrayDeque<>();
    try (InputStream in = CompressedFiles.open(table.path())) {
      LineChunk latest = null;
      do {
        Slot<S> slot =
            spare.isEmpty()
                ? new Slot<>(new LineChunk(LineChunk.USUAL_BYTES), buffers.get())
                : spare.pop();
        slot.lines().fill(latest, in);
        latest = slot.lines();
        parsing.add(threads.submit(() -> parse(slot, table, mapping)));
        while (parsing.size() > (latest.isLast() ? 0 : CHUNKS_AHEAD)) {
          Optional<Slot<S>> parsed = Futures.await(parsing.remove());
          if (parsed.isEmpty()) {
            return false;
          }
          passOn(table, parsed.get().buffer());
          advance(parsed.get().buffer().rowsWritten(), heartbeat);
          spare.push(parsed.get());
        }
      } while (!latest.isLast());
      // A last line without a line break may be cut short, which the general parser decides.
      return !latest.hasUnfinishedLine();
    } catch (IOException e) {
      throw TextFiles.unreadable(table.path(), e);
    }
  }

  private Optional<Slot<S>> parse(Slot<S> slot, CsvTable table, BiConsumer<CsvRow, S> mapping) {
    S buffered = slot.buffer().reset();
    Consumer<CsvRow> action =
        row -> {
          mapping.accept(row, buffered);
          slot.buffer().endRow();
        };
    return slot.lines().parse(table.datagenRows(), action) ? Optional.of(slot) : Optional.empty();
  }

  private void passOn(CsvTable table, Buffer<S> buffer) {
    try {
      buffer.writeTo(sink);
    } catch (SnbException refusal) {
      // Ctrl-C is no fault of a row, and must not wait for the file to be read again.
      Futures.requireNotInterrupted();
      // The general parser finds the line of the refused row.
      table.read(
          rowsDone + buffer.rowsWritten(),
          Long.MAX_VALUE,
          null,
          row -> {
            throw refusal;
          });
      throw refusal;
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }
}
