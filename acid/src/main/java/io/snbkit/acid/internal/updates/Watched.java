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

/**
 * An update, and the reads that show its parts.
 *
 * @param test the name of the test that it belongs to
 */
record Watched(String test, Update update, List<View> views) {
  static final String PERSON = "person";
  static final String FRIENDSHIP = "friendship";
  static final String MEMBERSHIP = "membership";
  static final String POST = "post";
  static final String COMMENT = "comment";
  static final String LIKE = "like";

  /** A read, and how many rows it has once the update is whole. */
  record View(Operation<?> read, int rows) {}

  private static final Instant BORN = Instant.parse("1990-01-01T00:00:00Z");
  private static final Instant START = Instant.parse("2012-12-01T00:00:00Z");
  private static final String ADDRESS = "192.0.2.1";
  private static final String CLIENT = "snbkit";

  /** How many ids a story takes. */
  static final int IDS = 5;

  /**
   * Two new persons become friends, one posts, the other replies, and each likes the other's
   * message. Nothing else touches them, so each read changes only through the update in flight.
   */
  static List<Watched> story(long firstId, Landmarks at) {
    long author = firstId;
    long friend = firstId + 1;
    long forum = firstId + 2;
    long post = firstId + 3;
    long comment = firstId + 4;
    Instant later = time(100);
    String text = "Added by snbkit acid";
    return List.of(
        person(author, at),
        person(friend, at),
        new Watched(
            FRIENDSHIP,
            new AddFriendship(author, friend, time(1)),
            List.of(
                new View(new PersonFriends(author), 1),
                new View(new PersonFriends(friend), 1),
                new View(new ShortestPath(friend, author), 1))),
        // No read shows an empty forum; the next two updates do.
        new Watched(MEMBERSHIP, new AddForum(forum, text, time(2), author, at.tags()), List.of()),
        new Watched(
            MEMBERSHIP,
            new AddForumMembership(forum, friend, time(3)),
            List.of(new View(new NewGroups(author, START), 1))),
        new Watched(
            POST,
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
        new Watched(
            COMMENT,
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
        new Watched(
            LIKE,
            new AddPostLike(friend, post, time(6)),
            List.of(new View(new RecentLikers(author), 1))),
        new Watched(
            LIKE,
            new AddCommentLike(author, comment, time(7)),
            List.of(new View(new RecentLikers(friend), 1))));
  }

  private static Instant time(int minutes) {
    return START.plus(Duration.ofMinutes(minutes));
  }

  private static Watched person(long id, Landmarks at) {
    return new Watched(
        PERSON,
        new AddPerson(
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
            List.of()),
        List.of(new View(new PersonProfile(id), 1)));
  }

  private static List<View> message(long id, View... others) {
    return Stream.concat(
            Stream.of(new MessageContent(id), new MessageCreator(id), new MessageForum(id))
                .map(read -> new View(read, 1)),
            Arrays.stream(others))
        .toList();
  }
}
