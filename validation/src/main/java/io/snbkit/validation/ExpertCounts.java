package io.snbkit.validation;

import io.snbkit.sdk.operation.ExpertSearch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Recognises IC12's two departures, alone or together. No read lists a post's tags, so it works out
 * which true counts each row allows, and asks whether both sides allow the same.
 */
final class ExpertCounts {
  private static final Comparator<ExpertSearch.Row> ORDER =
      Comparator.comparing(ExpertSearch.Row::replyCount, Comparator.reverseOrder())
          .thenComparing(ExpertSearch.Row::personId);

  /** The side that has a departure. */
  private enum Holder {
    NEITHER,
    EXPECTED,
    ACTUAL
  }

  /** What a row says of its person under the specification: the tags, and bounds on the count. */
  private record Truth(Set<String> tags, long least, long most) {}

  /** One side's rows, on the assumption that it counts pairs, matches the tag's name, or both. */
  private record Reading(
      ExpertSearch search, List<ExpertSearch.Row> rows, boolean pairs, boolean byName) {
    Truth truth(ExpertSearch.Row row) {
      Set<String> tags = new HashSet<>(row.tagNames());
      long count = row.replyCount();
      if (byName && tags.remove(search.tagClassName())) {
        return tags.isEmpty()
            ? new Truth(tags, 0, 0)
            : new Truth(tags, 1, pairs ? count - 1 : count);
      }
      return new Truth(tags, pairs ? (count + tags.size() - 1) / tags.size() : count, count);
    }

    boolean allows(ExpertSearch.Row theirs, Truth truth) {
      for (ExpertSearch.Row row : rows) {
        if (row.personId() == theirs.personId()) {
          Truth own = truth(row);
          return row.personFirstName().equals(theirs.personFirstName())
              && row.personLastName().equals(theirs.personLastName())
              && own.tags().equals(truth.tags())
              && Math.max(own.least(), truth.least()) <= Math.min(own.most(), truth.most());
        }
      }
      return truth.tags().isEmpty() || mayHaveCut(theirs.personId(), truth);
    }

    private boolean mayHaveCut(long personId, Truth truth) {
      if (rows.size() < search.limit()) {
        return false;
      }
      ExpertSearch.Row last = rows.get(rows.size() - 1);
      long least = pairs ? Math.max(truth.least(), truth.tags().size()) : truth.least();
      return least < last.replyCount()
          || (least == last.replyCount() && personId > last.personId());
    }

    boolean fits(Reading other) {
      return !(other.byName && mentionsName())
          && (!byName || mentionsName())
          && rows.stream().allMatch(row -> other.allows(row, truth(row)));
    }

    private boolean mentionsName() {
      return rows.stream().anyMatch(row -> row.tagNames().contains(search.tagClassName()));
    }
  }

  /** A side that has once shown fewer replies than tags does not count pairs. */
  private final Set<Holder> countingComments = EnumSet.noneOf(Holder.class);

  void observe(Exchange exchange) {
    Map.of(Holder.EXPECTED, exchange.expected(), Holder.ACTUAL, exchange.actual())
        .forEach(
            (side, answer) -> {
              if (answer.rows(ExpertSearch.Row.class).stream()
                  .anyMatch(row -> row.replyCount() < row.tagNames().size())) {
                countingComments.add(side);
              }
            });
  }

  /** The fewest departures that explain the mismatch. */
  List<KnownDifference> explain(ExpertSearch search, Exchange exchange) {
    List<ExpertSearch.Row> expected = exchange.expected().rows(ExpertSearch.Row.class);
    List<ExpertSearch.Row> actual = exchange.actual().rows(ExpertSearch.Row.class);
    if (!wellFormed(search, expected) || !wellFormed(search, actual)) {
      return List.of();
    }
    for (Holder pairs : Holder.values()) {
      for (Holder byName : Holder.values()) {
        Reading one =
            new Reading(search, expected, pairs == Holder.EXPECTED, byName == Holder.EXPECTED);
        Reading other =
            new Reading(search, actual, pairs == Holder.ACTUAL, byName == Holder.ACTUAL);
        if (!countingComments.contains(pairs) && one.fits(other) && other.fits(one)) {
          List<KnownDifference> found = new ArrayList<>();
          if (pairs != Holder.NEITHER) {
            found.add(KnownDifference.IC12_PAIRS);
          }
          if (byName != Holder.NEITHER) {
            found.add(KnownDifference.IC12_TAG_NAME);
          }
          return found;
        }
      }
    }
    return List.of();
  }

  private static boolean wellFormed(ExpertSearch search, List<ExpertSearch.Row> rows) {
    return rows.size() <= search.limit()
        && Rows.areSorted(rows, ORDER)
        && Rows.areDistinct(rows, ExpertSearch.Row::personId)
        && rows.stream()
            .allMatch(
                row ->
                    row.replyCount() > 0
                        && !row.tagNames().isEmpty()
                        && Rows.areDistinct(row.tagNames(), name -> name));
  }
}
