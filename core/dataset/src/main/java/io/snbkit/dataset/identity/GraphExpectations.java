package io.snbkit.dataset.identity;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphSampler;
import io.snbkit.dataset.graph.GraphSampler.Edge;
import io.snbkit.dataset.identity.Expectation.Outcome;
import io.snbkit.dataset.identity.Expectation.Topic;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.text.Display;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Derives from a sample of a graph's files what the short reads must answer. */
final class GraphExpectations {
  private static final int SAMPLE = 32;

  /** A post's forum can be compared by its title only if that forum is among the sampled ones. */
  private static final int FORUM_SAMPLE = 512;

  private GraphExpectations() {}

  /** Returns one list of expectations for each file that was sampled. */
  static List<List<Expectation>> of(GraphSampler graph) {
    Map<Long, String> titles = new HashMap<>();
    for (Vertex.Forum forum : graph.vertices(Vertex.Forum.class, FORUM_SAMPLE)) {
      titles.put(forum.id(), forum.title());
    }
    return List.of(
        each(graph.vertices(Vertex.Person.class, SAMPLE), GraphExpectations::vertex),
        each(graph.edges(Relation.PERSON_KNOWS_PERSON, SAMPLE), GraphExpectations::friendship),
        each(graph.vertices(Vertex.Post.class, SAMPLE), GraphExpectations::vertex),
        each(graph.vertices(Vertex.Comment.class, SAMPLE), GraphExpectations::vertex),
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

  /** The vertex must be a person, a post or a comment. */
  static Expectation vertex(Vertex vertex) {
    if (vertex instanceof Vertex.Post post) {
      String text = post.content().isEmpty() ? post.imageFile() : post.content();
      return message(post.id(), text, post.creationDate());
    }
    return vertex instanceof Vertex.Comment comment
        ? message(comment.id(), comment.content(), comment.creationDate())
        : person((Vertex.Person) vertex);
  }

  private static Expectation person(Vertex.Person person) {
    String subject = "person " + person.id();
    Function<PersonProfile.Row, Outcome> test =
        row ->
            same(subject, row.firstName(), person.firstName())
                .and(same(subject, row.lastName(), person.lastName()))
                .and(same(subject, row.locationIp(), person.locationIp()))
                .and(same(subject, row.creationDate(), person.creationDate()));
    return Expectation.of(Topic.PERSONS, subject, new PersonProfile(person.id()), test);
  }

  private static Expectation message(long id, String content, Instant date) {
    String subject = "message " + id;
    Function<MessageContent.Row, Outcome> test =
        row ->
            same(subject, row.messageContent(), content)
                .and(same(subject, row.messageCreationDate(), date));
    return Expectation.of(Topic.MESSAGES, subject, new MessageContent(id), test);
  }

  private static Expectation friendship(Edge edge) {
    String lack =
        "it lacks the friendship of the persons " + edge.source() + " and " + edge.target();
    return Expectation.about(
        Topic.FRIENDSHIPS,
        "person " + edge.source(),
        backend -> Outcome.require(areFriends(edge, backend), lack));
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
    String subject = "message " + edge.source();
    Function<MessageCreator.Row, Outcome> test =
        row -> same("the author of " + subject, row.personId(), edge.target());
    return Expectation.of(Topic.AUTHORS, subject, new MessageCreator(edge.source()), test);
  }

  private static Expectation forum(Edge edge, Map<Long, String> titles) {
    String subject = "the forum of post " + edge.target();
    String title = titles.get(edge.source());
    Function<MessageForum.Row, Outcome> test =
        row ->
            same(subject, row.forumId(), edge.source())
                .and(title == null ? Outcome.MET : same(subject, row.forumTitle(), title));
    return Expectation.of(Topic.FORUMS, subject, new MessageForum(edge.target()), test);
  }

  private static Expectation reply(Edge edge) {
    String lack = "it lacks the reply %s to message %s".formatted(edge.source(), edge.target());
    return Expectation.of(
        Topic.REPLIES,
        "message " + edge.target(),
        new MessageReplies(edge.target()),
        rows ->
            Outcome.require(rows.stream().anyMatch(row -> row.commentId() == edge.source()), lack));
  }

  /** Ignores outer spaces, since loaders differ in trimming text. Validation judges that. */
  private static Outcome same(String subject, Object found, Object expected) {
    if (String.valueOf(found).strip().equals(expected.toString().strip())) {
      return Outcome.MET;
    }
    return Outcome.unmet(
        "%s has %s, where the data set has %s"
            .formatted(subject, Display.value(found), Display.value(expected)));
  }
}
