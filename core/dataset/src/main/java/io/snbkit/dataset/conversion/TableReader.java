package io.snbkit.dataset.conversion;

import io.snbkit.files.csv.CsvRow;
import io.snbkit.files.csv.CsvTable;
import io.snbkit.files.csv.ParallelReader;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import java.util.List;
import java.util.function.BiConsumer;

/** Turns the rows of a table's parts into pieces of output, on every core. */
final class TableReader implements AutoCloseable {
  final RowCounter counter;

  private final RowPieces immediate;
  private final ParallelReader<RowPieces> reader;

  TableReader(RowCounter counter) {
    this.counter = counter;
    immediate = new RowPieces(counter, true);
    reader = new ParallelReader<>(immediate, () -> new RowPieces(counter, false));
  }

  void read(List<CsvTable> parts, BiConsumer<CsvRow, RowPieces> mapping) {
    immediate.reset();
    try {
      for (CsvTable part : parts) {
        reader.read(
            part,
            (row, pieces) -> {
              mapping.accept(row, pieces);
              pieces.afterRow();
            });
      }
    } catch (RowPieces.ReceiverFailure e) {
      throw e.reason;
    }
  }

  /**
   * Refuses a row that is known only by an id in it. The table is read again for the file and the
   * line, so that a conversion need not carry them along.
   *
   * @param occurrence 1 for the first row with that id, and 2 for the second
   */
  static InvalidArgumentException refuse(
      List<CsvTable> parts, int column, long id, int occurrence, String problem) {
    InvalidArgumentException refusal = new InvalidArgumentException(problem);
    int[] seen = {0};
    for (CsvTable part : parts) {
      Futures.requireNotInterrupted();
      try {
        part.forEach(
            row -> {
              if (Thread.currentThread().isInterrupted()
                  || (row.longValue(column) == id && ++seen[0] == occurrence)) {
                throw refusal;
              }
            });
      } catch (InvalidArgumentException located) {
        Futures.requireNotInterrupted();
        return located;
      }
    }
    return refusal;
  }

  @Override
  public void close() {
    reader.close();
  }
}
