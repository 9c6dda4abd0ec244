package io.snbkit.embedded.internal.write;

import static io.snbkit.embedded.internal.store.Vertices.LOADED;
import static io.snbkit.embedded.internal.store.Vertices.NONE;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.Vertex;
import io.snbkit.dataset.graph.GraphFaults;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.embedded.internal.store.Forums;
import io.snbkit.embedded.internal.store.Graph;
import io.snbkit.embedded.internal.store.GraphImage;
import io.snbkit.embedded.internal.store.IntColumn;
import io.snbkit.embedded.internal.store.IntSets;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.NamedVertices;
import io.snbkit.embedded.internal.store.Persons;
import io.snbkit.embedded.internal.store.RefColumn;
import io.snbkit.embedded.internal.store.Vertices;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Fills a new graph from a data set's files, or from a store's image and rows. */
public final class BulkLoad implements GraphSink {
  private static final int NEARBY_MESSAGES = 4;

  private final Graph graph = new Graph();
  private final Persons persons = graph.persons;
  private final Forums forums = graph.forums;
  private final Messages messages = graph.messages;

  private final BitSet continents = new BitSet();
  private int lastMessage;

  public static Graph run(Dataset dataset, Progress progress) {
    BulkLoad load = new BulkLoad();
    dataset.read(load, progress);
    return load.finish(dataset, progress);
  }

  /** Restores an image. This must precede any vertex or edge. */
  public void restore(GraphImage.Source image, Progress progress) {
    GraphImage.restore(graph, image, progress);
  }

  /** Completes the graph of a data set. An error names the row that is to blame, if one is. */
  public Graph finish(Dataset dataset, Progress progress) {
    finishForImage(dataset, progress);
    new LoadCompletion(graph, dataset.folder(), progress).derive();
    return graph;
  }

  /** Completes a data set's graph but for the derived edges, which an image does not hold. */
  public Graph finishForImage(Dataset dataset, Progress progress) {
    try {
      new LoadCompletion(graph, dataset.folder(), progress).run(continents);
      return graph;
    } catch (InvalidArgumentException e) {
      throw GraphFaults.first(DatasetFolder.find(dataset.folder()), progress).orElse(e);
    }
  }

  /** Completes the graph. An error for an incomplete graph names the folder {@code source}. */
  public Graph finish(Path source, Progress progress) {
    LoadCompletion completion = new LoadCompletion(graph, source, progress);
    completion.run(continents);
    completion.derive();
    return graph;
  }

  @Override
  public void vertex(Vertex vertex) {
    long id = vertex.id();
    if (vertex instanceof Vertex.Comment comment) {
      messages.requireAbsent(id);
      messages.add(comment, LOADED);
    } else if (vertex instanceof Vertex.Post post) {
      messages.requireAbsent(id);
      messages.add(post, LOADED);
    } else if (vertex instanceof Vertex.Forum forum) {
      forums.requireAbsent(id);
      forums.add(forum, LOADED);
    } else if (vertex instanceof Vertex.Person person) {
      persons.requireAbsent(id);
      persons.add(person, LOADED);
    } else if (vertex instanceof Vertex.Tag tag) {
      graph.tags.add(id, tag.name(), true);
    } else if (vertex instanceof Vertex.TagClass tagClass) {
      graph.tagClasses.add(id, tagClass.name(), true);
    } else if (vertex instanceof Vertex.Organisation organisation) {
      graph.organisations.add(id, organisation.name(), false);
    } else if (vertex instanceof Vertex.Place place) {
      continents.set(graph.places.count(), place.type() == Vertex.PlaceType.CONTINENT);
      graph.places.add(id, place.name(), place.type() == Vertex.PlaceType.COUNTRY);
    }
  }

