package io.snbkit.dataset.parameters;

import io.snbkit.dataset.layout.ParameterFiles;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import java.util.List;

/**
 * The rows of one parameter file. There is at least one, and no two are equal.
 *
 * @param answered whether every row has an answer before the updates; otherwise none has
 */
public record ChosenRows(OperationType type, List<Row> rows, boolean answered) {
  /** A read, and the sum of its factors, which estimates the vertices and edges that it touches. */
  public record Row(Operation<?> read, long personId, long work) {}

  public long persons() {
    return rows.stream().mapToLong(Row::personId).distinct().count();
  }

  public double meanWork() {
    return rows.stream().mapToLong(Row::work).average().orElseThrow();
  }

  /** Returns the standard deviation of the work, as a share of its mean. */
  public double spread() {
    double mean = meanWork();
    double squares = rows.stream().mapToDouble(row -> Math.pow(row.work - mean, 2)).sum();
    return mean == 0 ? 0 : Math.sqrt(squares / rows.size()) / mean;
  }

  /** Writes the file as Datagen does. */
  public void write(Path folder) {
    ParameterFiles.write(folder, rows.stream().map(Row::read).toList());
  }
}
