package io.snbkit.bi.generator;

import io.snbkit.bi.data.BiTable;
import io.snbkit.bi.generator.StaticGraph.City;
import io.snbkit.bi.generator.StaticGraph.Named;
import io.snbkit.dataset.random.SeededRandom;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * Adds persons, forums, messages and their edges.
 *
 * <p>The life that a method takes ends with the row's explicit delete. The life in what it returns
 * also ends with a cascade. No row may start outside its parents' lives, because systems differ in
 * what they make of an insert without a parent.
 */
final class Graph {
  record Person(long id, String name, City city, Life life) {}

  record Forum(long id, Life life) {}

  record Message(long id, boolean isPost, Person author, Life life) {}

  /** The life of a row that is there before all others, and stays. */
  static final Life ALWAYS = Life.from(Timeline.START);

  static final List<String> LANGUAGES = List.of("en", "de", "pt", "hi");

  /** Ids differ in length, so they sort otherwise as text, and a double cannot hold the largest. */
  private static final List<Long> ID_RANGES = List.of(0L, 1L << 41, 1L << 53);

  private static final List<Integer> LENGTHS_ON_BOUNDS = List.of(39, 40, 79, 80, 159, 160);
  private static final List<String> FIRST_NAMES =
      List.of("Ana", "Émile", "Inês", "Jürgen", "Łucja", "Priya", "Wei", "Zofia");
  private static final List<String> LAST_NAMES =
      List.of("Álvares", "de Witt", "Müller", "Nowak", "O'Brien", "Rao", "Żak", "李");
  private static final String PROSE =
      "It's a café, a θέατρο and a рынок in one; 東京 has nothing like it. ".repeat(4);

  final SeededRandom random;
  final DatagenFiles files = new DatagenFiles();
  final StaticGraph statics = new StaticGraph(files);

  private final Set<List<Object>> edges = new HashSet<>();

  // Each kind counts by itself, as in Datagen, so a forum may have a person's or a message's id.
  private long persons;
  private long forums;
  private long messages;

  Graph(SeededRandom random) {
    this.random = random;
  }

  Person person(City city, Life life) {
    long id = random.any(ID_RANGES) + persons++;
    String firstName = random.any(FIRST_NAMES);
    String lastName = random.any(LAST_NAMES);
    files.insert(
        BiTable.PERSON,
        life.start(),
        id,
        firstName,
        lastName,
        random.any(List.of("female", "male")),
        LocalDate.of(1980, 1, 1).plusDays(random.between(0, 3650)),
        address(),
        browser(),
        city.id(),
        String.join(";", random.distinct(2, () -> random.any(LANGUAGES))),
        "p" + id + "@example.org");
    files.delete(BiTable.PERSON, life.end(), id);
    return new Person(id, firstName + " " + lastName, city, life);
  }

  /** Adds a forum that outlives its moderator. */
  Forum group(Person moderator, Named topic, Life life) {
    return new Forum(forum("Group for " + topic.name(), moderator, topic, life), life);
  }

  Forum wall(Person owner, Named topic, Life life) {
    return new Forum(forum("Wall of " + owner.name(), owner, topic, life), life.and(owner.life()));
  }

  Forum album(Person owner, Named topic, Life life) {
    long id = forum("Album 0 of " + owner.name(), owner, topic, life);
    return new Forum(id, life.and(owner.life()));
  }

  private long forum(String title, Person moderator, Named topic, Life life) {
    requireWithin(life, moderator.life());
    long id = random.any(ID_RANGES) + forums++;
    files.insert(BiTable.FORUM, life.start(), id, title, moderator.id());
    files.insert(BiTable.FORUM_HAS_TAG_TAG, life.start(), id, topic.id());
    files.delete(BiTable.FORUM, life.end(), id);
    return id;
  }

  Message post(Forum forum, Person author, Life life, Named... tags) {
    int length = length();
    return addPost(forum, author, life, "", content(length), length, tags);
  }

  /** Adds a Post without content. It has a language, so that BI12 must test the content. */
  Message photo(Forum forum, Person author, Life life) {
    return addPost(forum, author, life, "photo" + messages + ".jpg", "", 0);
  }

