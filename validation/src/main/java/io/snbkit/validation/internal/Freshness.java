package io.snbkit.validation.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds out, by reads alone, whether a database already holds updates that are about to be sent.
 */
public final class Freshness {
  public static final String REMEDY =
      "reload the data set or reset the store, since updates can be applied only once";

  private Freshness() {}

  /** No read is sure to show a forum or a membership, so for those the answer is always no. */
  public static boolean holds(Backend backend, Update update) {
    Instant date = update.creationDate();
    try {
      if (update instanceof AddPerson person) {
        return backend.execute(new PersonProfile(person.personId())).creationDate().equals(date);
      }
      if (update instanceof AddPost post) {
        return holdsMessage(backend, post.postId(), date);
      }
      if (update instanceof AddComment comment) {
        return holdsMessage(backend, comment.commentId(), date);
      }
      if (update instanceof AddPostLike like) {
        return holdsLike(backend, like.personId(), like.postId());
      }
      if (update instanceof AddCommentLike like) {
        return holdsLike(backend, like.personId(), like.commentId());
      }
      return update instanceof AddFriendship pair
          && backend.execute(new PersonFriends(pair.person1Id())).stream()
              .anyMatch(
                  friend ->
                      friend.personId() == pair.person2Id()
                          && friend.friendshipCreationDate().equals(date));
    } catch (NotFoundException
        | NotImplementedException
        | InvalidArgumentException
        | ConflictException
        | InternalException e) {
      // It is absent, or this backend cannot say. A faulty read shows on a line of its own.
      return false;
    }
  }

  private static boolean holdsMessage(Backend backend, long id, Instant date) {
    return backend.execute(new MessageContent(id)).messageCreationDate().equals(date);
  }

  private static boolean holdsLike(Backend backend, long liker, long message) {
    return backend.execute(likesOfAuthor(message, backend)).stream()
        .anyMatch(like -> like.personId() == liker && like.messageId() == message);
  }

  /** The one read that can show a like of this message. */
  public static RecentLikers likesOfAuthor(long messageId, Backend backend) {
    return new RecentLikers(backend.execute(new MessageCreator(messageId)).personId());
  }

  /** The updates among the first lines of a validation file. */
  public static List<Update> firstUpdates(Path file, int lines) {
    List<Update> updates = new ArrayList<>();
    ValidationFormat.read(
        file,
        line -> {
          if (line.operation() instanceof Update update) {
            updates.add(update);
          }
          return line.number() < lines;
        });
    return updates;
  }
}
