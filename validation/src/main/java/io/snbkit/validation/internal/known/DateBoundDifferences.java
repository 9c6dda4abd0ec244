package io.snbkit.validation.internal.known;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Recognises a date that one side includes and the other leaves out, in IC2 and IC5. Moving the
 * date by a millisecond must turn the backend's answer into the expected one.
 */
final class DateBoundDifferences {
  private DateBoundDifferences() {}

  static boolean fitsMaxDate(RecentFriendMessages read, AnswerPair pair) {
    List<RecentFriendMessages.Row> expected = pair.expected().rows(RecentFriendMessages.Row.class);
    List<RecentFriendMessages.Row> actual = pair.actual().rows(RecentFriendMessages.Row.class);
    LongFunction<Operation<?>> moved =
        millis ->
            new RecentFriendMessages(
                read.personId(), read.maxDate().plusMillis(millis), read.limit());
    return (addsRowsAtBound(read, expected, actual) && givesExpected(pair, moved, 1))
        || (addsRowsAtBound(read, actual, expected) && givesExpected(pair, moved, -1));
  }

  static boolean fitsMinDate(NewGroups read, AnswerPair pair) {
    LongFunction<Operation<?>> moved =
        millis -> new NewGroups(read.personId(), read.minDate().plusMillis(millis), read.limit());
    return givesExpected(pair, moved, 1) || givesExpected(pair, moved, -1);
  }

  private static boolean addsRowsAtBound(
      RecentFriendMessages read,
      List<RecentFriendMessages.Row> including,
      List<RecentFriendMessages.Row> excluding) {
    Predicate<RecentFriendMessages.Row> atBound =
        row -> row.messageCreationDate().equals(read.maxDate());
    return excluding.stream().noneMatch(atBound)
        && Stream.concat(including.stream().takeWhile(atBound), excluding.stream())
            .limit(read.limit())
            .toList()
            .equals(including);
  }

  private static boolean givesExpected(
      AnswerPair pair, LongFunction<Operation<?>> moved, long millis) {
    Operation<?> read;
    Operation<?> back;
    try {
      read = moved.apply(millis);
      back = moved.apply(-millis);
    } catch (InvalidArgumentException e) {
      // The date is the first or the last that 64 bits can hold.
      return false;
    }
    // A backend that was wrong only once would give the expected answer for any date nearby.
    return gives(pair.actual(), read, pair.expected())
        && gives(pair.actual(), pair.operation(), pair.actual())
        && (pair.expected().source() == null || gives(pair.expected(), back, pair.actual()));
  }

  private static boolean gives(Answer side, Operation<?> read, Answer wanted) {
    return side.ask(read).filter(rows -> rows.equals(wanted.result())).isPresent();
  }
}
