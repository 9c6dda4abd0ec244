package io.snbkit.dataset.identity;

import io.snbkit.dataset.Relation;
import io.snbkit.dataset.graph.GraphSampler;
import io.snbkit.dataset.graph.GraphSampler.Edge;
import io.snbkit.dataset.identity.Expectation.Outcome;
import io.snbkit.dataset.identity.Expectation.Topic;
import io.snbkit.files.csv.RowSampler;
import io.snbkit.sdk.Backend;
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
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Chooses complex reads that cannot come back empty, because a short read or a row of the files
 * shows an answer to each. Counting a run's empty answers could not tell a backend that finds
 * nothing from a small data set that has little to find. These reads cover 9 of the 14 types.
 */
final class ComplexReadExpectations {
  private static final int SAMPLE = 3;

  /** Backends differ on whether a date bound is inclusive, so no read hits a bound exactly. */
  private static final Duration MARGIN = Duration.ofDays(1);

  private ComplexReadExpectations() {}

  /** Chooses reads about the friends of these persons, for which no file is needed. */
  static List<List<Expectation>> around(List<Long> persons) {
    List<Long> some = RowSampler.spread(persons, SAMPLE);
    return List.of(
        withFriend(some, (person, friend) -> new ShortestPath(person, friend.personId())),
        withFriend(some, (person, friend) -> new FriendsByName(person, friend.firstName())),
        afterAFriendsMessage(some, RecentFriendMessages::new),
        withFriend(some, (person, friend) -> new TrustedPaths(person, friend.personId())),
        afterAFriendsMessage(some, RecentNetworkMessages::new));
  }

  /** These reads also show that likes, tags and memberships were loaded, as no short read does. */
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

  private static List<Expectation> withFriend(
      List<Long> persons, BiFunction<Long, PersonFriends.Row, Operation<?>> read) {
    return each(persons, (id, backend) -> friend(id, backend).map(one -> read.apply(id, one)));
  }

  private static List<Expectation> afterAFriendsMessage(
      List<Long> persons, BiFunction<Long, Instant, Operation<?>> read) {
    return each(
        persons,
        (id, backend) ->
            friend(id, backend)
                .map(one -> backend.execute(new PersonMessages(one.personId())))
                .flatMap(messages -> messages.stream().findFirst())
                .map(message -> read.apply(id, message.messageCreationDate().plus(MARGIN))));
  }

  private static <T> List<Expectation> each(
      List<T> seeds, BiFunction<T, Backend, Optional<Operation<?>>> question) {
    List<Expectation> all = new ArrayList<>();
    for (T seed : seeds) {
      all.add(
          new Expectation(
              Topic.COMPLEX_READS,
              backend -> findsSomething(question.apply(seed, backend), backend)));
    }
    return all;
  }

  private static Outcome findsSomething(Optional<Operation<?>> read, Backend backend) {
    if (read.isEmpty()) {
      return Outcome.UNDECIDED;
    }
    Object answer = backend.execute(read.get());
    return Outcome.require(
        answer instanceof ShortestPath.Row path
            ? path.shortestPathLength() > 0
            : !OperationSchema.rows(answer).isEmpty(),
        "%s finds nothing, although the data set has an answer to it"
            .formatted(Display.cut(Display.operation(read.get()))));
  }
}
