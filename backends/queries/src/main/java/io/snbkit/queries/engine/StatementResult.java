package io.snbkit.queries.engine;

import java.util.List;

/**
 * What a statement returned.
 *
 * @param rows each row's values, of which any may be null
 * @param count the number of rows or, if the statement returns none, of the rows that it wrote
 */
public record StatementResult(List<List<?>> rows, long count) {
  public static StatementResult of(List<List<?>> rows) {
    return new StatementResult(rows, rows.size());
  }

  public static StatementResult written(long count) {
    return new StatementResult(List.of(), count);
  }
}
