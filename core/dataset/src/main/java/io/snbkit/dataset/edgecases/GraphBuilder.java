package io.snbkit.dataset.edgecases;

import io.snbkit.dataset.graph.DatasetWriter;
import io.snbkit.dataset.internal.generator.EventWriter;
import io.snbkit.dataset.random.SeededRandom;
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
import io.snbkit.sdk.spi.RecordSchema;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Collects the graph that the cases build. Each case has persons of its own.
 *
 * <p>The seed chooses the ids, the letters of the names, the dates and the surroundings. What a
 * trap may rest on is the same for every seed: within a case, the order of the ids and of the rows,
 * and the direction of each friendship.
 */
final class GraphBuilder {
  static final long MINUTE = 60_000;
  static final long DAY = EventWriter.DAY;

  /** An interval this long reaches from any loaded {@link #tick} to the updates. */
  static final int DAYS_TO_UPDATES = 1000;

  private static final long NO_WALL = -1;
  private static final long FIRST_ZERO = Instant.parse("2011-05-01T00:00:00Z").toEpochMilli();

  /** No trap may rest on what this draws. */
  final SeededRandom random;

  /** The dates that matter to the loaded cases lie around this midnight. */
  final long zero;

  final BackgroundGraph background;

  private record Event(Supplier<Update> update, long dependencyTime) {}

  private record Script(
      String title, List<Supplier<? extends Operation<?>>> steps, List<Integer> changed) {
    Script(String title) {
      this(title, new ArrayList<>(), new ArrayList<>());
    }

    EdgeCaseGraph.Case toCase() {
      return new EdgeCaseGraph.Case(
          title, steps.stream().<Operation<?>>map(Supplier::get).toList(), List.copyOf(changed));
    }
  }

  private final Spelling spelling = new Spelling();
  private final FreshIds ids;
  private final int yearsEarlier;
  private final List<Person> persons = new ArrayList<>();
  private final Set<Person> befriended = new LinkedHashSet<>();
  private final List<List<Event>> loaded = new ArrayList<>();
  private final Map<Message, List<Event>> rowsOfMessage = new HashMap<>();
  private final List<Event> updates = new ArrayList<>();
  private final List<Script> scripts = new ArrayList<>();
  private final Set<Operation<?>> askedSinceUpdate = new HashSet<>();
  private Script current = new Script("");
  private List<Event> rows = new ArrayList<>();

  /** This draws what is the same for every seed. */
  private SeededRandom shape = new SeededRandom(0);

  private long clock;
  private boolean updating;

  GraphBuilder(long seed) {
    random = SeededRandom.scrambled(seed);
    zero = FIRST_ZERO + random.between(0, 365) * DAY;
    background = new BackgroundGraph(random, spelling);
    ids = new FreshIds(random);
    yearsEarlier = random.between(0, 9);
    clock = zero - 100 * DAY;
    loaded.add(rows);
  }

  static Instant at(long millis) {
    return Instant.ofEpochMilli(millis);
  }

  /** Starts a case. The title tells users what its lines test. */
  void begin(String title) {
    current = new Script(title);
    scripts.add(current);
    askedSinceUpdate.clear();
    prepare(title);
  }

  /**
   * Starts a part whose order of ids and rows depends only on {@code key}, and on no other part.
   */
  void prepare(String key) {
    shape = SeededRandom.scrambled(key.hashCode());
    rows = new ArrayList<>();
    loaded.add(rows);
  }

  /** Returns a name, and keeps the seed from changing its letters, since they are the trap. */
  String verbatim(String name) {
    spelling.keep(name);
    return name;
  }

  /** Moves a year back, by as much as the seed moves every other. */
  int year(int year) {
    return year - yearsEarlier;
  }

  String word() {
    return Words.word(random);
  }

  /** Returns exactly {@code length} ASCII letters and inner spaces. */
  String text(int length) {
    return Words.text(length, random);
  }

  void ask(Operation<?>... reads) {
    Arrays.stream(reads).forEach(read -> current.steps.add(respelled(read)));
    askedSinceUpdate.addAll(List.of(reads));
  }

  /**
   * Asks the reads before and after one update, which must change the answer to each. No other
   * update comes between, since that might empty a cache by luck.
   */
  void askAcross(Runnable update, List<Operation<?>> reads) {
    reads.stream().filter(read -> !askedSinceUpdate.contains(read)).forEach(this::ask);
    update.run();
    for (Operation<?> read : reads) {
      current.changed.add(current.steps.size());
      ask(read);
    }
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
    addBystanders();
    updating = true;
    clock = EventWriter.UPDATES_START + random.between(0, 20) * DAY;
  }

  /** Moves the clock of the updates forward. */
  void skipTo(long time) {
    if (time < clock) {
      throw new IllegalStateException("the clock is at " + at(clock) + ", after " + at(time));
    }
    clock = time;
  }

  /** Returns a time after all earlier ones. Before the updates, it is well before {@link #zero}. */
  long tick() {
    clock += MINUTE + random.between(1, 999);
    return clock;
  }

