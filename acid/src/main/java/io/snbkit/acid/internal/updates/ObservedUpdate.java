package io.snbkit.acid.internal.updates;

import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewGroups;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentReplies;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.Update;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Pairs an update with the reads that show its parts. */
record ObservedUpdate(Update update, List<View> views) {
  /** Names the tests, each of which covers one or two types of update. */
  static final List<String> TESTS =
      List.of("person", "friendship", "membership", "post", "comment", "like");

  /** Pairs a read with the number of rows that it has once the update is whole. */
  record View(Operation<?> read, int rows) {}

  private static final Instant BORN = Instant.parse("1990-01-01T00:00:00Z");
  private static final Instant START = Instant.parse("2012-12-01T00:00:00Z");
  private static final String ADDRESS = "192.0.2.1";
  private static final String CLIENT = "snbkit";

  /** A story takes this many ids. */
  static final int IDS = 5;

  /**
   * Two new persons become friends, one posts, the other replies, and each likes the other's
   * message. Nothing else touches them, so each read changes only through the update in flight.
   */
  static List<ObservedUpdate> story(long firstId, ReferencedIds at) {
    long author = firstId;
    long friend = firstId + 1;
    long forum = firstId + 2;
    long post = firstId + 3;
    long comment = firstId + 4;
    Instant later = time(100);
    String text = "Added by snbkit acid";
    return List.of(
        shownBy(person(author, at), new PersonProfile(author)),
        shownBy(person(friend, at), new PersonProfile(friend)),
        shownBy(
            new AddFriendship(author, friend, time(1)),
            new PersonFriends(author),
            new PersonFriends(friend),
            new ShortestPath(friend, author)),
        // No read shows an empty forum; the next two updates do.
        shownBy(new AddForum(forum, text, time(2), author, at.tags())),
        shownBy(new AddForumMembership(forum, friend, time(3)), new NewGroups(author, START)),
        new ObservedUpdate(
            new AddPost(
                post,
                "",
                time(4),
                ADDRESS,
                CLIENT,
                "en",
                text,
                text.length(),
                author,
                forum,
                at.country(),
                at.tags()),
            message(
                post,
                new View(new PersonMessages(author), 1),
                new View(new RecentFriendMessages(friend, later), 1),
                new View(new NewTopics(friend, START, 1), at.tags().size()))),
        new ObservedUpdate(
            new AddComment(
                comment,
                time(5),
                ADDRESS,
                CLIENT,
                text,
                text.length(),
                friend,
                at.country(),
                post,
                AddComment.NO_PARENT,
                at.tags()),
            message(
                comment,
                new View(new PersonMessages(friend), 1),
                new View(new MessageReplies(post), 1),
                new View(new RecentReplies(author), 1))),
        shownBy(new AddPostLike(friend, post, time(6)), new RecentLikers(author)),
        shownBy(new AddCommentLike(author, comment, time(7)), new RecentLikers(friend)));
  }

  String testName() {
    return switch (update.type()) {
      case IU1 -> "person";
      case IU2, IU3 -> "like";
      case IU4, IU5 -> "membership";
      case IU6 -> "post";
      case IU7 -> "comment";
      default -> "friendship";
    };
  }

  private static ObservedUpdate shownBy(Update update, Operation<?>... reads) {
    return new ObservedUpdate(update, Stream.of(reads).map(read -> new View(read, 1)).toList());
  }

  private static Instant time(int minutes) {
    return START.plus(Duration.ofMinutes(minutes));
  }

  private static AddPerson person(long id, ReferencedIds at) {
    return new AddPerson(
        id,
        "snbkit",
        "acid",
        "female",
        BORN,
        START,
        ADDRESS,
        CLIENT,
        at.city(),
        List.of("en"),
        List.of(id + "@example.org"),
        at.tags(),
        List.of(),
        List.of());
  }

  private static List<View> message(long id, View... others) {
    return Stream.concat(
            Stream.of(new MessageContent(id), new MessageCreator(id), new MessageForum(id))
                .map(read -> new View(read, 1)),
            Arrays.stream(others))
        .toList();
  }
}
