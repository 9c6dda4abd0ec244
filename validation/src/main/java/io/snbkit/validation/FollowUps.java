package io.snbkit.validation;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.AddComment;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPerson;
import io.snbkit.sdk.operation.AddPost;
import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.JobReferral;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.RecentFriendMessages;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import io.snbkit.sdk.operation.TagCooccurrence;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Keeps reads that show what recent updates wrote, until it is the turn of their type. */
final class FollowUps {
  private static final int KEPT_OF_A_TYPE = 64;
  private static final int MONTHS = 12;

  private final Excerpt graph;
  private final Random random;
  private final Map<OperationType, Deque<Operation<?>>> waiting =
      new EnumMap<>(OperationType.class);
  private final Map<Long, AddPerson> newPersons = new HashMap<>();

  FollowUps(Excerpt graph, Random random) {
    this.graph = graph;
    this.random = random;
  }

  Optional<Operation<?>> take(OperationType type) {
    return Optional.ofNullable(queue(type).pollFirst());
  }

  /** The backend holds the update, and is asked from whose side it can be seen. */
  void after(Update update, Backend backend) {
    if (update instanceof AddPerson person) {
      newPersons.put(person.personId(), person);
      first(new PersonProfile(person.personId()));
    } else if (update instanceof AddFriendship pair) {
      befriended(pair.person1Id(), pair.person2Id());
      befriended(pair.person2Id(), pair.person1Id());
    } else if (update instanceof AddPost post) {
      written(post.postId(), post.authorPersonId());
      tagged(post, backend);
    } else if (update instanceof AddComment comment) {
      written(comment.commentId(), comment.authorPersonId());
      first(new MessageReplies(Math.max(comment.replyToPostId(), comment.replyToCommentId())));
    }
    try {
      Witness.of(update, backend).ifPresent(this::last);
    } catch (RuntimeException e) {
      // The backend lacks a read or gets it wrong, which shows on a line of that read.
    }
  }

  private void befriended(long personId, long friendId) {
    first(new PersonFriends(personId));
    AddPerson person = newPersons.get(personId);
    if (person != null) {
      // Only these reads show the lists of an IU1, and only once the person has a friend.
      first(new FriendsByName(friendId, person.personFirstName()));
      first(new FriendRecommendation(personId, 1 + random.nextInt(MONTHS)));
      person.workAt().stream()
          .findFirst()
          .ifPresent(job -> first(new JobReferral(friendId, graph.countryOf(job), job.year() + 1)));
    }
  }

  private void written(long messageId, long authorId) {
    first(new MessageContent(messageId));
    first(new MessageCreator(messageId));
    first(new MessageForum(messageId));
    first(new PersonMessages(authorId));
  }

  private void tagged(AddPost post, Backend backend) {
    List<PersonFriends.Row> friends =
        Answer.of(backend, new PersonFriends(post.authorPersonId())).rows(PersonFriends.Row.class);
    if (friends.isEmpty()) {
      return;
    }
    long friend = friends.get(random.nextInt(friends.size())).personId();
    first(new RecentFriendMessages(friend, post.creationDate().plusMillis(1)));
    first(new RecentNetworkMessages(friend, post.creationDate().plusMillis(1)));
    NewTopics topics = new NewTopics(friend, post.creationDate(), 1);
    // It shows only tags that the friends have not used before.
    if (!post.tagIds().isEmpty() && !Answer.of(backend, topics).isEmpty()) {
      first(topics);
    }
    if (post.tagIds().size() > 1) {
      first(new TagCooccurrence(friend, graph.tags.name(post.tagIds().get(0))));
    }
  }

  private void first(Operation<?> read) {
    Deque<Operation<?>> queue = queue(read.type());
    queue.addFirst(read);
    if (queue.size() > KEPT_OF_A_TYPE) {
      queue.removeLast();
    }
  }

  /** Behind the reads of new persons, which are rarer. */
  private void last(Operation<?> read) {
    Deque<Operation<?>> queue = queue(read.type());
    if (queue.size() < KEPT_OF_A_TYPE && !queue.contains(read)) {
      queue.addLast(read);
    }
  }

  private Deque<Operation<?>> queue(OperationType type) {
    return waiting.computeIfAbsent(type, absent -> new ArrayDeque<>());
  }
}
