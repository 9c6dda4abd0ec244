package io.snbkit.dataset.internal;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an update adds, in the terms of the graph's files. */
public record UpdateElements(
    @Nullable Vertex vertex, List<Edge> edges, List<String> emails, List<String> languages) {
  /** As in {@link GraphSink#edge}. */
  public record Edge(Relation relation, long source, long target, long value) {
    Edge(Relation relation, long source, long target) {
      this(relation, source, target, 0);
    }
  }

  public static UpdateElements of(Update update) {
    if (update instanceof AddPerson person) {
      return person(person);
    }
    if (update instanceof AddForum forum) {
      return tagged(
          Vertex.of(forum),
          Relation.FORUM_HAS_TAG_TAG,
          forum.tagIds(),
          new Edge(Relation.FORUM_HAS_MODERATOR_PERSON, forum.forumId(), forum.moderatorId()));
    }
    if (update instanceof AddPost post) {
      return tagged(
          Vertex.of(post),
          Relation.POST_HAS_TAG_TAG,
          post.tagIds(),
          new Edge(Relation.POST_HAS_CREATOR_PERSON, post.postId(), post.authorPersonId()),
          new Edge(Relation.FORUM_CONTAINER_OF_POST, post.forumId(), post.postId()),
          new Edge(Relation.POST_IS_LOCATED_IN_PLACE, post.postId(), post.countryId()));
    }
    if (update instanceof AddComment comment) {
      long id = comment.commentId();
      return tagged(
          Vertex.of(comment),
          Relation.COMMENT_HAS_TAG_TAG,
          comment.tagIds(),
          new Edge(Relation.COMMENT_HAS_CREATOR_PERSON, id, comment.authorPersonId()),
          new Edge(Relation.COMMENT_IS_LOCATED_IN_PLACE, id, comment.countryId()),
          comment.replyToCommentId() == AddComment.NO_PARENT
              ? new Edge(Relation.COMMENT_REPLY_OF_POST, id, comment.replyToPostId())
              : new Edge(Relation.COMMENT_REPLY_OF_COMMENT, id, comment.replyToCommentId()));
    }
    return new UpdateElements(null, List.of(datedEdge(update)), List.of(), List.of());
  }

  private static Edge datedEdge(Update update) {
    long date = update.creationDate().toEpochMilli();
    if (update instanceof AddPostLike like) {
      return new Edge(Relation.PERSON_LIKES_POST, like.personId(), like.postId(), date);
    }
    if (update instanceof AddCommentLike like) {
      return new Edge(Relation.PERSON_LIKES_COMMENT, like.personId(), like.commentId(), date);
    }
    if (update instanceof AddForumMembership member) {
      return new Edge(Relation.FORUM_HAS_MEMBER_PERSON, member.forumId(), member.personId(), date);
    }
    AddFriendship pair = (AddFriendship) update;
    return new Edge(Relation.PERSON_KNOWS_PERSON, pair.person1Id(), pair.person2Id(), date);
  }

  private static UpdateElements person(AddPerson person) {
    long id = person.personId();
    List<Edge> edges = new ArrayList<>();
    edges.add(new Edge(Relation.PERSON_IS_LOCATED_IN_PLACE, id, person.cityId()));
    person.tagIds().forEach(tag -> edges.add(new Edge(Relation.PERSON_HAS_INTEREST_TAG, id, tag)));
    for (AddPerson.Affiliation at : new LinkedHashSet<>(person.studyAt())) {
      edges.add(
          new Edge(Relation.PERSON_STUDY_AT_ORGANISATION, id, at.organizationId(), at.year()));
    }
    for (AddPerson.Affiliation at : new LinkedHashSet<>(person.workAt())) {
      edges.add(new Edge(Relation.PERSON_WORK_AT_ORGANISATION, id, at.organizationId(), at.year()));
    }
    return new UpdateElements(Vertex.of(person), edges, person.emails(), person.languages());
  }

  private static UpdateElements tagged(
      Vertex vertex, Relation hasTag, List<Long> tags, Edge... toOne) {
    List<Edge> edges = new ArrayList<>(List.of(toOne));
    tags.forEach(tag -> edges.add(new Edge(hasTag, vertex.id(), tag)));
    return new UpdateElements(vertex, edges, List.of(), List.of());
  }

  public void writeTo(GraphSink sink) {
    if (vertex != null) {
      sink.vertex(vertex);
      for (String address : emails) {
        sink.email(vertex.id(), address);
      }
      for (String language : languages) {
        sink.language(vertex.id(), language);
      }
    }
    edges.forEach(edge -> sink.edge(edge.relation(), edge.source(), edge.target(), edge.value()));
  }
}
