package io.snbkit.validation;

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
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;

/**
 * Finds out, by reads alone, whether a database already holds updates that are about to be sent.
 */
final class Freshness {
  static final String REMEDY =
      "reload the data set or reset the store, since updates can be applied only once";

  private Freshness() {}

  /** No read is sure to show a forum or a membership, so for those the answer is always no. */
  static boolean holds(Backend backend, Update update) {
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
    return backend.execute(Witness.likesOfAuthor(message, backend)).stream()
        .anyMatch(like -> like.personId() == liker && like.messageId() == message);
  }
}
