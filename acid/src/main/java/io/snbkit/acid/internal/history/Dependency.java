package io.snbkit.acid.internal.history;

import io.snbkit.sdk.text.EnumNames;
import java.util.List;

/**
 * Says why one transaction must come before another in any serial order. {@code from} and {@code
 * to} are positions in the history.
 *
 * @param element the element that the writer appended, or the later of two writers
 */
record Dependency(int from, int to, Kind kind, long list, long element) {
  /** Where two transactions have several dependencies, the kind listed first counts. */
  enum Kind {
    WW,
    WR,
    /** A read that misses a write is called an anti-dependency. */
    RW
  }

  String explain(List<RecordedTransaction> history) {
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
    return "%s -%s-> %s: %s".formatted(earlier, EnumNames.id(kind), later, reason);
  }
}
