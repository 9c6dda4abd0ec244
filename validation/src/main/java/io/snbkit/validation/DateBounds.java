package io.snbkit.validation;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.RecentFriendMessages;
import java.util.List;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Recognises a date that one side includes and the other leaves out, in IC2 and IC5. Moving the
 * date by a millisecond must turn the backend's answer into the expected one.
 */
final class DateBounds {
  private DateBounds() {}

  static boolean fitsMaxDate(RecentFriendMessages read, Exchange exchange) {
    List<RecentFriendMessages.Row> expected =
        exchange.expected().rows(RecentFriendMessages.Row.class);
    List<RecentFriendMessages.Row> actual = exchange.actual().rows(RecentFriendMessages.Row.class);
    LongFunction<Operation<?>> moved =
        millis ->
            new RecentFriendMessages(
                read.personId(), read.maxDate().plusMillis(millis), read.limit());
    return (addsRowsAtBound(read, expected, actual) && givesExpected(exchange, moved, 1))
        || (addsRowsAtBound(read, actual, expected) && givesExpected(exchange, moved, -1));
  }

  static boolean fitsMinDate(NewGroups read, Exchange exchange) {
    LongFunction<Operation<?>> moved =
        millis -> new NewGroups(read.personId(), read.minDate().plusMillis(millis), read.limit());
    return givesExpected(exchange, moved, 1) || givesExpected(exchange, moved, -1);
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
      Exchange exchange, LongFunction<Operation<?>> moved, long millis) {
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
    return gives(exchange.actual(), read, exchange.expected())
        && gives(exchange.actual(), exchange.operation(), exchange.actual())
        && (exchange.expected().source() == null
            || gives(exchange.expected(), back, exchange.actual()));
  }

  private static boolean gives(Answer side, Operation<?> read, Answer wanted) {
    return side.ask(read).filter(rows -> rows.equals(wanted.result())).isPresent();
  }
}
