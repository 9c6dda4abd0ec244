package io.snbkit.validation.internal.operations;

import io.snbkit.dataset.updates.UpdateFinder;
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
import io.snbkit.validation.internal.answers.Answer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Keeps reads that show what recent updates wrote, until it is the turn of their type. */
final class FollowUpReads {
  private static final int KEPT_OF_A_TYPE = 64;
  private static final int MONTHS = 12;

  private final GraphExcerpt graph;
  private final Random random;
  private final Map<OperationType, Deque<Operation<?>>> waiting =
      new EnumMap<>(OperationType.class);
  private final Map<Long, AddPerson> newPersons = new HashMap<>();

  FollowUpReads(GraphExcerpt graph, Random random) {
    this.graph = graph;
    this.random = random;
  }

  Optional<Operation<?>> take(OperationType type) {
    return Optional.ofNullable(queue(type).pollFirst());
  }

  /** Queues the reads that show an update. The backend must already hold the update. */
  void afterUpdate(Update update, Backend backend) {
    if (update instanceof AddPerson person) {
      newPersons.put(person.personId(), person);
      addFirst(new PersonProfile(person.personId()));
    } else if (update instanceof AddFriendship pair) {
      afterFriendship(pair.person1Id(), pair.person2Id());
      afterFriendship(pair.person2Id(), pair.person1Id());
    } else if (update instanceof AddPost post) {
      afterMessage(post.postId(), post.authorPersonId());
      afterPost(post, backend);
    } else if (update instanceof AddComment comment) {
      afterMessage(comment.commentId(), comment.authorPersonId());
      addFirst(new MessageReplies(Math.max(comment.replyToPostId(), comment.replyToCommentId())));
    }
    try {
      new UpdateFinder(backend).complexReadShowing(update).ifPresent(this::addLast);
    } catch (RuntimeException e) {
      // The backend lacks a read or gets it wrong, which shows on a line of that read.
    }
  }

  private void afterFriendship(long personId, long friendId) {
    addFirst(new PersonFriends(personId));
    AddPerson person = newPersons.get(personId);
    if (person != null) {
      // Only these reads show the lists of an IU1, and only once the person has a friend.
      addFirst(new FriendsByName(friendId, person.personFirstName()));
      addFirst(new FriendRecommendation(personId, 1 + random.nextInt(MONTHS)));
      person.workAt().stream()
          .findFirst()
          .ifPresent(
              job -> addFirst(new JobReferral(friendId, graph.countryOf(job), job.year() + 1)));
    }
  }

  private void afterMessage(long messageId, long authorId) {
    addFirst(new MessageContent(messageId));
    addFirst(new MessageCreator(messageId));
    addFirst(new MessageForum(messageId));
    addFirst(new PersonMessages(authorId));
  }

  private void afterPost(AddPost post, Backend backend) {
    List<PersonFriends.Row> friends =
        Answer.of(backend, new PersonFriends(post.authorPersonId())).rows(PersonFriends.Row.class);
    if (friends.isEmpty()) {
      return;
    }
    long friend = friends.get(random.nextInt(friends.size())).personId();
    addFirst(new RecentFriendMessages(friend, post.creationDate().plusMillis(1)));
    addFirst(new RecentNetworkMessages(friend, post.creationDate().plusMillis(1)));
    NewTopics topics = new NewTopics(friend, post.creationDate(), 1);
    // IC4 shows only tags that the friends have not used before.
    if (!post.tagIds().isEmpty() && !Answer.of(backend, topics).isEmpty()) {
      addFirst(topics);
    }
    if (post.tagIds().size() > 1) {
      addFirst(new TagCooccurrence(friend, graph.tags.name(post.tagIds().get(0))));
    }
  }

  private void addFirst(Operation<?> read) {
    Deque<Operation<?>> queue = queue(read.type());
    queue.addFirst(read);
    if (queue.size() > KEPT_OF_A_TYPE) {
      queue.removeLast();
    }
  }

  /** Queues a read behind those of new persons, which are rarer. */
  private void addLast(Operation<?> read) {
    Deque<Operation<?>> queue = queue(read.type());
    if (queue.size() < KEPT_OF_A_TYPE && !queue.contains(read)) {
      queue.addLast(read);
    }
  }

  private Deque<Operation<?>> queue(OperationType type) {
    return waiting.computeIfAbsent(type, absent -> new ArrayDeque<>());
  }
}
