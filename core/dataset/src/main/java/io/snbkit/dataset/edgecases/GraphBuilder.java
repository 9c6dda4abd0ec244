package io.snbkit.dataset.edgecases;

import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.dataset.internal.generator.EventWriter;
import io.snbkit.dataset.internal.generator.SeededRandom;
import io.snbkit.sdk.operation.AddCommentLike;
import io.snbkit.sdk.operation.AddForum;
import io.snbkit.sdk.operation.AddForumMembership;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.AddPostLike;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.MessageCreator;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.MessageReplies;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Collects the graph that the cases build. Each case has persons of its own.
 *
 * <p>Ids are drawn at random and have 1 to 14 digits. So their order is neither that of their
 * spelling, nor of the dates, nor of the rows in a file, and a wrong tie-break shows.
 */
final class GraphBuilder {
  static final long MINUTE = 60_000;
  static final long DAY = EventWriter.DAY;

  /** The dates that matter to the loaded cases lie around this midnight. */
  static final long ZERO = Instant.parse("2012-04-01T00:00:00Z").toEpochMilli();

  final SeededRandom random = new SeededRandom(1);

  private record Event(Supplier<Update> update, long dependencyTime) {}

  private final List<Event> events = new ArrayList<>();
  private final Map<String, List<Supplier<? extends Operation<?>>>> steps = new LinkedHashMap<>();
  // Each set starts with the id 0, which one case hands out by name.
  private final Set<Long> personIds = new HashSet<>(Set.of(0L));
  private final Set<Long> forumIds = new HashSet<>(Set.of(0L));
  private final Set<Long> messageIds = new HashSet<>(Set.of(0L));
  private List<Supplier<? extends Operation<?>>> current = new ArrayList<>();
  private long clock = ZERO - 100 * DAY;
  private boolean updating;

  static Instant at(long millis) {
    return Instant.ofEpochMilli(millis);
  }

  /** Starts a case. The title tells users what its lines test. */
  void begin(String title) {
    current = new ArrayList<>();
    steps.put(title, current);
  }

  void ask(Operation<?>... reads) {
    Arrays.stream(reads).forEach(read -> current.add(() -> read));
  }

  /** Asks IS1 to IS3. */
  void askAbout(Person... persons) {
    for (Person person : persons) {
      ask(
          new PersonProfile(person.id),
          new PersonMessages(person.id),
          new PersonFriends(person.id));
    }
  }

  /** Asks IS4 to IS7. */
  void askAbout(Message... messages) {
    for (Message message : messages) {
      long id = message.id;
      ask(
          new MessageContent(id),
          new MessageCreator(id),
          new MessageForum(id),
          new MessageReplies(id));
    }
  }

  /** Asks IC13 and IC14. */
  void askBetween(Person from, Person to) {
    ask(new ShortestPath(from.id, to.id), new TrustedPaths(from.id, to.id));
  }

  /** From here on, events go to the streams and into the cases. Their dates must not fall. */
  void startUpdates() {
    updating = true;
    clock = EventWriter.UPDATES_START;
  }

  /** Returns a time after all earlier ones. Before the updates, it is well before {@link #ZERO}. */
  long tick() {
    clock += MINUTE + random.between(1, 999);
    return clock;
  }

  Person person() {
    return person(freshId(personIds, 0), freshId(forumIds, 0));
  }

  /** As in Datagen's graphs, a person comes with a wall. */
  Person person(long id, long wall) {
    Person person = new Person(id, updating ? tick() : early(0), wall);
    add(person::update);
    forum(wall, "Wall of " + id, person);
    return person;
  }

  Person friendOf(Person... others) {
    Person person = person();
    Arrays.stream(others).forEach(other -> knows(other, person, tick()));
    return person;
  }

  /** Either of the two may be named first. */
  void knows(Person one, Person other, long time) {
    boolean swap = random.chance(0.5);
    add(
        () -> new AddFriendship(swap ? other.id : one.id, swap ? one.id : other.id, at(time)),
        one,
        other);
  }

  long forum(String title, Person moderator, long... tags) {
    return forum(freshId(forumIds, 0), title, moderator, tags);
  }

  long forum(long id, String title, Person moderator, long... tags) {
    Instant created = at(updating ? tick() : early(1));
    forumIds.add(id);
    add(
        () -> new AddForum(id, title, created, moderator.id, LongStream.of(tags).boxed().toList()),
        moderator);
    return id;
  }

  void joins(Person person, long forum, long time) {
    add(() -> new AddForumMembership(forum, person.id, at(time)), person);
  }

  Message post(Person author, long time, long... tags) {
    return add(new Message(freshId(messageIds, 0), author, null, time, tags));
  }

  /** As in Datagen's graphs, a reply's id is above its parent's. */
  Message reply(Person author, Message parent, long time, long... tags) {
    return add(new Message(freshId(messageIds, parent.id), author, parent, time, tags));
  }

  Message add(Message message) {
    messageIds.add(message.id);
    add(message::update, message.author);
    return message;
  }

  void likes(Person person, Message message, long time) {
    add(
        () ->
            message.isPost()
                ? new AddPostLike(person.id, message.id, at(time))
                : new AddCommentLike(person.id, message.id, at(time)),
        person);
  }

  List<EdgeCaseGraph.Case> cases() {
    return steps.entrySet().stream()
        .map(
            one ->
                new EdgeCaseGraph.Case(
                    one.getKey(),
                    one.getValue().stream().<Operation<?>>map(Supplier::get).toList()))
        .toList();
  }

  void write(DatasetWriter writer) {
    EventWriter eventWriter = new EventWriter(writer);
    events.forEach(event -> eventWriter.add(event.update().get(), event.dependencyTime()));
    eventWriter.finish();
  }

  /** The update is made last of all, since the case may still change the person or message. */
  private void add(Supplier<Update> update, Person... needed) {
    events.add(
        new Event(
            update, Arrays.stream(needed).mapToLong(person -> person.created).max().orElse(0)));
    if (updating) {
      current.add(update);
    }
  }

  /** Loaded persons date from the first half year, and loaded forums from the second. */
  private long early(int halfYear) {
    long start = EventWriter.START + 183 * DAY * halfYear;
    return random.time(start, start + 182 * DAY);
  }

  private long freshId(Set<Long> taken, long above) {
    while (true) {
      long id = above + random.time(1, 1L << random.between(3, 44));
      if (taken.add(id)) {
        return id;
      }
    }
  }
}
