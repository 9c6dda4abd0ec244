package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.limits.AnswerMemoryBudget;
import io.snbkit.sdk.operation.MessageReplies;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** IS7 returns the direct replies to a message. */
final class MessageRepliesQuery {
  // The specification stops at the author; the comment's id makes the order repeatable.
  private static final Comparator<MessageReplies.Row> ORDER =
      Comparator.comparing(MessageReplies.Row::commentCreationDate)
          .reversed()
          .thenComparingLong(MessageReplies.Row::replyAuthorId)
          .thenComparingLong(MessageReplies.Row::commentId);

  private MessageRepliesQuery() {}

  static List<MessageReplies.Row> run(Snapshot graph, MessageReplies read) {
    Persons persons = graph.persons();
    Messages messages = graph.messages();
    int message = messages.find(read.messageId(), graph.stamp());
    if (message == Vertices.NONE) {
      return List.of();
    }
    FriendLookup friends = new FriendLookup(graph, messages.creator.get(message));
    List<MessageReplies.Row> rows = new ArrayList<>();
    try (AnswerMemoryBudget budget = new AnswerMemoryBudget()) {
      for (Edges.Cursor edge = graph.replies(message); edge.next(); ) {
        int reply = edge.target();
        int author = messages.creator.get(reply);
        rows.add(
            budget.hold(
                new MessageReplies.Row(
                    messages.id(reply),
                    messages.text(reply),
                    Instant.ofEpochMilli(edge.date()),
                    persons.id(author),
                    persons.firstName.get(author),
                    persons.lastName.get(author),
                    friends.isFriend(author))));
      }
    }
    rows.sort(ORDER);
    return List.copyOf(rows);
  }
}
