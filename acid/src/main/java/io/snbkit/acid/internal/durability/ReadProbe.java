package io.snbkit.acid.internal.durability;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddCommentLike;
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
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.Update;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Looks for an update with the 21 reads. They can prove most updates lost or partial, but only
 * friendships and some likes whole: no read returns a message's browser, a forum's tags or a
 * person's interests. An empty answer means that nothing was seen to be wrong.
 */
final class ReadProbe {
  private static final int WIDE_LIMIT = 10_000;
  private static final Instant BEFORE_ANY_POST = Instant.parse("2000-01-01T00:00:00Z");
  private static final int DAYS_TO_AFTER_ANY_POST = 30 * 365;

  private final Backend backend;
  private final GraphNames names;

  ReadProbe(Backend backend, GraphNames names) {
    this.backend = backend;
    this.names = names;
  }

  Optional<Presence> find(Update update) {
    try {
      if (update instanceof AddPerson person) {
        return person(person);
      }
      if (update instanceof AddPost post) {
        return post(post);
      }
      if (update instanceof AddComment comment) {
        return comment(comment);
      }
      if (update instanceof AddPostLike like) {
        return like(like.personId(), like.postId(), like.creationDate());
      }
      if (update instanceof AddCommentLike like) {
        return like(like.personId(), like.commentId(), like.creationDate());
      }
      if (update instanceof AddForumMembership member) {
        return membership(member);
      }
      // No read starts from a forum.
      return update instanceof AddFriendship pair
          ? Optional.of(friendship(pair))
          : Optional.empty();
    } catch (NotImplementedException e) {
      return Optional.empty();
    }
  }

  private <R> Optional<R> read(Operation<R> operation) {
    try {
      return Optional.of(backend.execute(operation));
    } catch (NotFoundException e) {
      return Optional.empty();
    }
  }

  private Optional<Presence> person(AddPerson sent) {
    PersonProfile.Row wanted =
        new PersonProfile.Row(
            sent.personFirstName(),
            sent.personLastName(),
            sent.birthday(),
            sent.locationIp(),
            sent.browserUsed(),
            sent.cityId(),
            sent.gender(),
            sent.creationDate());
    Optional<PersonProfile.Row> found = read(new PersonProfile(sent.personId()));
    return found.isEmpty() ? Optional.of(Presence.ABSENT) : differs("its profile", found, wanted);
  }

  private Optional<Presence> post(AddPost sent) {
    String text = sent.content().isEmpty() ? sent.imageFile() : sent.content();
    return message(
            sent.postId(), new MessageContent.Row(text, sent.creationDate()), sent.authorPersonId())
        .or(
            () ->
                differs(
                    "forumId",
                    read(new MessageForum(sent.postId())).map(MessageForum.Row::forumId),
                    sent.forumId()))
        .or(() -> missingTag(sent));
  }

  private Optional<Presence> comment(AddComment sent) {
    long parent =
        sent.replyToPostId() == AddComment.NO_PARENT
            ? sent.replyToCommentId()
            : sent.replyToPostId();
    return message(
            sent.commentId(),
            new MessageContent.Row(sent.content(), sent.creationDate()),
            sent.authorPersonId())
        .or(
            () ->
                backend.execute(new MessageReplies(parent)).stream()
                        .anyMatch(reply -> reply.commentId() == sent.commentId())
                    ? Optional.empty()
                    : Optional.of(
                        Presence.partial("it is not among the replies to message " + parent)));
  }

  private Optional<Presence> message(long id, MessageContent.Row wanted, long author) {
    Optional<MessageContent.Row> found = read(new MessageContent(id));
    return found.isEmpty()
        ? Optional.of(Presence.ABSENT)
        : differs("its content", found, wanted)
            .or(() -> differs("authorPersonId", author(id), author));
  }

  private Optional<Long> author(long message) {
    return read(new MessageCreator(message)).map(MessageCreator.Row::personId);
  }

  private static <T> Optional<Presence> differs(String what, Optional<T> found, T wanted) {
    if (found.isEmpty()) {
      return Optional.of(Presence.partial(what + " is missing"));
    }
    return found
        .filter(value -> !value.equals(wanted))
        .map(value -> Presence.partial(Display.difference(what, value, wanted)));
  }

