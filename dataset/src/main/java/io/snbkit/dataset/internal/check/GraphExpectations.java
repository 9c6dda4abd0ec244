package io.snbkit.dataset.internal.check;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.internal.GraphSampler;
import io.snbkit.dataset.internal.GraphSampler.Edge;
import io.snbkit.dataset.internal.check.Expectation.Outcome;
import io.snbkit.dataset.internal.check.Expectation.Topic;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.ShortestPath;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** What the short reads must answer about a sample of a graph's files. */
final class GraphExpectations {
  private static final int SAMPLE = 32;

  /** A post's forum can be compared by its title only if that forum is among the sampled ones. */
  private static final int FORUM_SAMPLE = 512;

  private GraphExpectations() {}

  /** One list for each file that was sampled. */
  static List<List<Expectation>> of(GraphSampler graph) {
    Map<Long, String> titles = new HashMap<>();
    graph
        .vertices(Vertex.Forum.class, FORUM_SAMPLE)
        .forEach(one -> titles.put(one.id(), one.title()));
    return List.of(
        each(graph.vertices(Vertex.Person.class, SAMPLE), GraphExpectations::person),
        each(graph.edges(Relation.PERSON_KNOWS_PERSON, SAMPLE), GraphExpectations::friendship),
        each(graph.vertices(Vertex.Post.class, SAMPLE), GraphExpectations::post),
        each(graph.vertices(Vertex.Comment.class, SAMPLE), GraphExpectations::comment),
        each(graph.edges(Relation.POST_HAS_CREATOR_PERSON, SAMPLE / 2), GraphExpectations::author),
        each(
            graph.edges(Relation.COMMENT_HAS_CREATOR_PERSON, SAMPLE / 2),
            GraphExpectations::author),
        each(graph.edges(Relation.FORUM_CONTAINER_OF_POST, SAMPLE), edge -> forum(edge, titles)),
        each(graph.edges(Relation.COMMENT_REPLY_OF_POST, SAMPLE / 2), GraphExpectations::reply),
        each(graph.edges(Relation.COMMENT_REPLY_OF_COMMENT, SAMPLE / 2), GraphExpectations::reply));
  }

  private static <T> List<Expectation> each(List<T> rows, Function<T, Expectation> expectation) {
    return rows.stream().map(expectation).toList();
  }

  static Expectation person(Vertex.Person person) {
    String subject = "person " + person.id();
    return Expectation.about(
        Topic.PERSONS,
        subject,
        backend -> {
          PersonProfile.Row found = backend.execute(new PersonProfile(person.id()));
          return same(
              subject,
              Arrays.asList(
                  found.firstName(), found.lastName(), found.locationIp(), found.creationDate()),
              List.of(
                  person.firstName(),
                  person.lastName(),
                  person.locationIp(),
                  person.creationDate()));
        });
  }

  static Expectation post(Vertex.Post post) {
    return message(
        post.id(),
        post.content().isEmpty() ? post.imageFile() : post.content(),
        post.creationDate());
  }

  static Expectation comment(Vertex.Comment comment) {
    return message(comment.id(), comment.content(), comment.creationDate());
  }

  private static Expectation message(long id, String content, Instant date) {
    String subject = "message " + id;
    return Expectation.about(
        Topic.MESSAGES,
        subject,
        backend -> {
          MessageContent.Row found = backend.execute(new MessageContent(id));
          return same(
              subject,
              Arrays.asList(found.messageContent(), found.messageCreationDate()),
              List.of(content, date));
        });
  }

  private static Expectation friendship(Edge edge) {
    return Expectation.about(
        Topic.FRIENDSHIPS,
        "person " + edge.source(),
        backend ->
            Outcome.require(
                areFriends(edge, backend),
                "it lacks the friendship of the persons %s and %s"
                    .formatted(edge.source(), edge.target())));
  }

  private static boolean areFriends(Edge edge, Backend backend) {
    try {
      return backend.execute(new PersonFriends(edge.source())).stream()
          .anyMatch(friend -> friend.personId() == edge.target());
    } catch (NotImplementedException e) {
      return backend.execute(new ShortestPath(edge.source(), edge.target())).shortestPathLength()
          == 1;
    }
  }

  private static Expectation author(Edge edge) {
    return Expectation.about(
        Topic.AUTHORS,
        "message " + edge.source(),
        backend ->
            same(
                "the author of message " + edge.source(),
                List.of(backend.execute(new MessageCreator(edge.source())).personId()),
                List.of(edge.target())));
  }

  private static Expectation forum(Edge edge, Map<Long, String> titles) {
    return Expectation.about(
        Topic.FORUMS,
        "the forum of post " + edge.target(),
        backend -> {
          MessageForum.Row found = backend.execute(new MessageForum(edge.target()));
          return same(
              "the forum of post " + edge.target(),
              Arrays.asList(found.forumId(), found.forumTitle()),
              Arrays.asList(edge.source(), titles.getOrDefault(edge.source(), found.forumTitle())));
        });
  }

  private static Expectation reply(Edge edge) {
    return Expectation.about(
        Topic.REPLIES,
        "message " + edge.target(),
        backend ->
            Outcome.require(
                backend.execute(new MessageReplies(edge.target())).stream()
                    .anyMatch(reply -> reply.commentId() == edge.source()),
                "it lacks the reply %s to message %s".formatted(edge.source(), edge.target())));
  }

  /** Loaders differ in whether they trim text. That is for validation to judge. */
  private static Outcome same(String subject, List<?> found, List<?> expected) {
    for (int i = 0; i < expected.size(); i++) {
      if (!String.valueOf(found.get(i)).strip().equals(String.valueOf(expected.get(i)).strip())) {
        return new Expectation.Unmet(
            "%s has %s, where the data set has %s"
                .formatted(subject, Display.value(found.get(i)), Display.value(expected.get(i))));
      }
    }
    return Outcome.MET;
  }
}
