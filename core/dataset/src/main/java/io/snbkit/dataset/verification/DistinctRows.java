package io.snbkit.dataset.verification;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.graph.GraphTable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Counts a table's rows as a loader that merges repeats would store them. A table that does not fit
 * in memory as hashes is read several times, for a share of the hashes each time.
 */
record DistinctRows(GraphFiles files, int hashesInMemory) {
  private static final int USUAL_HASHES = 1 << 23;

  DistinctRows(GraphFiles files) {
    this(files, USUAL_HASHES);
  }

  long count(GraphTable table, long rows) {
    long passes = rows / hashesInMemory + 1;
    return LongStream.range(0, passes).map(pass -> countShare(table, pass, passes)).sum();
  }

  private long countShare(GraphTable table, long pass, long passes) {
    LongStream.Builder share = LongStream.builder();
    boolean undirected = table.equals(GraphTable.of(Relation.PERSON_KNOWS_PERSON));
    // A vertex is known by its id and a dated edge by its ends. In other rows, every value counts.
    int keys = table.columns().get(0).name().equals("id") ? 1 : table.columns().size();
    files.forEachRow(
        table,
        row -> {
          long hash = undirected ? ofEitherDirection(row) : hash(row.subList(0, keys));
          if (Math.floorMod(hash, passes) == pass) {
            share.add(hash);
          }
        });
    long[] hashes = share.build().toArray();
    Arrays.sort(hashes);
    return IntStream.range(0, hashes.length)
        .filter(at -> at == 0 || hashes[at] != hashes[at - 1])
        .count();
  }

  private static long ofEitherDirection(List<Object> row) {
    return TableSample.hash((Long) row.get(0)) + TableSample.hash((Long) row.get(1));
  }

  private static long hash(List<Object> values) {
    long hash = 0;
    for (Object value : values) {
      if (value instanceof Number number) {
        hash = TableSample.hash(hash + number.longValue());
      } else if (value instanceof String text) {
        hash =
            text.chars().asLongStream().reduce(hash, (sum, next) -> TableSample.hash(sum + next));
      }
    }
    return hash;
  }
}
