package io.snbkit.validation.internal.known;

import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.validation.internal.answers.AnswerPair;
import io.snbkit.validation.internal.answers.Rows;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Recognises IS2 answers that differ only in the order or the cut of messages of the same date. */
record Is2Ties(PersonMessages read, AnswerPair pair) {
  private static final Comparator<PersonMessages.Row> NEWEST_FIRST =
      Comparator.comparing(PersonMessages.Row::messageCreationDate, Comparator.reverseOrder());
  private static final Comparator<PersonMessages.Row> SPECIFICATION =
      NEWEST_FIRST.thenComparing(PersonMessages.Row::messageId, Comparator.reverseOrder());
  private static final Comparator<PersonMessages.Row> CYPHER =
      NEWEST_FIRST.thenComparing(PersonMessages.Row::messageId);
  private static final Comparator<PersonMessages.Row> POSTGRES =
      NEWEST_FIRST.thenComparing(PersonMessages.Row::originalPostId, Comparator.reverseOrder());

  boolean fits() {
    List<PersonMessages.Row> expected = pair.expected().rows(PersonMessages.Row.class);
    List<PersonMessages.Row> actual = pair.actual().rows(PersonMessages.Row.class);
    return dates(expected).equals(dates(actual))
        && followsKnownOrder(expected, actual)
        && followsKnownOrder(actual, expected);
  }

  private boolean followsKnownOrder(
      List<PersonMessages.Row> rows, List<PersonMessages.Row> others) {
    List<PersonMessages.Row> cut = others.stream().filter(row -> !rows.contains(row)).toList();
    List<PersonMessages.Row> all = Stream.concat(rows.stream(), cut.stream()).toList();
    Predicate<Comparator<PersonMessages.Row>> takesFirst =
        order -> all.stream().sorted(order).limit(rows.size()).toList().equals(rows);
    return Rows.areDistinct(all, PersonMessages.Row::messageId)
        && (takesFirst.test(SPECIFICATION)
            || takesFirst.test(CYPHER)
            || Rows.areSorted(rows, POSTGRES))
        && cut.stream().allMatch(row -> tiesAtCut(rows, row) && exists(row));
  }

  private boolean tiesAtCut(List<PersonMessages.Row> rows, PersonMessages.Row row) {
    return rows.size() == read.limit()
        && row.messageCreationDate().equals(rows.get(rows.size() - 1).messageCreationDate());
  }

  /** Looks up a row that only one side has, since that row could otherwise hold anything. */
  private boolean exists(PersonMessages.Row row) {
    MessageContent.Row content =
        new MessageContent.Row(row.messageContent(), row.messageCreationDate());
    return pair.ask(new MessageContent(row.messageId())).equals(Optional.of(content))
        && wrote(read.personId(), row.messageId())
        && wrote(row.originalPostAuthorId(), row.originalPostId());
  }

  private boolean wrote(long personId, long messageId) {
    return pair.ask(new MessageCreator(messageId))
        .filter(author -> author.personId() == personId)
        .isPresent();
  }

  private static List<Instant> dates(List<PersonMessages.Row> rows) {
    return rows.stream().map(PersonMessages.Row::messageCreationDate).toList();
  }
}
