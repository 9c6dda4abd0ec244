package io.snbkit.validation.internal.known;

import static java.time.temporal.ChronoUnit.DAYS;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.validation.comparison.AnswerComparison;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** Recognises a side that drops the time of day from a read's date, or from the dates in rows. */
final class DatesCutToDay {
  private final Set<OperationType> matchedWithRows = EnumSet.noneOf(OperationType.class);
  private final Set<OperationType> wrongOtherwise = EnumSet.noneOf(OperationType.class);

  void observe(AnswerPair pair) {
    OperationType type = pair.operation().type();
    if (!matchedWithRows.contains(type)
        && !pair.actual().isEmpty()
        && pair.difference().isEmpty()) {
      matchedWithRows.add(type);
    }
  }

  /** Tells whether cut dates explain two answers that differ. Later lines can rule that out. */
  BooleanSupplier fits(AnswerPair pair) {
    Operation<?> read = pair.operation();
    OperationType type = read.type();
    if (pair.eitherWay((exact, cut) -> showsCutDates(type, exact, cut))) {
      return () -> true;
    }
    Optional<Instant> date = dateOf(read).filter(given -> !given.equals(day(given)));
    if (date.isEmpty() || !pair.eitherWay((exact, cut) -> tookTheDay(read, exact, cut))) {
      wrongOtherwise.add(type);
      return () -> false;
    }
    if (pair.expected().source() != null) {
      return () -> true;
    }
    // A file cannot say what is right for midnight, so the type's other lines must speak for it.
    boolean sharesRows = pair.expected().rows().stream().anyMatch(pair.actual().rows()::contains);
    boolean verified = sharesRows && dateOf(pair.actual().rows().get(0)).isPresent();
    return () -> !wrongOtherwise.contains(type) && (verified || matchedWithRows.contains(type));
  }

  private static boolean showsCutDates(OperationType type, Answer exact, Answer cut) {
    List<?> rows = exact.rows().stream().map(row -> withDates(row, DatesCutToDay::day)).toList();
    return AnswerComparison.of(type, rows, cut.rows()).isEmpty();
  }

  private static boolean tookTheDay(Operation<?> read, Answer exact, Answer cut) {
    try {
      return (exact.source() == null
              ? lacksOnlyThatDay(read, exact, cut)
              : gives(exact, read, DatesCutToDay::day, cut))
          && (cut.source() == null || (isTheSameAllDay(read, cut) && changesAtMidnight(read, cut)));
    } catch (InvalidArgumentException e) {
      // The day reaches past the dates that 64 bits can hold.
      return false;
    }
  }

  private static boolean isTheSameAllDay(Operation<?> read, Answer cut) {
    return gives(cut, read, DatesCutToDay::day, cut)
        && gives(cut, read, date -> day(date).plus(1, DAYS).minusMillis(1), cut);
  }

  /** A backend that merely lacks what was written on that day gives the same on the next. */
  private static boolean changesAtMidnight(Operation<?> read, Answer cut) {
    return ask(cut, read, date -> day(date).plus(1, DAYS))
        .filter(rows -> !rows.equals(cut.result()))
        .isPresent();
  }

  /** IC2's and IC9's rows have dates, so they show which of them a cut must remove. */
  private static boolean lacksOnlyThatDay(Operation<?> read, Answer exact, Answer cut) {
    if (read.type() != OperationType.IC2 && read.type() != OperationType.IC9) {
      return true;
    }
    Instant midnight = day(dateOf(read).orElseThrow());
    List<?> left = cut.rows().stream().dropWhile(row -> isAt(row, midnight)).toList();
    List<?> kept =
        exact.rows().stream().filter(row -> dateOf(row).orElseThrow().isBefore(midnight)).toList();
    OperationSchema schema = OperationSchema.of(read.type());
    Object limit = schema.parameter(OperationSchema.LIMIT).orElseThrow().get(read);
    int shared = Math.min(kept.size(), left.size());
    return left.stream().allMatch(row -> dateOf(row).orElseThrow().isBefore(midnight))
        && left.subList(0, shared).equals(kept.subList(0, shared))
        && (left.size() >= kept.size() || limit.equals(cut.rows().size()))
        && (left.size() <= kept.size() || limit.equals(exact.rows().size()));
  }

  private static boolean isAt(Object row, Instant date) {
    return dateOf(row).orElseThrow().equals(date);
  }

  private static boolean gives(
      Answer side, Operation<?> read, UnaryOperator<Instant> move, Answer wanted) {
    return ask(side, read, move).filter(rows -> rows.equals(wanted.result())).isPresent();
  }

  private static Optional<?> ask(Answer side, Operation<?> read, UnaryOperator<Instant> move) {
    return side.ask((Operation<?>) withDates(read, move));
  }

  private static Optional<Instant> dateOf(Object readOrRow) {
    return RecordSchema.of(readOrRow.getClass()).fields().stream()
        .map(field -> field.get(readOrRow))
        .filter(Instant.class::isInstance)
        .map(Instant.class::cast)
        .findFirst();
  }

  private static Object withDates(Object readOrRow, UnaryOperator<Instant> move) {
    RecordSchema schema = RecordSchema.of(readOrRow.getClass());
    return schema.create(
        schema.fields().stream()
            .map(field -> field.get(readOrRow))
            .map(value -> value instanceof Instant date ? move.apply(date) : value)
            .toArray());
  }

  private static Instant day(Instant date) {
    return date.truncatedTo(DAYS);
  }
}