  private Message addPost(
      Forum forum,
      Person author,
      Life life,
      String image,
      String content,
      int length,
      Named... tags) {
    Message post = message(true, author, life, forum.life(), tags);
    files.insert(
        BiTable.POST,
        life.start(),
        post.id(),
        image,
        address(),
        browser(),
        random.any(LANGUAGES),
        content,
        length,
        author.id(),
        forum.id(),
        author.city().country().id());
    return post;
  }

  Message reply(Message parent, Person author, Life life, Named... tags) {
    Message comment = message(false, author, life, parent.life(), tags);
    int length = length();
    files.insert(
        BiTable.COMMENT,
        life.start(),
        comment.id(),
        address(),
        browser(),
        content(length),
        length,
        author.id(),
        author.city().country().id(),
        parent.isPost() ? parent.id() : "",
        parent.isPost() ? "" : parent.id());
    return comment;
  }

  private Message message(boolean isPost, Person author, Life life, Life parent, Named[] tags) {
    Life parents = parent.and(author.life());
    requireWithin(life, parents);
    long id = random.any(ID_RANGES) + messages++;
    for (Named tag : tags) {
      BiTable table = isPost ? BiTable.POST_HAS_TAG_TAG : BiTable.COMMENT_HAS_TAG_TAG;
      files.insert(table, life.start(), id, tag.id());
    }
    files.delete(isPost ? BiTable.POST : BiTable.COMMENT, life.end(), id);
    return new Message(id, isPost, author, life.and(parents));
  }

  /** The row has the lower id first, as in Datagen. Its delete has the order of the arguments. */
  void knows(Person one, Person other, Life life) {
    long[] ids = LongStream.of(one.id(), other.id()).sorted().toArray();
    if (insertEdge(BiTable.PERSON_KNOWS_PERSON, ids[0], ids[1], life, one.life(), other.life())) {
      files.delete(BiTable.PERSON_KNOWS_PERSON, life.end(), one.id(), other.id());
    }
  }

  void join(Forum forum, Person member, Life life) {
    BiTable table = BiTable.FORUM_HAS_MEMBER_PERSON;
    if (insertEdge(table, forum.id(), member.id(), life, forum.life(), member.life())) {
      files.delete(table, life.end(), forum.id(), member.id());
    }
  }

  void like(Person fan, Message message, Life life) {
    BiTable table = message.isPost() ? BiTable.PERSON_LIKES_POST : BiTable.PERSON_LIKES_COMMENT;
    if (insertEdge(table, fan.id(), message.id(), life, fan.life(), message.life())) {
      files.delete(table, life.end(), fan.id(), message.id());
    }
  }

  void interest(Person person, Named tag) {
    files.insert(BiTable.PERSON_HAS_INTEREST_TAG, person.life().start(), person.id(), tag.id());
  }

  void study(Person person, long university, int classYear) {
    long since = person.life().start();
    files.insert(BiTable.PERSON_STUDY_AT_UNIVERSITY, since, person.id(), university, classYear);
  }

  void work(Person person, Named company) {
    long since = person.life().start();
    int year = random.between(2004, 2010);
    files.insert(BiTable.PERSON_WORK_AT_COMPANY, since, person.id(), company.id(), year);
  }

  /** Returns false, and adds nothing, if the edge has been added before. */
  private boolean insertEdge(BiTable table, long from, long to, Life life, Life one, Life other) {
    requireWithin(life, one.and(other));
    if (!edges.add(List.of(table, from, to))) {
      return false;
    }
    files.insert(table, life.start(), from, to);
    return true;
  }

  private static void requireWithin(Life row, Life parents) {
    if (!parents.contains(row.start())) {
      throw new IllegalStateException(row + " starts outside its parents' " + parents);
    }
  }

  private int length() {
    return random.chance(0.3) ? random.any(LENGTHS_ON_BOUNDS) : random.between(2, 200);
  }

  /** Datagen's writer trims content, so a text may be shorter than its {@code length} column. */
  private static String content(int length) {
    return PROSE.substring(0, length % 10 == 0 ? length - 1 : length).strip();
  }

  private String address() {
    return "192.0.2." + random.between(1, 254);
  }

  private String browser() {
    return random.any(List.of("Firefox", "Chrome", "Internet Explorer"));
  }
}