  Person person() {
    return person(freshId(), freshId());
  }

  /** As in Datagen's graphs, a person comes with a wall. */
  Person person(long id, long wall) {
    Person person = register(new Person(id, updating ? tick() : early(0), wall));
    forum(wall, "Wall of " + id, person);
    return person;
  }

  /** This takes one update less. The case must give each of the person's posts a forum. */
  Person personWithoutWall(long id) {
    return personWithoutWall(id, updating ? tick() : early(0));
  }

  Person personWithoutWall(long id, long created) {
    return register(new Person(id, created, NO_WALL));
  }

  private Person register(Person person) {
    ids.reserve(person.id);
    persons.add(person);
    add(() -> person.update(background, spelling));
    return person;
  }

  Person friendOf(Person... others) {
    Person person = person();
    Arrays.stream(others).forEach(other -> knows(other, person, tick()));
    return person;
  }

  /** Either of the two may be named first. */
  void knows(Person one, Person other, long time) {
    knows(one, other, time, !shape.chance(0.5));
  }

  void knows(Person one, Person other, long time, boolean oneFirst) {
    befriended.addAll(List.of(one, other));
    add(
        () ->
            new AddFriendship(oneFirst ? one.id : other.id, oneFirst ? other.id : one.id, at(time)),
        one,
        other);
  }

  long forum(String title, Person moderator, long... tags) {
    return forum(freshId(), title, moderator, tags);
  }

  long forum(long id, String title, Person moderator, long... tags) {
    Instant created = at(updating ? tick() : early(1));
    ids.reserve(id);
    List<Long> tagIds = background.ids(LongStream.of(tags).boxed().toList());
    add(() -> new AddForum(id, title, created, moderator.id, tagIds), moderator);
    return id;
  }

  void joins(Person person, long forum, long time) {
    add(() -> new AddForumMembership(forum, person.id, at(time)), person);
  }

  Message post(Person author, long time, long... tags) {
    return add(new Message(freshId(), author, null, time, tags));
  }

  /** As in Datagen's graphs, a reply's id is above its parent's. */
  Message reply(Person author, Message parent, long time, long... tags) {
    return add(new Message(ids.above(parent.id, shape), author, parent, time, tags));
  }

  Message add(Message message) {
    ids.reserve(message.id);
    // As in Datagen's files, a reply comes after its parent, even if another case made that.
    List<Event> group = rowsOfMessage.getOrDefault(message.parent, rows);
    rowsOfMessage.put(message, group);
    add(group, () -> message.update(background), message.author);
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

  /** Chooses the spelling of the names, and returns the cases. Nothing can be added afterwards. */
  List<EdgeCaseGraph.Case> finish() {
    persons.forEach(person -> person.names().forEach(spelling::add));
    spelling.draw(random);
    return scripts.stream().map(Script::toCase).toList();
  }

  void write(DatasetWriter writer) {
    background.write(writer);
    random.interleave(loaded).forEach(event -> writer.bulk(event.update().get()));
    UpdateSchedule schedule = new UpdateSchedule();
    updates.forEach(event -> schedule.add(event.update().get(), event.dependencyTime()));
    writer.updates(schedule.rows());
  }

  private void add(Supplier<Update> update, Person... needed) {
    add(rows, update, needed);
  }

  /** The update is made last of all, since the case may still change the person or message. */
  private void add(List<Event> group, Supplier<Update> update, Person... needed) {
    Event event =
        new Event(
            update, Arrays.stream(needed).mapToLong(person -> person.created).max().orElse(0));
    if (updating) {
      updates.add(event);
      current.steps.add(update);
      askedSinceUpdate.clear();
    } else {
      group.add(event);
    }
  }

  /** Each text among a read's parameters is a name. */
  private Supplier<Operation<?>> respelled(Operation<?> read) {
    RecordSchema schema = RecordSchema.of(read.getClass());
    List<Object> values = schema.fields().stream().map(field -> field.get(read)).toList();
    for (Object value : values) {
      if (value instanceof String name) {
        spelling.add(name);
      }
    }
    return () ->
        (Operation<?>)
            schema.create(
                values.stream()
                    .map(value -> value instanceof String name ? spelling.of(name) : value)
                    .toArray());
  }

  /**
   * Gives some persons one more friend. This friend has written nothing, and has a name and a
   * birthday that no trap rests on. A person without friends may be a trap, and stays alone.
   */
  private void addBystanders() {
    prepare("bystanders");
    for (Person person : List.copyOf(befriended)) {
      if (person.created < clock && random.chance(0.1)) {
        friendOf(person).born(LocalDate.of(random.between(1980, 1990), 9, random.between(2, 19)));
      }
    }
  }

  /** Loaded persons date from the first half year, and loaded forums from the second. */
  private long early(int halfYear) {
    long start = EventWriter.START + 183 * DAY * halfYear;
    return random.time(start, start + 182 * DAY);
  }

  long freshId() {
    return ids.above(0, shape);
  }
}
