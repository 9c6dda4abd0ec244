package io.snbkit.validation.internal.known;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.validation.KnownDifference;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.answers.Rows;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Recognises IC12's two departures, alone or together. No read lists a post's tags, so this class
 * works out which true counts each row allows, and asks whether both sides allow the same.
 */
final class Ic12Differences {
  private static final Comparator<ExpertSearch.Row> ORDER =
      Comparator.comparing(ExpertSearch.Row::replyCount, Comparator.reverseOrder())
          .thenComparing(ExpertSearch.Row::personId);

  /** Names the side that has a departure. */
  private enum Side {
    NEITHER,
    EXPECTED,
    ACTUAL
  }

  /** Holds the tags and the bounds on the count that a row implies under the specification. */
  private record TrueCount(Set<String> tags, long least, long most) {}

  /** Reads one side's rows as if that side counted pairs, matched the tag's name, or did both. */
  private record Hypothesis(
      ExpertSearch search, List<ExpertSearch.Row> rows, boolean pairs, boolean byName) {
    TrueCount truth(ExpertSearch.Row row) {
      Set<String> tags = new HashSet<>(row.tagNames());
      long count = row.replyCount();
      if (byName && tags.remove(search.tagClassName())) {
        return tags.isEmpty()
            ? new TrueCount(tags, 0, 0)
            : new TrueCount(tags, 1, pairs ? count - 1 : count);
      }
      return new TrueCount(tags, pairs ? (count + tags.size() - 1) / tags.size() : count, count);
    }

    boolean allows(ExpertSearch.Row theirs, TrueCount truth) {
      for (ExpertSearch.Row row : rows) {
        if (row.personId() == theirs.personId()) {
          TrueCount own = truth(row);
          return row.personFirstName().equals(theirs.personFirstName())
              && row.personLastName().equals(theirs.personLastName())
              && own.tags().equals(truth.tags())
              && Math.max(own.least(), truth.least()) <= Math.min(own.most(), truth.most());
        }
      }
      return truth.tags().isEmpty() || mayHaveCut(theirs.personId(), truth);
    }

    private boolean mayHaveCut(long personId, TrueCount truth) {
      if (rows.size() < search.limit()) {
        return false;
      }
      ExpertSearch.Row last = rows.get(rows.size() - 1);
      long least = pairs ? Math.max(truth.least(), truth.tags().size()) : truth.least();
      return least < last.replyCount()
          || (least == last.replyCount() && personId > last.personId());
    }

    boolean fits(Hypothesis other) {
      return !(other.byName && mentionsName())
          && (!byName || mentionsName())
          && rows.stream().allMatch(row -> other.allows(row, truth(row)));
    }

    private boolean mentionsName() {
      return rows.stream().anyMatch(row -> row.tagNames().contains(search.tagClassName()));
    }
  }

  /** A side that has once shown fewer replies than tags does not count pairs. */
  private final Set<Side> countingComments = EnumSet.noneOf(Side.class);

  void observe(AnswerPair pair) {
    observe(Side.EXPECTED, pair.expected().rows(ExpertSearch.Row.class));
    observe(Side.ACTUAL, pair.actual().rows(ExpertSearch.Row.class));
  }

  private void observe(Side side, List<ExpertSearch.Row> rows) {
    if (rows.stream().anyMatch(row -> row.replyCount() < row.tagNames().size())) {
      countingComments.add(side);
    }
  }

  /** Returns the fewest departures that explain the mismatch. */
  List<KnownDifference> explain(ExpertSearch search, AnswerPair pair) {
    List<ExpertSearch.Row> expected = pair.expected().rows(ExpertSearch.Row.class);
    List<ExpertSearch.Row> actual = pair.actual().rows(ExpertSearch.Row.class);
    if (!wellFormed(search, expected) || !wellFormed(search, actual)) {
      return List.of();
    }
    for (Side pairs : Side.values()) {
      for (Side byName : Side.values()) {
        Hypothesis one =
            new Hypothesis(search, expected, pairs == Side.EXPECTED, byName == Side.EXPECTED);
        Hypothesis other =
            new Hypothesis(search, actual, pairs == Side.ACTUAL, byName == Side.ACTUAL);
        if (!countingComments.contains(pairs) && one.fits(other) && other.fits(one)) {
          List<KnownDifference> found = new ArrayList<>();
          if (pairs != Side.NEITHER) {
            found.add(KnownDifference.IC12_PAIRS);
          }
          if (byName != Side.NEITHER) {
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
        && rows.stream().allMatch(row -> row.replyCount() > 0 && !row.tagNames().isEmpty())
        && rows.stream().allMatch(row -> Rows.areDistinct(row.tagNames(), name -> name));
  }
}