  /** Over all time, IC4 lists every tag on a post by any friend of the person who asks. */
  private Optional<Presence> missingTag(AddPost sent) {
    long day = Duration.between(BEFORE_ANY_POST, sent.creationDate()).toDays();
    Optional<Long> friend =
        sent.tagIds().isEmpty() || day <= 0 || day >= DAYS_TO_AFTER_ANY_POST
            ? Optional.empty()
            : friendOf(sent.authorPersonId());
    if (friend.isEmpty()) {
      return Optional.empty();
    }
    List<NewTopics.Row> rows =
        backend.execute(
            new NewTopics(friend.get(), BEFORE_ANY_POST, DAYS_TO_AFTER_ANY_POST, WIDE_LIMIT));
    Set<String> seen = rows.stream().map(NewTopics.Row::tagName).collect(Collectors.toSet());
    return sent.tagIds().stream()
        .flatMap(tag -> names.tag(tag).stream())
        .filter(name -> isComplete(rows, NewTopics.DEFAULT_LIMIT) && !seen.contains(name))
        .findFirst()
        .map(name -> Presence.partial("it lacks the tag " + Display.value(name)));
  }

  /** IC5 lists the forums that anyone near a friend has joined since, so a title proves nothing. */
  private Optional<Presence> membership(AddForumMembership sent) {
    Optional<String> title = names.forum(sent.forumId());
    Optional<Long> friend = title.isEmpty() ? Optional.empty() : friendOf(sent.personId());
    if (friend.isEmpty()) {
      return Optional.empty();
    }
    List<NewGroups.Row> rows =
        backend.execute(
            new NewGroups(friend.get(), sent.creationDate().minusMillis(1), WIDE_LIMIT));
    return isComplete(rows, NewGroups.DEFAULT_LIMIT)
            && rows.stream().map(NewGroups.Row::forumTitle).noneMatch(title.orElseThrow()::equals)
        ? Optional.of(Presence.ABSENT)
        : Optional.empty();
  }

  private Optional<Long> friendOf(long person) {
    return backend.execute(new PersonFriends(person)).stream()
        .map(PersonFriends.Row::personId)
        .findFirst();
  }

  /** IC7 shows only the latest like that each person has given to an author. */
  private Optional<Presence> like(long liker, long message, Instant date) {
    Optional<Long> author = author(message);
    if (author.isEmpty()) {
      return Optional.of(Presence.ABSENT);
    }
    List<RecentLikers.Row> rows = backend.execute(new RecentLikers(author.get(), WIDE_LIMIT));
    for (RecentLikers.Row row : rows) {
      if (row.personId() == liker && row.messageId() == message) {
        return Optional.of(dated(row.likeCreationDate(), date));
      }
      if (row.likeCreationDate().isBefore(date)) {
        return Optional.of(Presence.ABSENT);
      }
      if (row.personId() == liker) {
        return Optional.empty();
      }
    }
    return isComplete(rows, RecentLikers.DEFAULT_LIMIT)
        ? Optional.of(Presence.ABSENT)
        : Optional.empty();
  }

  private Presence friendship(AddFriendship sent) {
    Presence forwards = friend(sent.person1Id(), sent.person2Id(), sent.creationDate());
    return forwards.equals(friend(sent.person2Id(), sent.person1Id(), sent.creationDate()))
        ? forwards
        : Presence.partial("its two directions differ");
  }

  private Presence friend(long from, long to, Instant date) {
    return backend.execute(new PersonFriends(from)).stream()
        .filter(row -> row.personId() == to)
        .findFirst()
        .map(row -> dated(row.friendshipCreationDate(), date))
        .orElse(Presence.ABSENT);
  }

  private static Presence dated(Instant found, Instant sent) {
    return differs("creationDate", Optional.of(found), sent).orElse(Presence.WHOLE);
  }

  /** Many backends ignore the limit that they are sent, and use the benchmark's. */
  private static boolean isComplete(List<?> rows, int benchmarkLimit) {
    return rows.size() != benchmarkLimit && rows.size() < WIDE_LIMIT;
  }
}