  @Override
  public void edge(Relation relation, long source, long target, long value) {
    switch (relation) {
      case PLACE_IS_PART_OF_PLACE -> setParent(graph.places, source, graph.places, target);
      case ORGANISATION_IS_LOCATED_IN_PLACE ->
          setParent(graph.organisations, source, graph.places, target);
      case TAGCLASS_IS_SUBCLASS_OF_TAGCLASS ->
          setParent(graph.tagClasses, source, graph.tagClasses, target);
      case TAG_HAS_TYPE_TAGCLASS -> setParent(graph.tags, source, graph.tagClasses, target);
      case PERSON_IS_LOCATED_IN_PLACE -> setOnce(persons.city, person(source), place(target));
      case PERSON_HAS_INTEREST_TAG -> addTag(persons.interests, person(source), target);
      case PERSON_STUDY_AT_ORGANISATION -> affiliate(persons.studies, source, target, value);
      case PERSON_WORK_AT_ORGANISATION -> affiliate(persons.jobs, source, target, value);
      case PERSON_KNOWS_PERSON -> befriend(person(source), person(target), value);
      case PERSON_LIKES_POST -> messages.likers.addUnsorted(post(target), person(source), value);
      case PERSON_LIKES_COMMENT ->
          messages.likers.addUnsorted(comment(target), person(source), value);
      case FORUM_HAS_MODERATOR_PERSON -> setOnce(forums.moderator, forum(source), person(target));
      case FORUM_HAS_TAG_TAG -> addTag(forums.tags, forum(source), target);
      case FORUM_HAS_MEMBER_PERSON ->
          persons.memberships.addUnsorted(person(target), forum(source), value);
      case POST_HAS_CREATOR_PERSON -> setOnce(messages.creator, post(source), person(target));
      case FORUM_CONTAINER_OF_POST -> setOnce(messages.parent, post(target), forum(source));
      case POST_IS_LOCATED_IN_PLACE -> setOnce(messages.country, post(source), place(target));
      case POST_HAS_TAG_TAG -> addTag(messages.tags, post(source), target);
      case COMMENT_HAS_CREATOR_PERSON -> setOnce(messages.creator, comment(source), person(target));
      case COMMENT_IS_LOCATED_IN_PLACE -> setOnce(messages.country, comment(source), place(target));
      case COMMENT_REPLY_OF_POST ->
          setOnce(messages.parent, comment(source), messages.requirePost(target, LOADED));
      case COMMENT_REPLY_OF_COMMENT ->
          setOnce(messages.parent, comment(source), messages.requireComment(target, LOADED));
      case COMMENT_HAS_TAG_TAG -> addTag(messages.tags, comment(source), target);
    }
  }

  @Override
  public void email(long personId, String address) {
    append(persons.emails, personId, address);
  }

  @Override
  public void language(long personId, String language) {
    append(persons.languages, personId, language);
  }

  private void befriend(int one, int other, long date) {
    if (one == other) {
      throw new InvalidArgumentException(
          "a friendship needs two different persons; remove this row");
    }
    persons.friends.addUnsorted(one, other, date);
    persons.friends.addUnsorted(other, one, date);
  }

  private static void setParent(NamedVertices children, long child, Vertices parents, long parent) {
    setOnce(children.parent, children.require(child, LOADED), parents.require(parent, LOADED));
  }

  private static void setOnce(IntColumn column, int vertex, int target) {
    if (column.get(vertex) != NONE && column.get(vertex) != target) {
      throw new InvalidArgumentException(
          "an earlier row gives another value, and there can be only one; remove the wrong one");
    }
    column.set(vertex, target);
  }

  private void addTag(RefColumn<int[]> column, int vertex, long tagId) {
    column.set(vertex, IntSets.with(column.get(vertex), graph.tags.require(tagId, LOADED)));
  }

  private <T> void append(RefColumn<List<T>> column, long personId, T element) {
    int person = person(personId);
    List<T> longer = new ArrayList<>(column.get(person));
    longer.add(element);
    column.set(person, List.copyOf(longer));
  }

  private void affiliate(
      RefColumn<List<Persons.Affiliation>> column, long personId, long organisationId, long year) {
    Persons.Affiliation affiliation =
        new Persons.Affiliation(graph.organisations.require(organisationId, LOADED), (int) year);
    if (column.get(person(personId)).contains(affiliation)) {
      throw new InvalidArgumentException("this row repeats an earlier one; keep one");
    }
    append(column, personId, affiliation);
  }

  private int place(long id) {
    return graph.places.require(id, LOADED);
  }

  private int person(long id) {
    return persons.require(id, LOADED);
  }

  private int forum(long id) {
    return forums.require(id, LOADED);
  }

  private int post(long id) {
    return message(id, true);
  }

  private int comment(long id) {
    return message(id, false);
  }

  /** The files list messages in a similar order, so this tries nearby ones before the index. */
  private int message(long id, boolean post) {
    int end = Math.min(messages.count(), lastMessage + NEARBY_MESSAGES);
    for (int message = lastMessage; message < end; message++) {
      if (messages.id(message) == id && messages.isPost(message) == post) {
        lastMessage = message;
        return message;
      }
    }
    lastMessage = post ? messages.requirePost(id, LOADED) : messages.requireComment(id, LOADED);
    return lastMessage;
  }
}
