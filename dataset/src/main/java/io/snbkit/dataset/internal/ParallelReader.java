package io.snbkit.dataset.internal;

import io.snbkit.dataset.GraphSink;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.internal.Futures;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Parses a table in pieces on every core, and passes the elements on in the file's order, on the
 * calling thread. At the first thing unusual it goes on with a plain read of the file, so that
 * results, messages and their lines are exactly those of one.
 */
final class ParallelReader implements AutoCloseable {
  static final int PIECE_BYTES = 128 << 10;
  private static final int PIECES_AHEAD = 4 * Runtime.getRuntime().availableProcessors();

  /** A table, and how one of its rows becomes elements. */
  record Job(CsvTable table, List<String> columns, BiConsumer<CsvTable.Row, GraphSink> mapping) {}

  private final ExecutorService threads = Futures.onEveryCore("snbkit-parser");
  private final GraphSink sink;
  // Used again, since fresh memory for the whole data set would cost a tenth of the load.
  private final Deque<Piece> spare = new ArrayDeque<>();
  private long rowsDone;

  ParallelReader(GraphSink sink) {
    this.sink = sink;
  }

  void read(Job job) {
    rowsDone = 0;
    if (!job.table().looksLikeDatagens(job.columns()) || !readInPieces(job)) {
      forEachRowLeft(job, row -> job.mapping().accept(row, sink));
    }
  }

  private void forEachRowLeft(Job job, Consumer<CsvTable.Row> action) {
    job.table()
        .forEach(
            job.columns(),
            row -> {
              if (rowsDone-- <= 0) {
                action.accept(row);
              }
            });
  }

  /** Whether it got to the end of the file. */
  private boolean readInPieces(Job job) {
    Deque<Future<Piece>> parsing = new ArrayDeque<>();
    try (InputStream in = PackedFiles.open(job.table().path())) {
      byte[] rest = {};
      boolean more = true;
      for (boolean atTop = true; more; atTop = false) {
        Piece piece = spare.isEmpty() ? new Piece() : spare.pop();
        more = piece.fill(rest, in, atTop);
        rest = piece.unfinishedLine();
        if (rest.length == PIECE_BYTES) {
          return false;
        }
        parsing.add(threads.submit(() -> piece.parse(job)));
        while (parsing.size() > (more ? PIECES_AHEAD : 0)) {
          Piece next = Futures.await(parsing.remove());
          if (!next.parsed) {
            return false;
          }
          passOn(job, next.elements);
          spare.push(next);
        }
      }
      // A last line without a line break may be cut short, which the plain read decides.
      return rest.length == 0;
    } catch (IOException e) {
      throw TextFiles.unreadable(job.table().path(), e);
    }
  }

  private void passOn(Job job, ElementBuffer elements) {
    try {
      elements.writeTo(sink);
    } catch (SnbException refusal) {
      rowsDone += elements.rowsWritten();
      forEachRowLeft(
          job,
          row -> {
            throw refusal;
          });
      throw refusal;
    }
    rowsDone += elements.rowsWritten();
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  /** Some whole lines of a file, and their elements. */
  private static final class Piece {
    final ElementBuffer elements = new ElementBuffer();
    boolean parsed;
    private final byte[] bytes = new byte[PIECE_BYTES];
    private int start;
    private int end;
    private int filled;

    /** Returns whether the file may have more. */
    boolean fill(byte[] begunLine, InputStream in, boolean skipHeader) throws IOException {
      System.arraycopy(begunLine, 0, bytes, 0, begunLine.length);
      filled =
          begunLine.length + in.readNBytes(bytes, begunLine.length, PIECE_BYTES - begunLine.length);
      boolean more = filled == PIECE_BYTES;

      end = filled;
      while (end > 0 && !AsciiBytes.isLineBreak(bytes[end - 1])) {
        end--;
      }
      start = 0;
      while (skipHeader && start < end && !AsciiBytes.isLineBreak(bytes[start])) {
        start++;
      }
      return more;
    }

    byte[] unfinishedLine() {
      return Arrays.copyOfRange(bytes, end, filled);
    }

    Piece parse(Job job) {
      elements.clear();
      try {
        parsed =
            job.table()
                .datagenRows(job.columns())
                .forEach(
                    bytes,
                    start,
                    end,
                    row -> {
                      job.mapping().accept(row, elements);
                      elements.endRow();
                    });
      } catch (SnbException e) {
        parsed = false;
      }
      return this;
    }
  }
}
