package io.snbkit.embedded.internal.store;

import static io.snbkit.embedded.internal.store.Vertices.LOADED;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Edges that follow from the rest of the graph, each of which spares a read a long scan. They carry
 * commit stamps like any edge. Every start builds them afresh, and every update keeps them current.
 */
public final class DerivedEdges {
  // Edges without an order all have this date, and so are always added at the end.
  private static final long UNDATED = 0;

  /** IC3 reads these edges from a person to the country of each message written abroad, by date. */
  public final Edges messagesAbroad = new Edges();

  /** IC5 reads one edge from a member to the forum for each post there, dated by the joining. */
  public final Edges memberPosts = new Edges();

  /** IC6 reads these edges from a tag to its posts. */
  public final Edges taggedPosts = new Edges();

  /** IC1 reads these edges from the number of a first name to the persons who have that name. */
  private final Edges namesakes = new Edges();

  private final Graph graph;
  private final Persons persons;
  private final Messages messages;

  DerivedEdges(Graph graph) {
    this.graph = graph;
    persons = graph.persons;
    messages = graph.messages;
  }

  public Edges.Cursor personsCalled(String firstName, int stamp) {
    return namesakes.of(persons.firstName.numberOf(firstName), stamp);
  }

  /** Returns the tasks that build the edges of a loaded graph. They may run side by side. */
  public List<Runnable> builders() {
    return List.of(
        this::buildMessagesAbroad,
        this::buildMemberPosts,
        this::buildTaggedPosts,
        this::buildNamesakes);
  }

  private void buildMessagesAbroad() {
    int[] homes = IntStream.range(0, persons.count()).map(this::homeOf).toArray();
    for (int message = 0; message < messages.count(); message++) {
      int author = messages.creator.get(message);
      int country = messages.country.get(message);
      if (country != homes[author]) {
        messagesAbroad.addUnsorted(author, country, messages.creationDate.get(message));
      }
    }
    messagesAbroad.sort();
  }

  private void buildMemberPosts() {
    int[] postsByForum = new int[graph.forums.count()];
    for (int person = 0; person < persons.count(); person++) {
      buildMemberPosts(person, postsByForum);
    }
    memberPosts.sort();
  }

  /** Adds one person's edges. {@code postsByForum} is all zeros before and after the call. */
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

  /** Adds a message's edges. The message must already have its author, country, parent and tags. */
  public void messageAdded(int message, int stamp) {
    int author = messages.creator.get(message);
    int country = messages.country.get(message);
    if (country != homeOf(author)) {
      messagesAbroad.add(author, country, messages.creationDate.get(message), stamp);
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

  /** Adds an edge for each post that the person wrote in the forum before joining it. */
  public void memberAdded(int person, int forum, long joinDate, int stamp) {
    for (Edges.Cursor post = persons.posts.of(person, stamp); post.next(); ) {
      if (messages.parent.get(post.target()) == forum) {
        memberPosts.add(person, forum, joinDate, stamp);
      }
    }
  }
}
