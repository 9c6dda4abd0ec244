package io.snbkit.dataset.verification;

import static io.snbkit.sdk.operation.OperationType.IC7;
import static io.snbkit.sdk.operation.OperationType.IS2;
import static io.snbkit.sdk.operation.OperationType.IS3;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphSampler.Edge;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.RecentLikers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Looks for rows that the files do not have, in tables that cannot be counted. It samples the
 * database through the reads that list a person's friends, messages and likes.
 */
record SurplusQuestions(
    Evidence evidence, UpdateReads reads, GraphFiles files, List<Long> persons) {
  void friendships(Adjacency friends) {
    List<GraphTable> tables = List.of(GraphTable.of(Relation.PERSON_KNOWS_PERSON));
    forEachPerson(
        IS3,
        person ->
            surplus(
                reads.rows(new PersonFriends(person)).map(PersonFriends.Row::personId),
                friends.edges(person),
                "a friendship of person " + person + " with person",
                tables));
  }

  void messages() {
    List<GraphTable> tables =
        List.of(GraphTable.of(Vertex.Post.class), GraphTable.of(Vertex.Comment.class));
    Adjacency posts = files.to(Relation.POST_HAS_CREATOR_PERSON, persons);
    Adjacency comments = files.to(Relation.COMMENT_HAS_CREATOR_PERSON, persons);
    forEachPerson(
        IS2,
        person ->
            surplus(
                reads.rows(new PersonMessages(person)).map(PersonMessages.Row::messageId),
                both(posts, comments, person),
                "a message of person " + person + " with the id",
                tables));
  }

  void likes() {
    List<GraphTable> tables =
        List.of(
            GraphTable.of(Relation.PERSON_LIKES_POST),
            GraphTable.of(Relation.PERSON_LIKES_COMMENT));
    List<RecentLikers.Row> likes = new ArrayList<>();
    forEachPerson(
        IC7,
        person -> {
          reads.rows(new RecentLikers(person)).forEach(likes::add);
          return Outcome.UNDECIDED;
        });
    List<Long> messages = likes.stream().map(RecentLikers.Row::messageId).toList();
    Adjacency ofPosts = files.to(Relation.PERSON_LIKES_POST, messages);
    Adjacency ofComments = files.to(Relation.PERSON_LIKES_COMMENT, messages);
    for (RecentLikers.Row like : likes) {
      String what = "a like of message " + like.messageId() + " by person";
      evidence.ask(
          IC7,
          List.of(),
          () ->
              surplus(
                  Stream.of(like.personId()),
                  both(ofPosts, ofComments, like.messageId()),
                  what,
                  tables));
    }
  }

  /** These questions prove no row of the files, so they excuse no table when they fail. */
  private void forEachPerson(OperationType read, LongFunction<Outcome> question) {
    evidence.forEach(
        persons, person -> evidence.ask(read, List.of(), () -> question.apply(person)));
  }

  private static List<Edge> both(Adjacency one, Adjacency other, long id) {
    return Stream.concat(one.edges(id).stream(), other.edges(id).stream()).toList();
  }

  /** Each row of the files accounts for one id, so a row that was loaded twice is a surplus too. */
  private static Outcome surplus(
      Stream<Long> found, List<Edge> known, String what, List<GraphTable> tables) {
    List<Long> left =
        known.stream().map(Edge::target).collect(Collectors.toCollection(ArrayList::new));
    for (Long id : found.toList()) {
      if (!left.remove(id)) {
        return Outcome.extraRow(
            "%s %s is there once more than in the files".formatted(what, id), tables);
      }
    }
    return Outcome.UNDECIDED;
  }
}
