package io.snbkit.embedded.internal.store;

import static io.snbkit.embedded.internal.store.Vertices.LOADED;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Edges that follow from the rest of the graph, each of which spares a read a long scan. They carry
 * commit stamps like any edge. Every start builds them afresh, and every update keeps them current.
 */
public final class Shortcuts {
  // For edges without an order, which then always go at the end.
  private static final long UNDATED = 0;

  /** For IC3: from a person to the country of each message written abroad, at its date. */
  public final Edges trips = new Edges();

  /** For IC5: from a person to a forum of theirs, once for each post there, at the join date. */
  public final Edges memberPosts = new Edges();

  /** For IC6: from a tag to its posts. */
  public final Edges taggedPosts = new Edges();

  /** For IC1: from the number of a first name to the persons who have it. */
  private final Edges namesakes = new Edges();

  private final Graph graph;
  private final Persons persons;
  private final Messages messages;

  Shortcuts(Graph graph) {
    this.graph = graph;
    persons = graph.persons;
    messages = graph.messages;
  }

  public Edges.Cursor personsCalled(String firstName, int stamp) {
    return namesakes.of(persons.firstName.numberOf(firstName), stamp);
  }

  /** The parts of the work for a loaded graph, which may run side by side. */
  public List<Runnable> builders() {
    return List.of(
        this::buildTrips, this::buildMemberPosts, this::buildTaggedPosts, this::buildNamesakes);
  }

  private void buildTrips() {
    int[] homes = IntStream.range(0, persons.count()).map(this::homeOf).toArray();
    for (int message = 0; message < messages.count(); message++) {
      int author = messages.creator.get(message);
      int country = messages.country.get(message);
      if (country != homes[author]) {
        trips.addUnsorted(author, country, messages.creationDate.get(message));
      }
    }
    trips.sort();
  }

  private void buildMemberPosts() {
    int[] postsByForum = new int[graph.forums.count()];
    for (int person = 0; person < persons.count(); person++) {
      buildMemberPosts(person, postsByForum);
    }
    memberPosts.sort();
  }

  /** Takes and leaves the counts at zero. */
  private void buildMemberPosts(int person, int[] postsByForum) {
    for (Edges.Cursor post = persons.posts.of(person, LOADED); post.next(); ) {
      postsByForum[messages.parent.get(post.target())]++;
    }
    for (Edges.Cursor forum = persons.memberships.of(person, LOADED); forum.next(); ) {
      for (int i = 0; i < postsByForum[forum.target()]; i++) {
        memberPosts.addUnsorted(person, forum.target(), forum.date());
      }
    }
    for (Edges.Cursor post = persons.posts.of(person, LOADED); post.next(); ) {
      postsByForum[messages.parent.get(post.target())] = 0;
    }
  }

  private void buildTaggedPosts() {
    for (int message = 0; message < messages.count(); message++) {
      if (messages.isPost(message)) {
        for (int tag : messages.tags.get(message)) {
          taggedPosts.addUnsorted(tag, message, UNDATED);
        }
      }
    }
    taggedPosts.sort();
  }

  private void buildNamesakes() {
    IntStream.range(0, persons.count()).forEach(person -> personAdded(person, LOADED));
  }

  private int homeOf(int person) {
    return graph.places.parent.get(persons.city.get(person));
  }

  public void personAdded(int person, int stamp) {
    namesakes.add(persons.firstName.numberAt(person), person, UNDATED, stamp);
  }

  /** Once the message has its author, country, parent and tags. */
  public void messageAdded(int message, int stamp) {
    int author = messages.creator.get(message);
    int country = messages.country.get(message);
    if (country != homeOf(author)) {
      trips.add(author, country, messages.creationDate.get(message), stamp);
    }
    if (messages.isPost(message)) {
      for (int tag : messages.tags.get(message)) {
        taggedPosts.add(tag, message, UNDATED, stamp);
      }
      int forum = messages.parent.get(message);
      for (Edges.Cursor joined = persons.memberships.of(author, stamp); joined.next(); ) {
        if (joined.target() == forum) {
          memberPosts.add(author, forum, joined.date(), stamp);
        }
      }
    }
  }

  /** A person may have posted in the forum before joining it. */
  public void memberAdded(int person, int forum, long joinDate, int stamp) {
    for (Edges.Cursor post = persons.posts.of(person, stamp); post.next(); ) {
      if (messages.parent.get(post.target()) == forum) {
        memberPosts.add(person, forum, joinDate, stamp);
      }
    }
  }
}
