package io.snbkit.dataset.updates;

import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an update adds, in the terms of the graph's files: its attributes, and an edge to each of
 * its {@link UpdateDependencies}.
 */
public record UpdateElements(
    @Nullable Vertex vertex, List<Edge> edges, List<String> emails, List<String> languages) {
  /** One edge, with the arguments of {@link GraphSink#edge}. */
  public record Edge(Relation relation, long source, long target, long value) {
    Edge(Relation relation, long source, long target) {
      this(relation, source, target, 0);
    }
  }

  public static UpdateElements of(Update update) {
    if (update instanceof AddPerson person) {
      return person(person);
    }
    UpdateDependencies ends = UpdateDependencies.of(update);
    long person = ends.actorId();
    if (update instanceof AddForum forum) {
      Edge moderator = new Edge(Relation.FORUM_HAS_MODERATOR_PERSON, forum.forumId(), person);
      return tagged(Vertex.of(forum), Relation.FORUM_HAS_TAG_TAG, forum.tagIds(), moderator);
    }
    long target = ends.targetId();
    if (update instanceof AddPost post) {
      return tagged(
          Vertex.of(post),
          Relation.POST_HAS_TAG_TAG,
          post.tagIds(),
          new Edge(Relation.POST_HAS_CREATOR_PERSON, post.postId(), person),
          new Edge(Relation.FORUM_CONTAINER_OF_POST, target, post.postId()),
          new Edge(Relation.POST_IS_LOCATED_IN_PLACE, post.postId(), post.countryId()));
    }
    if (update instanceof AddComment comment) {
      long id = comment.commentId();
      return tagged(
          Vertex.of(comment),
          Relation.COMMENT_HAS_TAG_TAG,
          comment.tagIds(),
          new Edge(Relation.COMMENT_HAS_CREATOR_PERSON, id, person),
          new Edge(Relation.COMMENT_IS_LOCATED_IN_PLACE, id, comment.countryId()),
          target == comment.replyToPostId()
              ? new Edge(Relation.COMMENT_REPLY_OF_POST, id, target)
              : new Edge(Relation.COMMENT_REPLY_OF_COMMENT, id, target));
    }
    long date = update.creationDate().toEpochMilli();
    Edge edge =
        switch (update.type()) {
          case IU2 -> new Edge(Relation.PERSON_LIKES_POST, person, target, date);
          case IU3 -> new Edge(Relation.PERSON_LIKES_COMMENT, person, target, date);
          case IU5 -> new Edge(Relation.FORUM_HAS_MEMBER_PERSON, target, person, date);
          default -> new Edge(Relation.PERSON_KNOWS_PERSON, person, target, date);
        };
    return new UpdateElements(null, List.of(edge), List.of(), List.of());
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
