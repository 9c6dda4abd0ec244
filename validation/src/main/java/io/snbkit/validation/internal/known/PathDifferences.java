package io.snbkit.validation.internal.known;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Recognises the departures of IC13 and IC14: one person at both ends, and ends without a path. */
public final class PathDifferences {
  // No error code means exhaustion, so the wording of PostgreSQL, JDBC and the connectors must do.
  private static final Pattern EXHAUSTED =
      Pattern.compile(
          "time-?out|timed out|deadline|canceling statement|out of memory|temp_file_limit|no space"
              + " left",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern NEVER_RAN =
      Pattern.compile("connect(ion)? (is not available|timed out)", Pattern.CASE_INSENSITIVE);

  /** A search that visits persons again doubles its work with each hop, even along a chain. */
  private static final int LONG_PATH_HOPS = 20;

  private static final ShortestPath.Row ZERO = new ShortestPath.Row(0);

  private PathDifferences() {}

  public static boolean fitsTimeout(AnswerPair pair) {
    return (pair.operation() instanceof ShortestPath || pair.operation() instanceof TrustedPaths)
        && pair.eitherWay(
            (standard, failed) ->
                standard.answered()
                    && (standard.isEmpty() || isLong(standard))
                    && exhausted(failed));
  }

  private static boolean isLong(Answer answer) {
    return answer.rows().get(0) instanceof TrustedPaths.Row row
        && row.personIdsInPath().size() > LONG_PATH_HOPS;
  }

  private static boolean exhausted(Answer answer) {
    return answer.timedOut() || (says(answer, EXHAUSTED) && !says(answer, NEVER_RAN));
  }

  private static boolean says(Answer answer, Pattern words) {
    for (Throwable cause = answer.failure(); cause != null; cause = cause.getCause()) {
      if (words.matcher(cause.toString()).find()) {
        return true;
      }
    }
    return false;
  }

  static boolean fitsError(ShortestPath read, AnswerPair pair) {
    long person = read.person1Id();
    return person == read.person2Id()
        && pair.eitherWay(
            (standard, failed) ->
                ZERO.equals(standard.result())
                    && !failed.timedOut()
                    && !says(failed, EXHAUSTED)
                    && isRightForTwo(failed, person, pair));
  }

  /** The side must find one hop to a friend or, if the person has no friends, no path. */
  private static boolean isRightForTwo(Answer side, long person, AnswerPair pair) {
    Optional<Long> friend = friend(person, pair);
    return side.ask(new ShortestPath(person, friend.orElse(person + 1)))
        .equals(Optional.of(new ShortestPath.Row(friend.isPresent() ? 1 : -1)));
  }

  static boolean fitsUnknownTwice(ShortestPath read, AnswerPair pair) {
    Backend backend = requireNonNull(pair.actual().source());
    return read.person1Id() == read.person2Id()
        && pair.eitherWay(
            (standard, departing) -> standard.isEmpty() && ZERO.equals(departing.result()))
        && Answer.of(backend, new PersonProfile(read.person1Id())).failedWith(ErrorCode.NOT_FOUND);
  }

  /** A backend that gave no path for one person twice must still find the path to a friend. */
  static boolean fitsMissingPath(TrustedPaths read, AnswerPair pair) {
    long person = read.person1Id();
    return person == read.person2Id()
        && pair.eitherWay(
            (one, none) ->
                one.rows().equals(List.of(new TrustedPaths.Row(List.of(person), 0)))
                    && none.isEmpty()
                    && pair.ask(new PersonProfile(person)).isPresent()
                    && (none.source() == null || findsFriend(none, person, pair)));
  }

  private static boolean findsFriend(Answer side, long person, AnswerPair pair) {
    return friend(person, pair)
        .map(id -> !side.ask(new TrustedPaths(person, id)).orElse(List.of()).isEmpty())
        .orElse(true);
  }

  private static Optional<Long> friend(long person, AnswerPair pair) {
    return pair.ask(new PersonFriends(person)).orElse(List.of()).stream()
        .map(PersonFriends.Row::personId)
        .findFirst();
  }
}
