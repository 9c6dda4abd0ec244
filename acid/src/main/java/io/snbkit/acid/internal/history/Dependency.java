package io.snbkit.acid.internal.history;

import io.snbkit.sdk.internal.Names;
import java.util.List;

/**
 * Why one transaction must come before another in any serial order. Both are positions in the
 * history.
 *
 * @param element the one that the writer appended; of two writers, the later one
 */
record Dependency(int from, int to, Kind kind, long list, long element) {
  /** Where several hold between two transactions, the first of these counts. */
  enum Kind {
    WW,
    WR,
    /** An anti-dependency. */
    RW
  }

  String explain(List<Attempt> history) {
    String earlier = history.get(from).name();
    String later = history.get(to).name();
    String reason =
        switch (kind) {
          case WW ->
              "%s appended %s to list %s right after %s's element"
                  .formatted(later, element, list, earlier);
          case WR -> "%s read %s's element %s in list %s".formatted(later, earlier, element, list);
          case RW ->
              "%s read list %s without %s's element %s".formatted(earlier, list, later, element);
        };
    return "%s -%s-> %s: %s".formatted(earlier, Names.id(kind), later, reason);
  }
}
