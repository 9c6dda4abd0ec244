package io.snbkit.validation.internal.answers;

import io.snbkit.sdk.operation.RecentLikers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Checks the order of an answer's rows, and groups them. */
public final class Rows {
  /** IC7 puts the latest like first. */
  public static final Comparator<RecentLikers.Row> LIKES_ORDER =
      Comparator.comparing(RecentLikers.Row::likeCreationDate, Comparator.reverseOrder())
          .thenComparing(RecentLikers.Row::personId);

  private Rows() {}

  public static <T> boolean areSorted(List<T> rows, Comparator<T> order) {
    return IntStream.range(1, rows.size())
        .allMatch(i -> order.compare(rows.get(i - 1), rows.get(i)) <= 0);
  }

  public static <T> boolean areDistinct(List<T> rows, Function<T, ?> key) {
    return rows.stream().map(key).distinct().count() == rows.size();
  }

  /** Splits the rows wherever the key changes. */
  public static <T> List<List<T>> runs(List<T> rows, Function<T, ?> key) {
    List<List<T>> runs = new ArrayList<>();
    int start = 0;
    for (int end = 1; end <= rows.size(); end++) {
      if (end == rows.size() || !key.apply(rows.get(end)).equals(key.apply(rows.get(start)))) {
        runs.add(rows.subList(start, end));
        start = end;
      }
    }
    return runs;
  }
}
