package io.snbkit.workload.runner;

import io.snbkit.driver.formats.mix.ShortReadChains;
import io.snbkit.sdk.operation.ExpertSearch;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.TrustedPaths;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes short reads about the persons and messages that earlier reads have returned. */
final class ShortReads {
  private final RecentIds persons = new RecentIds();
  private final RecentIds messages = new RecentIds();

  /**
   * Takes the ids from a result, and returns the next read. Each id is used once, so the result is
   * null if no id is left.
   */
  synchronized @Nullable Operation<?> after(Object result, @Nullable OperationType next) {
    // A failing test for an interface is slow, so the class is tested first.
    if (result instanceof Record) {
      remember(result);
    } else {
      List<?> rows = (List<?>) result;
      for (int i = 0; i < rows.size(); i++) {
        remember(rows.get(i));
      }
    }
    RecentIds ids = next != null && ShortReadChains.isAboutPerson(next) ? persons : messages;
    if (next == null || ids.isEmpty()) {
      return null;
    }
    return ShortReadChains.read(next, ids.take());
  }

  private void remember(Object row) {
    if (row instanceof PersonFriends.Row friend) {
      persons.add(friend.personId());
    } else if (row instanceof PersonMessages.Row message) {
      remember(message.originalPostAuthorId(), message.messageId());
      messages.add(message.originalPostId());
    } else if (row instanceof MessageCreator.Row author) {
      persons.add(author.personId());
    } else if (row instanceof MessageForum.Row forum) {
      persons.add(forum.moderatorId());
    } else if (row instanceof MessageReplies.Row reply) {
      remember(reply.replyAuthorId(), reply.commentId());
    } else if (row instanceof FriendsByName.Row friend) {
      persons.add(friend.friendId());
    } else if (row instanceof RecentFriendMessages.Row message) {
      remember(message.personId(), message.messageId());
    } else if (row instanceof FriendsInCountries.Row friend) {
      persons.add(friend.personId());
    } else if (row instanceof RecentLikers.Row like) {
      remember(like.personId(), like.messageId());
    } else if (row instanceof RecentReplies.Row reply) {
      remember(reply.personId(), reply.commentId());
    } else if (row instanceof RecentNetworkMessages.Row message) {
      remember(message.personId(), message.messageId());
    } else if (row instanceof FriendRecommendation.Row stranger) {
      persons.add(stranger.personId());
    } else if (row instanceof JobReferral.Row worker) {
      persons.add(worker.personId());
    } else if (row instanceof ExpertSearch.Row expert) {
      persons.add(expert.personId());
    } else if (row instanceof TrustedPaths.Row path) {
      path.personIdsInPath().forEach(persons::add);
    }
  }

  private void remember(long person, long message) {
    persons.add(person);
    messages.add(message);
  }

  /** A queue that drops its oldest id when it is full. */
  private static final class RecentIds {
    private static final int CAPACITY = 1024;

    private final long[] ids = new long[CAPACITY];
    private long added;
    private long taken;

    void add(long id) {
      ids[(int) (added++ & (CAPACITY - 1))] = id;
      taken = Math.max(taken, added - CAPACITY);
    }

    boolean isEmpty() {
      return taken == added;
    }

    long take() {
      return ids[(int) (taken++ & (CAPACITY - 1))];
    }
  }
}
