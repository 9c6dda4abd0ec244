package io.snbkit.embedded.internal.write;

import io.snbkit.dataset.Vertex;
import io.snbkit.embedded.internal.store.Edges;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import java.util.List;
import java.util.function.IntConsumer;

/** Checks one of the eight updates against the graph, and prepares its writes. */
public record Insert(Update update) implements Change {
  @Override
  public IntConsumer prepare(Snapshot latest) {
    Graph graph = latest.graph();
    int asOf = latest.stamp();
    Persons persons = graph.persons;
    Messages messages = graph.messages;
    if (update instanceof AddPerson person) {
      return person(graph, person);
    }
    if (update instanceof AddForum forum) {
      return forum(graph, asOf, forum);
    }
    if (update instanceof AddPost post) {
      return post(graph, asOf, post);
    }
    if (update instanceof AddComment comment) {
      return comment(graph, asOf, comment);
    }
    if (update instanceof AddPostLike like) {
      int post = messages.requirePost(like.postId(), asOf);
      return edge(messages.likers, post, persons.require(like.personId(), asOf));
    }
    if (update instanceof AddCommentLike like) {
      int comment = messages.requireComment(like.commentId(), asOf);
      return edge(messages.likers, comment, persons.require(like.personId(), asOf));
    }
    if (update instanceof AddForumMembership member) {
      int person = persons.require(member.personId(), asOf);
      int forum = graph.forums.require(member.forumId(), asOf);
      long date = member.creationDate().toEpochMilli();
      return edge(persons.memberships, person, forum)
          .andThen(stamp -> graph.derived.memberAdded(person, forum, date, stamp));
    }
    AddFriendship pair = (AddFriendship) update;
    int one = persons.require(pair.person1Id(), asOf);
    int other = persons.require(pair.person2Id(), asOf);
    return edge(persons.friends, one, other).andThen(edge(persons.friends, other, one));
  }

  @Override
  public void describe(Effects effects) {
    effects.add(update);
  }

  private IntConsumer edge(Edges edges, int source, int target) {
    if (edges.has(source, target)) {
      throw new AlreadyExistsException(
          "these two are already linked: " + Display.operation(update));
    }
    return stamp -> edges.add(source, target, update.creationDate().toEpochMilli(), stamp);
  }

  private static IntConsumer person(Graph graph, AddPerson person) {
    Persons persons = graph.persons;
    persons.requireAbsent(person.personId());
    int city = graph.places.require(person.cityId(), Vertices.LOADED);
    int[] interests = tags(graph, person.tagIds());
    List<Persons.Affiliation> studies = affiliations(graph, person.studyAt());
    List<Persons.Affiliation> jobs = affiliations(graph, person.workAt());
    return stamp -> {
      int added = persons.add(Vertex.of(person), stamp);
      persons.city.set(added, city);
      persons.emails.set(added, person.emails());
      persons.languages.set(added, person.languages());
      persons.interests.set(added, interests);
      persons.studies.set(added, studies);
      persons.jobs.set(added, jobs);
      graph.derived.personAdded(added, stamp);
    };
  }

  private static IntConsumer forum(Graph graph, int asOf, AddForum forum) {
    graph.forums.requireAbsent(forum.forumId());
    int moderator = graph.persons.require(forum.moderatorId(), asOf);
    int[] tags = tags(graph, forum.tagIds());
    return stamp -> {
      int added = graph.forums.add(Vertex.of(forum), stamp);
      graph.forums.moderator.set(added, moderator);
      graph.forums.tags.set(added, tags);
    };
  }

  private static IntConsumer post(Graph graph, int asOf, AddPost post) {
    graph.messages.requireAbsent(post.postId());
    MessageLinks links =
        new MessageLinks(
            graph.persons.require(post.authorPersonId(), asOf),
            graph.places.require(post.countryId(), asOf),
            graph.forums.require(post.forumId(), asOf),
            tags(graph, post.tagIds()));
    Vertex.Post vertex = Vertex.of(post);
    return stamp -> links.write(graph, graph.messages.add(vertex, stamp), stamp);
  }

  private static IntConsumer comment(Graph graph, int asOf, AddComment comment) {
    Messages messages = graph.messages;
    messages.requireAbsent(comment.commentId());
    int parent =
        comment.replyToPostId() == AddComment.NO_PARENT
            ? messages.requireComment(comment.replyToCommentId(), asOf)
            : messages.requirePost(comment.replyToPostId(), asOf);
    MessageLinks links =
        new MessageLinks(
            graph.persons.require(comment.authorPersonId(), asOf),
            graph.places.require(comment.countryId(), asOf),
            parent,
            tags(graph, comment.tagIds()));
    Vertex.Comment vertex = Vertex.of(comment);
    return stamp -> {
      int added = messages.add(vertex, stamp);
      messages.root.set(added, messages.root.get(parent));
      links.write(graph, added, stamp);
      messages.replies.add(parent, added, messages.creationDate.get(added), stamp);
    };
  }

  private static int[] tags(Graph graph, List<Long> ids) {
    return ids.stream()
        .distinct()
        .mapToInt(id -> graph.tags.require(id, Vertices.LOADED))
        .toArray();
  }

  private static List<Persons.Affiliation> affiliations(
      Graph graph, List<AddPerson.Affiliation> given) {
    return given.stream()
        .distinct()
        .map(
            at ->
                new Persons.Affiliation(
                    graph.organisations.require(at.organizationId(), Vertices.LOADED), at.year()))
        .toList();
  }

  /** Holds the edges that a new post and a new comment both have. */
  @SuppressWarnings("ArrayRecordComponent") // The links are never compared.
  private record MessageLinks(int author, int country, int parent, int[] tags) {
    void write(Graph graph, int message, int stamp) {
      Messages messages = graph.messages;
      messages.creator.set(message, author);
      messages.country.set(message, country);
      messages.parent.set(message, parent);
      if (tags.length > 0) {
        messages.tags.set(message, tags);
      }
      graph.timelineOf(message).add(author, message, messages.creationDate.get(message), stamp);
      graph.derived.messageAdded(message, stamp);
    }
  }
}
