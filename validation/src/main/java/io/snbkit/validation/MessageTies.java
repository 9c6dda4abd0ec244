package io.snbkit.validation;

import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.PersonMessages;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Recognises IS2 answers that differ only in the order or the cut of messages of the same date. */
final class MessageTies {
  private static final Comparator<PersonMessages.Row> NEWEST_FIRST =
      Comparator.comparing(PersonMessages.Row::messageCreationDate, Comparator.reverseOrder());
  private static final Comparator<PersonMessages.Row> SPECIFICATION =
      NEWEST_FIRST.thenComparing(PersonMessages.Row::messageId, Comparator.reverseOrder());
  private static final Comparator<PersonMessages.Row> CYPHER =
      NEWEST_FIRST.thenComparing(PersonMessages.Row::messageId);
  private static final Comparator<PersonMessages.Row> POSTGRES =
      NEWEST_FIRST.thenComparing(PersonMessages.Row::originalPostId, Comparator.reverseOrder());

  private MessageTies() {}

  static boolean fits(PersonMessages read, Exchange exchange) {
    List<PersonMessages.Row> expected = exchange.expected().rows(PersonMessages.Row.class);
    List<PersonMessages.Row> actual = exchange.actual().rows(PersonMessages.Row.class);
    return dates(expected).equals(dates(actual))
        && followsKnownOrder(read, expected, actual, exchange)
        && followsKnownOrder(read, actual, expected, exchange);
  }

  private static boolean followsKnownOrder(
      PersonMessages read,
      List<PersonMessages.Row> rows,
      List<PersonMessages.Row> others,
      Exchange exchange) {
    List<PersonMessages.Row> cut = others.stream().filter(row -> !rows.contains(row)).toList();
    List<PersonMessages.Row> all = Stream.concat(rows.stream(), cut.stream()).toList();
    Predicate<Comparator<PersonMessages.Row>> takesFirst =
        order -> all.stream().sorted(order).limit(rows.size()).toList().equals(rows);
    return Rows.areDistinct(all, PersonMessages.Row::messageId)
        && (takesFirst.test(SPECIFICATION)
            || takesFirst.test(CYPHER)
            || Rows.areSorted(rows, POSTGRES))
        && cut.stream().allMatch(row -> tiesAtCut(read, rows, row) && exists(read, row, exchange));
  }

  private static boolean tiesAtCut(
      PersonMessages read, List<PersonMessages.Row> rows, PersonMessages.Row row) {
    return rows.size() == read.limit()
        && row.messageCreationDate().equals(rows.get(rows.size() - 1).messageCreationDate());
  }

  /** A row that only one side has could otherwise hold anything. */
  private static boolean exists(PersonMessages read, PersonMessages.Row row, Exchange exchange) {
    return exchange
            .ask(new MessageContent(row.messageId()))
            .equals(
                Optional.of(
                    new MessageContent.Row(row.messageContent(), row.messageCreationDate())))
        && wrote(read.personId(), row.messageId(), exchange)
        && wrote(row.originalPostAuthorId(), row.originalPostId(), exchange);
  }

  private static boolean wrote(long personId, long messageId, Exchange exchange) {
    return exchange
        .ask(new MessageCreator(messageId))
        .filter(author -> author.personId() == personId)
        .isPresent();
  }

  private static List<Instant> dates(List<PersonMessages.Row> rows) {
    return rows.stream().map(PersonMessages.Row::messageCreationDate).toList();
  }
}
