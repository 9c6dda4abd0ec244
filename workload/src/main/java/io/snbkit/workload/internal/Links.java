package io.snbkit.workload.internal;

import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.Update;
import java.util.Optional;

/**
 * What an update creates, and what it refers to that another update can have created. Each is a
 * key: an id with its kind, or {@link #NONE}.
 */
public record Links(long creates, long person, long other) {
  public static final long NONE = 0;
  private static final int KIND_BITS = 2;
  private static final int PERSON = 1;
  private static final int FORUM = 2;
  private static final int MESSAGE = 3;

  public static Links of(Update update) {
    if (update instanceof AddForumMembership member) {
      return new Links(NONE, key(PERSON, member.personId()), key(FORUM, member.forumId()));
    }
    if (update instanceof AddComment comment) {
      long parent =
          comment.replyToPostId() == AddComment.NO_PARENT
              ? comment.replyToCommentId()
              : comment.replyToPostId();
      return new Links(
          key(MESSAGE, comment.commentId()),
          key(PERSON, comment.authorPersonId()),
          key(MESSAGE, parent));
    }
    if (update instanceof AddPost post) {
      return new Links(
          key(MESSAGE, post.postId()),
          key(PERSON, post.authorPersonId()),
          key(FORUM, post.forumId()));
    }
    if (update instanceof AddPostLike like) {
      return new Links(NONE, key(PERSON, like.personId()), key(MESSAGE, like.postId()));
    }
    if (update instanceof AddCommentLike like) {
      return new Links(NONE, key(PERSON, like.personId()), key(MESSAGE, like.commentId()));
    }
    if (update instanceof AddFriendship pair) {
      return new Links(NONE, key(PERSON, pair.person1Id()), key(PERSON, pair.person2Id()));
    }
    if (update instanceof AddForum forum) {
      return new Links(key(FORUM, forum.forumId()), key(PERSON, forum.moderatorId()), NONE);
    }
    return new Links(key(PERSON, ((AddPerson) update).personId()), NONE, NONE);
  }

  private static long key(int kind, long id) {
    return (id << KIND_BITS) | kind;
  }

  /** The short read that finds the person or the message of a key. None finds a forum. */
  public static Optional<Operation<?>> lookup(long key) {
    return switch ((int) (key & MESSAGE)) {
      case PERSON -> Optional.of(new PersonProfile(key >> KIND_BITS));
      case MESSAGE -> Optional.of(new MessageContent(key >> KIND_BITS));
      default -> Optional.empty();
    };
  }

  public static String describe(long key) {
    String kind =
        switch ((int) (key & MESSAGE)) {
          case PERSON -> "person ";
          case FORUM -> "forum ";
          default -> "message ";
        };
    return kind + (key >> KIND_BITS);
  }
}
