package io.snbkit.validation;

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
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Finds the known differences that explain a mismatch. It may send further reads, so it must be
 * called before the next update.
 */
final class Diagnosis {
  private final LostLists lostLists = new LostLists();
  private final ExpertCounts expertCounts = new ExpertCounts();

  /** Hears of every line, matching or not. */
  void observe(Exchange exchange) {
    lostLists.observe(exchange);
    if (exchange.operation() instanceof ExpertSearch) {
      expertCounts.observe(exchange);
    }
  }

  /** Get the result when the run has ended, since a later line can rule an explanation out. */
  Supplier<List<KnownDifference>> of(Exchange exchange) {
    boolean answered = exchange.expected().answered() && exchange.actual().answered();
    if (answered && exchange.operation() instanceof ExpertSearch search) {
      return () -> expertCounts.explain(search, exchange);
    }
    if (answered
        && (exchange.operation() instanceof FriendsByName
            || exchange.operation() instanceof JobReferral)) {
      BooleanSupplier fits = lostLists.fits(exchange);
      return () -> fits.getAsBoolean() ? List.of(KnownDifference.IU1_LOST_LISTS) : List.of();
    }
    List<KnownDifference> found =
        (answered ? inRows(exchange) : inFailure(exchange)).stream().toList();
    return () -> found;
  }

  private static Optional<KnownDifference> inRows(Exchange exchange) {
    Operation<?> operation = exchange.operation();
    if (operation instanceof RecentFriendMessages read) {
      return when(DateBounds.fitsMaxDate(read, exchange), KnownDifference.IC2_MAX_DATE);
    }
    if (operation instanceof NewGroups read) {
      return when(DateBounds.fitsMinDate(read, exchange), KnownDifference.IC5_MIN_DATE);
    }
    if (operation instanceof RecentLikers read) {
      return when(LikeTies.fits(read, exchange), KnownDifference.IC7_TIES);
    }
    if (operation instanceof ShortestPath read) {
      return when(PathEnds.fitsUnknownTwice(read, exchange), KnownDifference.IC13_SAME_PERSON);
    }
    if (operation instanceof TrustedPaths read) {
      return when(PathEnds.fitsMissingPath(read, exchange), KnownDifference.IC14_SAME_PERSON);
    }
    if (operation instanceof PersonMessages read) {
      return when(MessageTies.fits(read, exchange), KnownDifference.IS2_TIES);
    }
    return when(
        operation instanceof MessageReplies && ReplyOrder.settled(exchange).difference().isEmpty(),
        KnownDifference.IS7_OPEN_ORDER);
  }

  private static Optional<KnownDifference> inFailure(Exchange exchange) {
    if (exchange.operation() instanceof MessageForum read) {
      return when(
          exchange.eitherWay((found, failed) -> ThreadRoot.fits(read, found, failed)),
          KnownDifference.IS6_ROOT);
    }
    if (PathEnds.fitsTimeout(exchange)) {
      return Optional.of(KnownDifference.NO_PATH_TIMEOUT);
    }
    return when(
        exchange.operation() instanceof ShortestPath read && PathEnds.fitsError(read, exchange),
        KnownDifference.IC13_SAME_PERSON);
  }

  private static Optional<KnownDifference> when(boolean fits, KnownDifference difference) {
    return fits ? Optional.of(difference) : Optional.empty();
  }
}
