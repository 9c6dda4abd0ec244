package io.snbkit.dataset.updates;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.FriendsByName;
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
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Knows which of the 21 reads show each update. They can prove most updates lost or partial, but
 * only friendships and some likes whole: no read returns a message's browser, a forum's tags or a
 * person's interests, and no read starts from a forum.
 */
public record UpdateReads(Backend backend) {
  /** A read with this limit returns all its rows, unless {@link #isComplete} says otherwise. */
  public static final int WIDE_LIMIT = 10_000;

  private static final Instant BEFORE_ANY_POST = Instant.parse("2000-01-01T00:00:00Z");
  private static final int DAYS_TO_AFTER_ANY_POST = 30 * 365;
  private static final Optional<Presence> ABSENT = Optional.of(Presence.ABSENT);

  /**
   * Tells whether the reads show the update's vertex or edge. The date must agree too, so that a
   * backend that answers every id alike is not taken for one that has had the update.
   */
  public boolean show(Update update) {
    UpdateDependencies ends = UpdateDependencies.of(update);
    long id = ends.all().get(0).id();
    Instant date = update.creationDate();
    try {
      return switch (update.type()) {
        case IU1 -> backend.execute(new PersonProfile(id)).creationDate().equals(date);
        case IU6, IU7 -> backend.execute(new MessageContent(id)).messageCreationDate().equals(date);
        case IU2, IU3 -> likeAmong(backend.execute(likesOfAuthor(ends)), ends).isPresent();
        case IU8 -> friend(ends.actorId(), ends.targetId(), date).equals(Presence.WHOLE);
        default -> false;
      };
    } catch (NotFoundException
        | NotImplementedException
        | InvalidArgumentException
        | ConflictException
        | InternalException e) {
      // The update is absent, or this backend cannot say. Judging a faulty read is the run's job.
      return false;
    }
  }

  boolean lack(VertexKey vertex) {
    try {
      return vertex.lookup().filter(lookup -> read(lookup).isEmpty()).isPresent();
    } catch (NotImplementedException e) {
      return false;
    }
  }

  Optional<Operation<?>> complexReadShowing(Update update) {
    UpdateDependencies ends = UpdateDependencies.of(update);
    return switch (update.type()) {
      case IU2, IU3 -> Optional.of(likesOfAuthor(ends));
      case IU5 -> friendOf(ends.actorId()).map(id -> groups(id, update, NewGroups.DEFAULT_LIMIT));
      case IU8 -> {
        // Ids rise with time, so the higher one is more likely to show the lists of a recent IU1.
        long older = Math.min(ends.actorId(), ends.targetId());
        PersonProfile newer = new PersonProfile(Math.max(ends.actorId(), ends.targetId()));
        yield Optional.of(new FriendsByName(older, backend.execute(newer).firstName()));
      }
      default -> Optional.empty();
    };
  }

