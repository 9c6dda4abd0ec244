package io.snbkit.dataset.updates;

import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Update;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The vertex that an update creates, and the vertices that must exist before it. Places, tags and
 * organisations are left out, since no update creates them.
 *
 * @param needs first the person who acts, and then the forum, message or friend that is acted on
 */
public record UpdateDependencies(Optional<VertexKey> creates, List<VertexKey> needs) {
  public static UpdateDependencies of(Update update) {
    if (update instanceof AddForumMembership member) {
      return edge(member.personId(), forum(member.forumId()));
    }
    if (update instanceof AddComment comment) {
      long parent =
          comment.replyToPostId() == AddComment.NO_PARENT
              ? comment.replyToCommentId()
              : comment.replyToPostId();
      return vertex(
          message(comment.commentId()), List.of(person(comment.authorPersonId()), message(parent)));
    }
    if (update instanceof AddPost post) {
      return vertex(
          message(post.postId()), List.of(person(post.authorPersonId()), forum(post.forumId())));
    }
    if (update instanceof AddPostLike like) {
      return edge(like.personId(), message(like.postId()));
    }
    if (update instanceof AddCommentLike like) {
      return edge(like.personId(), message(like.commentId()));
    }
    if (update instanceof AddFriendship pair) {
      return edge(pair.person1Id(), person(pair.person2Id()));
    }
    if (update instanceof AddForum forum) {
      return vertex(forum(forum.forumId()), List.of(person(forum.moderatorId())));
    }
    return vertex(person(((AddPerson) update).personId()), List.of());
  }

  /** Returns the created vertex, if there is one, and then the needed ones. */
  public List<VertexKey> all() {
    return Stream.concat(creates.stream(), needs.stream()).toList();
  }

  /** Returns a value that is equal for two updates if they write the same vertex or edge. */
  public static Object written(Update update) {
    UpdateDependencies ends = of(update);
    return ends.creates.isPresent() ? ends.creates.get() : Set.copyOf(ends.needs);
  }

  /** Returns the id of the person who acts. IU1 has none. */
  long actorId() {
    return needs.get(0).id();
  }

  /** Returns the id of the vertex that is acted on. IU1 and IU4 have none. */
  long targetId() {
    return needs.get(1).id();
  }

  private static UpdateDependencies vertex(VertexKey created, List<VertexKey> needs) {
    return new UpdateDependencies(Optional.of(created), needs);
  }

  private static UpdateDependencies edge(long personId, VertexKey target) {
    return new UpdateDependencies(Optional.empty(), List.of(person(personId), target));
  }

  private static VertexKey person(long id) {
    return new VertexKey(VertexKey.Kind.PERSON, id);
  }

  private static VertexKey forum(long id) {
    return new VertexKey(VertexKey.Kind.FORUM, id);
  }

  private static VertexKey message(long id) {
    return new VertexKey(VertexKey.Kind.MESSAGE, id);
  }
}
