package io.snbkit.validation.internal.operations;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.AddPerson;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Holds a seeded part of a graph, from which parameters are drawn. It has at most 4,500 persons and
 * 108,000 messages, and the names of the places and tags, which do not grow with the scale factor.
 */
public final class GraphExcerpt {
  private static final int FRIENDS_KEPT = 12;
  private static final int MEMBERSHIPS_KEPT = 8;
  private static final long NONE = -1;

  /** Holds a person with a sample of their edges. */
  static final class Person {
    final Vertex.Person profile;
    final SeededSample friends;
    final SeededSample joinDates;
    final List<AddPerson.Affiliation> jobs = new ArrayList<>();
    long cityId = NONE;

    private Person(Vertex.Person profile, long seed) {
      this.profile = profile;
      friends = new SeededSample(FRIENDS_KEPT, seed);
      joinDates = new SeededSample(MEMBERSHIPS_KEPT, seed);
    }
  }

  /** Holds a post or a comment. Its author and its parent need not be in the excerpt. */
  static final class Message {
    final long id;
    final Instant date;

    /** Only a post's tags are kept, since no read looks at the tags of a comment. */
    final List<Long> tagIds = new ArrayList<>();

    long authorId = NONE;
    long countryId = NONE;
    long parentPostId = NONE;
    boolean liked;
    boolean repliedTo;

    private Message(long id, Instant date) {
      this.id = id;
      this.date = date;
    }
  }

  /** Holds the names of one kind of vertex, and the vertex that each belongs to. */
  static final class NameTable {
    private final Map<Long, String> names = new HashMap<>();
    private final Map<Long, Long> owners = new HashMap<>();

    String name(long id) {
      return names.getOrDefault(id, "");
    }

    Optional<Long> owner(long id) {
      return Optional.ofNullable(owners.get(id));
    }
  }

  /** A city belongs to a country. */
  final NameTable places = new NameTable();

  /** A company belongs to a country. */
  final NameTable organisations = new NameTable();

  /** A tag belongs to a class. */
  final NameTable tags = new NameTable();

  /** A class belongs to the one above it. */
  final NameTable tagClasses = new NameTable();

  private final Map<Long, Person> persons = new HashMap<>();
  private final Map<Long, Message> messages = new HashMap<>();

  private GraphExcerpt() {}

  public static GraphExcerpt of(Dataset dataset, long seed, Progress progress) {
    ExcerptPicker choice = new ExcerptPicker(seed);
    dataset.read(choice, (step, done, total) -> progress.update("Sampling", done, total));
    GraphExcerpt excerpt = new GraphExcerpt();
    dataset.read(
        excerpt.new SecondPass(choice.persons(), choice.messages(), seed),
        (step, done, total) -> progress.update("Picking parameters", done, total));
    if (excerpt.persons.isEmpty()) {
      throw new InvalidArgumentException(
          dataset.folder() + " has no persons; name the data set that the backends hold");
    }
    return excerpt;
  }

  /** Returns the persons in the order of their ids. There is at least one. */
  List<Person> persons() {
    return List.copyOf(new TreeMap<>(persons).values());
  }

  /** Returns the messages in the order of their ids. */
  List<Message> messages() {
    return List.copyOf(new TreeMap<>(messages).values());
  }

  Optional<Person> person(long id) {
    return Optional.ofNullable(persons.get(id));
  }

  Optional<Message> message(long id) {
    return Optional.ofNullable(messages.get(id));
  }

  /** Returns the name of the country that a job's company is in. */
  String countryOf(AddPerson.Affiliation job) {
    return organisations.owner(job.organizationId()).map(places::name).orElse("");
  }

  /** Fills the excerpt with the vertices that {@link ExcerptPicker} has picked. */
  private final class SecondPass implements GraphSink {
    private final Set<Long> personIds;
    private final Set<Long> messageIds;
    private final long seed;

    SecondPass(Set<Long> personIds, Set<Long> messageIds, long seed) {
      this.personIds = personIds;
      this.messageIds = messageIds;
      this.seed = seed;
    }

    @Override
    public void vertex(Vertex vertex) {
      long id = vertex.id();
      if (vertex instanceof Vertex.Person person && personIds.contains(id)) {
        persons.put(id, new Person(person, seed));
      } else if (vertex instanceof Vertex.Post post && messageIds.contains(id)) {
        messages.put(id, new Message(id, post.creationDate()));
      } else if (vertex instanceof Vertex.Comment comment && messageIds.contains(id)) {
        messages.put(id, new Message(id, comment.creationDate()));
      } else if (vertex instanceof Vertex.Place place) {
        places.names.put(id, place.name());
      } else if (vertex instanceof Vertex.Tag tag) {
        tags.names.put(id, tag.name());
      } else if (vertex instanceof Vertex.TagClass tagClass) {
        tagClasses.names.put(id, tagClass.name());
      }
    }

    @Override
    public void edge(Relation relation, long source, long target, long value) {
      switch (relation) {
        case PLACE_IS_PART_OF_PLACE -> places.owners.put(source, target);
        case ORGANISATION_IS_LOCATED_IN_PLACE -> organisations.owners.put(source, target);
        case TAG_HAS_TYPE_TAGCLASS -> tags.owners.put(source, target);
        case TAGCLASS_IS_SUBCLASS_OF_TAGCLASS -> tagClasses.owners.put(source, target);
        case PERSON_IS_LOCATED_IN_PLACE ->
            person(source).ifPresent(person -> person.cityId = target);
        case PERSON_WORK_AT_ORGANISATION ->
            person(source)
                .ifPresent(p -> p.jobs.add(new AddPerson.Affiliation(target, (int) value)));
        case PERSON_KNOWS_PERSON -> {
          person(source).ifPresent(person -> person.friends.offer(target));
          person(target).ifPresent(person -> person.friends.offer(source));
        }
        case FORUM_HAS_MEMBER_PERSON ->
            person(target).ifPresent(person -> person.joinDates.offer(value));
        case PERSON_LIKES_POST, PERSON_LIKES_COMMENT ->
            message(target).ifPresent(message -> message.liked = true);
        case POST_HAS_CREATOR_PERSON, COMMENT_HAS_CREATOR_PERSON ->
            message(source).ifPresent(message -> message.authorId = target);
        case POST_IS_LOCATED_IN_PLACE, COMMENT_IS_LOCATED_IN_PLACE ->
            message(source).ifPresent(message -> message.countryId = target);
        case POST_HAS_TAG_TAG -> message(source).ifPresent(post -> post.tagIds.add(target));
        case COMMENT_REPLY_OF_POST -> {
          message(source).ifPresent(comment -> comment.parentPostId = target);
          message(target).ifPresent(post -> post.repliedTo = true);
        }
        case COMMENT_REPLY_OF_COMMENT ->
            message(target).ifPresent(comment -> comment.repliedTo = true);
        default -> {
          // No parameter comes from the other relations.
        }
      }
    }

    @Override
    public void email(long personId, String address) {}

    @Override
    public void language(long personId, String language) {}
  }
}
