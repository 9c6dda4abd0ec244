package io.snbkit.validation.internal.known;

import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.validation.internal.answers.Answer;
import io.snbkit.validation.internal.answers.AnswerPair;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.LongPredicate;
import java.util.regex.Pattern;

/**
 * Recognises LDBC's Cypher IC1 and IS7 on Neo4j 5, where {@code CASE x WHEN null} never matches.
 * IC1 then has an entry of three nulls in place of an empty list, which no backend can pass on as a
 * row, and IS7's flag is always true.
 */
final class CaseWhenNull {
  // LDBC's handler unboxes the entry's year. A JVM drops the message of a frequent exception.
  private static final Pattern IN_LDBC_HANDLER =
      Pattern.compile("NullPointerException(: .*Long\\.intValue\\(\\).*)?$");
  private static final Pattern OF_A_NULL =
      Pattern.compile("\\bnull\\b|\\[0]\\.\\w+ is missing or", Pattern.CASE_INSENSITIVE);
  private static final Pattern SQL_FILE = Pattern.compile("\\.sql\\b", Pattern.CASE_INSENSITIVE);

  private final LongPredicate addedByIu1;

  // A side stays a suspect for a type until one of its answers shows that it can match a null.
  private final Set<OperationType> expectedCleared = EnumSet.noneOf(OperationType.class);
  private final Set<OperationType> actualCleared = EnumSet.noneOf(OperationType.class);

  /** The same reference's IU1 loses lists, so a person that it added may have empty ones. */
  CaseWhenNull(LongPredicate addedByIu1) {
    this.addedByIu1 = addedByIu1;
  }

  void observe(AnswerPair pair) {
    OperationType type = pair.operation().type();
    if (clears(type, pair.expected(), pair.actual())) {
      expectedCleared.add(type);
    }
    if (clears(type, pair.actual(), pair.expected())) {
      actualCleared.add(type);
    }
  }

  private boolean clears(OperationType type, Answer side, Answer other) {
    if (type == OperationType.IS7) {
      return !side.rows(MessageReplies.Row.class).stream()
          .allMatch(MessageReplies.Row::isReplyAuthorKnowsOriginalMessageAuthor);
    }
    return type == OperationType.IC1
        && (side.rows(FriendsByName.Row.class).stream()
                .anyMatch(
                    row -> row.friendUniversities().isEmpty() || row.friendCompanies().isEmpty())
            || (other.answered()
                && !side.answered()
                && failsForANull(side)
                && !hasEmptyList(other, side)));
  }

  /** Tells whether the departure explains a mismatch. Later lines can still rule that out. */
  BooleanSupplier fits(AnswerPair pair) {
    OperationType type = pair.operation().type();
    boolean actualDeparts = departs(pair, true);
    boolean expectedDeparts = departs(pair, false);
    return () ->
        (actualDeparts && !actualCleared.contains(type))
            || (expectedDeparts && !expectedCleared.contains(type));
  }

  private boolean departs(AnswerPair given, boolean actual) {
    AnswerPair pair = given.withReplyTiesSorted();
    Answer standard = actual ? pair.expected() : pair.actual();
    Answer departing = actual ? pair.actual() : pair.expected();
    if (!standard.answered()) {
      return false;
    }
    if (pair.operation() instanceof MessageReplies read) {
      List<MessageReplies.Row> rows = standard.rows(MessageReplies.Row.class);
      List<MessageReplies.Row> allTrue = rows.stream().map(CaseWhenNull::knowing).toList();
      return !allTrue.equals(rows)
          && allTrue.equals(departing.rows())
          && (actual || flagsAreRight(read, standard));
    }
    return pair.operation() instanceof FriendsByName
        && !departing.answered()
        && failsForANull(departing)
        && hasEmptyList(standard, departing);
  }

  private static boolean failsForANull(Answer failed) {
    String error = failed.error();
    boolean namesAList = error.contains("friendUniversities") || error.contains("friendCompanies");
    return IN_LDBC_HANDLER.matcher(error).find()
        || (namesAList && OF_A_NULL.matcher(error).find() && !SQL_FILE.matcher(error).find());
  }

  /** Tells whether a right row has an empty list, of the kind that the error names, if any. */
  private boolean hasEmptyList(Answer standard, Answer failed) {
    boolean universities = !failed.error().contains("friendCompanies");
    boolean companies = !failed.error().contains("friendUniversities");
    return standard.rows(FriendsByName.Row.class).stream()
        .anyMatch(
            row ->
                (universities && row.friendUniversities().isEmpty())
                    || (companies && row.friendCompanies().isEmpty())
                    || addedByIu1.test(row.friendId()));
  }

  /** A backend whose flag is wrongly false must not get a right answer blamed. */
  private static boolean flagsAreRight(MessageReplies read, Answer side) {
    return side.ask(new MessageCreator(read.messageId()))
        .flatMap(author -> side.ask(new PersonFriends(author.personId())))
        .map(friends -> friends.stream().map(PersonFriends.Row::personId).toList())
        .filter(
            friends ->
                side.rows(MessageReplies.Row.class).stream()
                    .allMatch(
                        row ->
                            row.isReplyAuthorKnowsOriginalMessageAuthor()
                                == friends.contains(row.replyAuthorId())))
        .isPresent();
  }

  private static MessageReplies.Row knowing(MessageReplies.Row row) {
    return new MessageReplies.Row(
        row.commentId(),
        row.commentContent(),
        row.commentCreationDate(),
        row.replyAuthorId(),
        row.replyAuthorFirstName(),
        row.replyAuthorLastName(),
        true);
  }
}
