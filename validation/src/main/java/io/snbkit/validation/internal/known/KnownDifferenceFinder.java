package io.snbkit.validation.internal.known;

import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.validation.KnownDifference;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Finds the known differences that explain a mismatch. It may send further reads, so it must be
 * called before the next update.
 */
public final class KnownDifferenceFinder {
  /**
   * Holds the names of one mismatch.
   *
   * @param atOnce those that no later line can rule out
   * @param atTheEnd all of them, to be called when the run has ended
   */
  public record Names(List<KnownDifference> atOnce, Supplier<List<KnownDifference>> atTheEnd) {}

  private final Iu1LostLists lostLists = new Iu1LostLists();
  private final Ic12Differences expertCounts = new Ic12Differences();
  private final CaseWhenNull nullCases = new CaseWhenNull(lostLists::wasAdded);
  private final DatesCutToDay cutDates = new DatesCutToDay();

  /** Takes note of a line. It must be called for every line, whether the answers match or not. */
  public void observe(AnswerPair pair) {
    lostLists.observe(pair);
    nullCases.observe(pair);
    cutDates.observe(pair);
    if (pair.operation() instanceof ExpertSearch) {
      expertCounts.observe(pair);
    }
  }

  public Names of(AnswerPair pair) {
    boolean answered = pair.expected().answered() && pair.actual().answered();
    List<KnownDifference> found = (answered ? inRows(pair) : inFailure(pair)).stream().toList();
    return new Names(found, found.isEmpty() ? byTheWholeRun(pair, answered) : () -> found);
  }

  private Supplier<List<KnownDifference>> byTheWholeRun(AnswerPair pair, boolean answered) {
    if (answered && pair.operation() instanceof ExpertSearch search) {
      return () -> expertCounts.explain(search, pair);
    }
    Map<KnownDifference, BooleanSupplier> fits = new EnumMap<>(KnownDifference.class);
    fits.put(KnownDifference.CASE_WHEN_NULL, nullCases.fits(pair));
    if (answered) {
      fits.put(KnownDifference.DATES_CUT_TO_DAY, cutDates.fits(pair));
    }
    if (answered
        && (pair.operation() instanceof FriendsByName || pair.operation() instanceof JobReferral)) {
      fits.put(KnownDifference.IU1_LOST_LISTS, lostLists.fits(pair));
    }
    return () ->
        fits.entrySet().stream()
            .filter(candidate -> candidate.getValue().getAsBoolean())
            .map(Map.Entry::getKey)
            .toList();
  }

  private static Optional<KnownDifference> inRows(AnswerPair pair) {
    Operation<?> operation = pair.operation();
    if (operation instanceof RecentFriendMessages read) {
      return when(DateBoundDifferences.fitsMaxDate(read, pair), KnownDifference.IC2_MAX_DATE);
    }
    if (operation instanceof NewGroups read) {
      return when(DateBoundDifferences.fitsMinDate(read, pair), KnownDifference.IC5_MIN_DATE);
    }
    if (operation instanceof RecentLikers read) {
      return when(Ic7Ties.fits(read, pair), KnownDifference.IC7_TIES);
    }
    if (operation instanceof ShortestPath read) {
      return when(PathDifferences.fitsUnknownTwice(read, pair), KnownDifference.IC13_SAME_PERSON);
    }
    if (operation instanceof TrustedPaths read) {
      return when(PathDifferences.fitsMissingPath(read, pair), KnownDifference.IC14_SAME_PERSON);
    }
    if (operation instanceof PersonMessages read) {
      return when(new Is2Ties(read, pair).fits(), KnownDifference.IS2_TIES);
    }
    return when(
        operation instanceof MessageReplies && pair.withReplyTiesSorted().difference().isEmpty(),
        KnownDifference.IS7_OPEN_ORDER);
  }

  private static Optional<KnownDifference> inFailure(AnswerPair pair) {
    if (pair.operation() instanceof MessageForum read) {
      return when(
          pair.eitherWay((found, failed) -> Is6Root.fits(read, found, failed)),
          KnownDifference.IS6_ROOT);
    }
    if (PathDifferences.fitsTimeout(pair)) {
      return Optional.of(KnownDifference.NO_PATH_TIMEOUT);
    }
    return when(
        pair.operation() instanceof ShortestPath read && PathDifferences.fitsError(read, pair),
        KnownDifference.IC13_SAME_PERSON);
  }

  private static Optional<KnownDifference> when(boolean fits, KnownDifference difference) {
    return fits ? Optional.of(difference) : Optional.empty();
  }
}