  /** Compares all that the reads show of the update. The result is empty if they prove nothing. */
  Optional<Presence> find(Update update, UpdateFinder.Names names) {
    UpdateDependencies ends = UpdateDependencies.of(update);
    try {
      return switch (update.type()) {
        case IU1 -> person((AddPerson) update);
        case IU2, IU3 -> like(ends, update.creationDate());
        case IU5 -> membership((AddForumMembership) update, names);
        case IU6 -> post((AddPost) update, names);
        case IU7 -> comment((AddComment) update, ends.targetId());
        case IU8 -> Optional.of(friendship(ends, update.creationDate()));
        default -> Optional.empty();
      };
    } catch (NotImplementedException e) {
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
    return found.isEmpty() ? ABSENT : differs("its profile", found, wanted);
  }

  private Optional<Presence> post(AddPost sent, UpdateFinder.Names names) {
    long id = sent.postId();
    String text = sent.content().isEmpty() ? sent.imageFile() : sent.content();
    return message(id, text, sent.creationDate(), sent.authorPersonId())
        .or(() -> differs("forumId", forum(id), sent.forumId()))
        .or(() -> missingTag(sent, names));
  }

  private Optional<Presence> comment(AddComment sent, long parent) {
    long id = sent.commentId();
    return message(id, sent.content(), sent.creationDate(), sent.authorPersonId())
        .or(() -> missingReply(id, parent));
  }

  private Optional<Presence> missingReply(long id, long parent) {
    return rows(new MessageReplies(parent)).anyMatch(reply -> reply.commentId() == id)
        ? Optional.empty()
        : partial("it is not among the replies to message " + parent);
  }

  private Optional<Presence> message(long id, String text, Instant date, long author) {
    Optional<MessageContent.Row> found = read(new MessageContent(id));
    return found.isEmpty()
        ? ABSENT
        : differs("its content", found, new MessageContent.Row(text, date))
            .or(() -> differs("authorPersonId", author(id), author));
  }

  /** Over all time, IC4 lists every tag on a post by any friend of the person who asks. */
  private Optional<Presence> missingTag(AddPost sent, UpdateFinder.Names names) {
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
        .flatMap(name -> partial("it lacks the tag " + Display.value(name)));
  }

  /** IC5 also lists forums that others have joined, so only a missing title proves anything. */
  private Optional<Presence> membership(AddForumMembership sent, UpdateFinder.Names names) {
    Optional<String> title = names.forum(sent.forumId());
    return title
        .flatMap(known -> friendOf(sent.personId()))
        .map(friend -> backend.execute(groups(friend, sent, WIDE_LIMIT)))
        .filter(rows -> isComplete(rows, NewGroups.DEFAULT_LIMIT))
        .filter(rows -> rows.stream().noneMatch(row -> title.get().equals(row.forumTitle())))
        .map(rows -> Presence.ABSENT);
  }

  /** Returns the IC5 that looks back just far enough to show the membership. */
  public static NewGroups groups(long friend, Update membership, int limit) {
    return new NewGroups(friend, membership.creationDate().minusMillis(1), limit);
  }

  /** IC7 shows only the latest like that each person has given to an author, newest first. */
  public Optional<Presence> like(UpdateDependencies like, Instant date) {
    Optional<Long> author = author(like.targetId());
    if (author.isEmpty()) {
      return ABSENT;
    }
    List<RecentLikers.Row> rows = backend.execute(new RecentLikers(author.get(), WIDE_LIMIT));
    Optional<RecentLikers.Row> shown = likeAmong(rows, like);
    if (shown.isPresent()) {
      return Optional.of(dated(shown.get().likeCreationDate(), date));
    }
    for (RecentLikers.Row row : rows) {
      if (row.likeCreationDate().isBefore(date)) {
        return ABSENT;
      }
      if (row.personId() == like.actorId()) {
        return Optional.empty();
      }
    }
    return isComplete(rows, RecentLikers.DEFAULT_LIMIT) ? ABSENT : Optional.empty();
  }

  private RecentLikers likesOfAuthor(UpdateDependencies like) {
    return new RecentLikers(backend.execute(new MessageCreator(like.targetId())).personId());
  }

  private static Optional<RecentLikers.Row> likeAmong(
      List<RecentLikers.Row> rows, UpdateDependencies like) {
    return rows.stream()
        .filter(row -> row.personId() == like.actorId() && row.messageId() == like.targetId())
        .findFirst();
  }

  /** IS3 shows a friendship from both ends. */
  public Presence friendship(UpdateDependencies pair, Instant date) {
    Presence forwards = friend(pair.actorId(), pair.targetId(), date);
    return forwards.equals(friend(pair.targetId(), pair.actorId(), date))
        ? forwards
        : Presence.partial("its two directions differ");
  }

  private Presence friend(long from, long to, Instant date) {
    return rows(new PersonFriends(from))
        .filter(row -> row.personId() == to)
        .findFirst()
        .map(row -> dated(row.friendshipCreationDate(), date))
        .orElse(Presence.ABSENT);
  }

  private Optional<Long> friendOf(long person) {
    return rows(new PersonFriends(person)).map(PersonFriends.Row::personId).findFirst();
  }

  private Optional<Long> author(long message) {
    return read(new MessageCreator(message)).map(MessageCreator.Row::personId);
  }

  private Optional<Long> forum(long message) {
    return read(new MessageForum(message)).map(MessageForum.Row::forumId);
  }

  /** For an unknown person or message, some backends give no rows and others "not found". */
  public <T> Stream<T> rows(Operation<List<T>> operation) {
    return read(operation).orElse(List.of()).stream();
  }

  /** Returns nothing for an unknown id. */
  public <R> Optional<R> read(Operation<R> operation) {
    try {
      return Optional.of(backend.execute(operation));
    } catch (NotFoundException e) {
      return Optional.empty();
    }
  }

  private static Presence dated(Instant found, Instant sent) {
    return differs("creationDate", Optional.of(found), sent).orElse(Presence.WHOLE);
  }

  private static <T> Optional<Presence> differs(String what, Optional<T> found, T wanted) {
    if (found.isEmpty()) {
      return partial(what + " is missing");
    }
    return found.get().equals(wanted)
        ? Optional.empty()
        : partial(Display.difference(what, found.get(), wanted));
  }

  private static Optional<Presence> partial(String detail) {
    return Optional.of(Presence.partial(detail));
  }

  /** Many backends ignore the limit that they are sent, and use the benchmark's. */
  public static boolean isComplete(List<?> rows, int benchmarkLimit) {
    return rows.size() != benchmarkLimit && rows.size() < WIDE_LIMIT;
  }
}
