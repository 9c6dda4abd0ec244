package io.snbkit.validation;

import io.snbkit.sdk.operation.MessageReplies;
import java.util.Comparator;
import java.util.List;

/** Takes the open order out of IS7: that of replies with the same date and the same author. */
final class ReplyOrder {
  private ReplyOrder() {}

  /** Any other operation's exchange stays as it is. */
  static Exchange settled(Exchange exchange) {
    return exchange.operation() instanceof MessageReplies
        ? new Exchange(
            exchange.line(),
            exchange.operation(),
            settled(exchange.expected()),
            settled(exchange.actual()))
        : exchange;
  }

  private static Answer settled(Answer answer) {
    if (!answer.answered()) {
      return answer;
    }
    List<MessageReplies.Row> rows =
        Rows.runs(
                answer.rows(MessageReplies.Row.class),
                row -> List.of(row.commentCreationDate(), row.replyAuthorId()))
            .stream()
            .flatMap(
                tie -> tie.stream().sorted(Comparator.comparing(MessageReplies.Row::commentId)))
            .toList();
    return new Answer(rows, null, answer.source());
  }
}
