package io.snbkit.queries.engine;

import java.util.List;

/**
 * What a statement returned.
 *
 * @param rows each row's values, of which any may be null
 * @param count the number of rows or, if the statement returns none, of the rows that it wrote
 * @param existed whether the statement wrote nothing because it found what it was to write
 */
public record StatementResult(List<List<?>> rows, long count, boolean existed) {
  public static StatementResult of(List<List<?>> rows) {
    return new StatementResult(rows, rows.size(), false);
  }

  public static StatementResult written(long count) {
    return new StatementResult(List.of(), count, false);
  }
}
