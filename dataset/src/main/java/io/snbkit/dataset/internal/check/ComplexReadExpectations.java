package io.snbkit.dataset.internal.check;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.internal.GraphSampler;
import io.snbkit.dataset.internal.GraphSampler.Edge;
import io.snbkit.dataset.internal.check.Expectation.Outcome;
import io.snbkit.dataset.internal.check.Expectation.Topic;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Complex reads that cannot come back empty, because a short read or a row of the files shows an
 * answer to each. Counting a run's empty answers could not tell a backend that finds nothing from a
 * small data set that has little to find. These reads cover 9 of the 14 types.
 */
final class ComplexReadExpectations {
  private static final int SAMPLE = 3;

  /** Implementations differ on whether a bound includes its own instant, so none is hit exactly. */
  private static final Duration MARGIN = Duration.ofDays(1);

  private ComplexReadExpectations() {}

  /** Reads about the friends of these persons, which need no file. */
  static List<List<Expectation>> around(List<Long> persons) {
    List<Long> some = GraphSampler.spread(persons, SAMPLE);
    return List.of(
        each(
            some,
            (person, backend) ->
                friend(person, backend).map(one -> new ShortestPath(person, one.personId()))),
        each(
            some,
            (person, backend) ->
                friend(person, backend).map(one -> new FriendsByName(person, one.firstName()))),
        each(
            some,
            (person, backend) ->
                afterAFriendsMessage(person, backend)
                    .map(date -> new RecentFriendMessages(person, date))),
        each(
            some,
            (person, backend) ->
                friend(person, backend).map(one -> new TrustedPaths(person, one.personId()))),
        each(
            some,
            (person, backend) ->
                afterAFriendsMessage(person, backend)
                    .map(date -> new RecentNetworkMessages(person, date))));
  }

  /** These also show that likes, tags and memberships were loaded, which no short read does. */
  static List<List<Expectation>> of(GraphSampler graph) {
    return List.of(
        each(
            graph.edges(Relation.PERSON_LIKES_POST, SAMPLE),
            (like, backend) -> Optional.of(new RecentLikers(author(like.target(), backend)))),
        each(
            graph.edges(Relation.COMMENT_REPLY_OF_POST, SAMPLE),
            (reply, backend) -> Optional.of(new RecentReplies(author(reply.target(), backend)))),
        each(graph.edges(Relation.POST_HAS_TAG_TAG, SAMPLE), ComplexReadExpectations::newTopics),
        each(
            graph.edges(Relation.FORUM_HAS_MEMBER_PERSON, SAMPLE),
            ComplexReadExpectations::newGroups));
  }

  /** No tag is older than a window that starts in 1970, so every tag in it is new. */
  private static Optional<Operation<?>> newTopics(Edge tagging, Backend backend) {
    Instant posted = backend.execute(new MessageContent(tagging.source())).messageCreationDate();
    int days = (int) Duration.between(Instant.EPOCH, posted.plus(MARGIN)).toDays() + 1;
    return friend(author(tagging.source(), backend), backend)
        .map(one -> new NewTopics(one.personId(), Instant.EPOCH, days));
  }

  private static Optional<Operation<?>> newGroups(Edge membership, Backend backend) {
    Instant before = Instant.ofEpochMilli(membership.value()).minus(MARGIN);
    return friend(membership.target(), backend).map(one -> new NewGroups(one.personId(), before));
  }

  private static long author(long message, Backend backend) {
    return backend.execute(new MessageCreator(message)).personId();
  }

  private static Optional<PersonFriends.Row> friend(long person, Backend backend) {
    return backend.execute(new PersonFriends(person)).stream()
        .filter(one -> one.personId() != person)
        .findFirst();
  }

  private static Optional<Instant> afterAFriendsMessage(long person, Backend backend) {
    return friend(person, backend)
        .flatMap(one -> backend.execute(new PersonMessages(one.personId())).stream().findFirst())
        .map(message -> message.messageCreationDate().plus(MARGIN));
  }

  private static <T> List<Expectation> each(
      List<T> seeds, BiFunction<T, Backend, Optional<Operation<?>>> question) {
    return seeds.stream()
        .map(
            seed ->
                new Expectation(
                    Topic.COMPLEX_READS,
                    backend ->
                        question
                            .apply(seed, backend)
                            .map(read -> findsSomething(read, backend))
                            .orElse(Outcome.UNDECIDED)))
        .toList();
  }

  private static Outcome findsSomething(Operation<?> read, Backend backend) {
    Object answer = backend.execute(read);
    return Outcome.require(
        answer instanceof ShortestPath.Row path
            ? path.shortestPathLength() > 0
            : !Signature.rows(answer).isEmpty(),
        "%s finds nothing, although the data set has an answer to it"
            .formatted(Display.cut(Display.operation(read))));
  }
}
