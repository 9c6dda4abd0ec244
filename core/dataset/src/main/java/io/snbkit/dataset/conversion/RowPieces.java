package io.snbkit.dataset.conversion;

import io.snbkit.files.csv.ParallelReader;
import io.snbkit.files.csv.RowBytes;
import io.snbkit.sdk.SnbException;
import java.util.Arrays;

/**
 * The output that some rows have been turned into. It is in pieces, since one row may feed several
 * files. Any thread may make the pieces, but their receivers get them on one thread and in order.
 */
final class RowPieces implements ParallelReader.Buffer<RowPieces> {
  /** Takes a piece, with the id of the vertex that it belongs to. */
  interface Receiver {
    void accept(long id, byte[] bytes, int from, int to);
  }

  /**
   * Carries a receiver's failure past the reader, which would blame the current row for a full disk
   * or a Ctrl-C.
   */
  static final class ReceiverFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final SnbException reason;

    ReceiverFailure(SnbException reason) {
      super(reason);
      this.reason = reason;
    }
  }

  final RowBytes bytes = new RowBytes();

  private final RowCounter counter;
  private final boolean immediate;
  private Receiver[] receivers = new Receiver[1024];
  private long[] ids = new long[receivers.length];
  private int[] ends = new int[receivers.length];
  private int size;
  private int rows;

  /** With {@code immediate}, each row's pieces go to their receivers as soon as the row ends. */
  RowPieces(RowCounter counter, boolean immediate) {
    this.counter = counter;
    this.immediate = immediate;
  }

  /** Makes a piece of what has been added to {@link #bytes} since the last one. */
  void send(Receiver receiver, long id) {
    if (size == receivers.length) {
      receivers = Arrays.copyOf(receivers, 2 * size);
      ids = Arrays.copyOf(ids, 2 * size);
      ends = Arrays.copyOf(ends, 2 * size);
    }
    receivers[size] = receiver;
    ids[size] = id;
    ends[size++] = bytes.size();
  }

  /** Follows each row, also those of the general parser, for which the reader has no buffer. */
  void afterRow() {
    if (immediate) {
      endRow();
      writeTo(this);
      reset();
    }
  }

  @Override
  public RowPieces reset() {
    bytes.clear();
    size = 0;
    rows = 0;
    return this;
  }

  @Override
  public void endRow() {
    rows++;
  }

  @Override
  public void writeTo(RowPieces unused) {
    try {
      byte[] array = bytes.array();
      for (int i = 0; i < size; i++) {
        receivers[i].accept(ids[i], array, i == 0 ? 0 : ends[i - 1], ends[i]);
      }
      for (int i = 0; i < rows; i++) {
        counter.count();
      }
    } catch (SnbException e) {
      throw new ReceiverFailure(e);
    }
  }

  @Override
  public long rowsWritten() {
    return rows;
  }
}
