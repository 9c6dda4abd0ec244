package io.snbkit.validation.internal.known;

import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.validation.internal.answers.Answer;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Recognises an IS6 that finds no forum because a comment above the message has a smaller id than
 * the root post. No read goes up a thread, so this class finds likely roots with IS2 and walks down
 * with IS7.
 */
final class Is6Root {
  private static final int READS_ALLOWED = 500;
  private static final int MESSAGES_ASKED_FOR = 1000;

  private final long messageId;
  private final MessageForum.Row forum;
  private final Answer failed;
  private final Answer guide;
  private final Set<Long> seen = new HashSet<>();
  private int readsLeft = READS_ALLOWED;

  private Is6Root(long messageId, MessageForum.Row forum, Answer found, Answer failed) {
    this.messageId = messageId;
    this.forum = forum;
    this.failed = failed;
    this.guide = found.source() == null ? failed : found;
  }

  static boolean fits(MessageForum read, Answer found, Answer failed) {
    return found.result() instanceof MessageForum.Row forum
        && failed.failedWith(ErrorCode.NOT_FOUND)
        && new Is6Root(read.messageId(), forum, found, failed).confirm();
  }

  private boolean confirm() {
    Optional<Long> author =
        ask(failed, new MessageCreator(messageId)).map(MessageCreator.Row::personId);
    if (author.isEmpty()) {
      return false;
    }
    List<PersonMessages.Row> own = messages(author.get());
    for (PersonMessages.Row message : own) {
      if (message.messageId() == messageId) {
        return explains(message.originalPostId());
      }
    }
    // LDBC's references ignore the limit, so an older message needs others who wrote in its thread.
    Set<Long> nearby = new LinkedHashSet<>(List.of(forum.moderatorId()));
    replies(messageId).forEach(reply -> nearby.add(reply.replyAuthorId()));
    ask(guide, new PersonFriends(author.get()))
        .ifPresent(friends -> friends.forEach(friend -> nearby.add(friend.personId())));
    return anyExplains(own) || nearby.stream().anyMatch(person -> anyExplains(messages(person)));
  }

  private boolean anyExplains(List<PersonMessages.Row> messages) {
    return messages.stream().anyMatch(message -> explains(message.originalPostId()));
  }

  /** The side that failed must know the root's forum, or else it has a different fault. */
  private boolean explains(long root) {
    return seen.add(root)
        && ask(failed, new MessageForum(root)).equals(Optional.of(forum))
        && reachesBelowSmallerId(root, root, false);
  }

  private boolean reachesBelowSmallerId(long root, long parent, boolean passedSmallerId) {
    for (MessageReplies.Row reply : replies(parent)) {
      long id = reply.commentId();
      if (id == messageId) {
        return passedSmallerId;
      }
      if (seen.add(id) && reachesBelowSmallerId(root, id, passedSmallerId || id < root)) {
        return true;
      }
    }
    return false;
  }

  private List<PersonMessages.Row> messages(long person) {
    return ask(guide, new PersonMessages(person, MESSAGES_ASKED_FOR))
        .or(() -> ask(guide, new PersonMessages(person)))
        .orElse(List.of());
  }

  private List<MessageReplies.Row> replies(long message) {
    return ask(guide, new MessageReplies(message)).orElse(List.of());
  }

  private <R> Optional<R> ask(Answer side, Operation<R> read) {
    return readsLeft-- > 0 ? side.ask(read) : Optional.empty();
  }
}
