package io.snbkit.embedded.internal.store;

import static io.snbkit.embedded.internal.store.Vertices.LOADED;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Edges that follow from the rest of the graph, each of which spares a read a long scan. They carry
 * commit stamps like any edge. Every start builds them afresh, and every update keeps them current.
 */
public final class DerivedEdges {
  // A period is about 70 minutes long. The first and the last take in all dates beyond them.
  private static final int PERIOD_BITS = 22;
  private static final int LAST_PERIOD = (1 << 20) - 1;

  /** IC3 reads these edges from a country to the author of each message by a visitor, by date. */
  public final Edges messagesAbroad = new Edges();

  /** IC5 reads one edge from a member to the forum for each post there, dated by the joining. */
  public final Edges memberPosts = new Edges();

  /** IC6 reads these edges from a tag to its posts. */
  public final UndatedEdges taggedPosts = new UndatedEdges();

  /** IC8 reads these edges from a person to the replies to that person's messages, by date. */
  public final Edges repliesReceived = new Edges();

  /** IC9 reads these edges from a {@linkplain #periodOf period} to the messages written in it. */
  public final UndatedEdges messagesByPeriod = new UndatedEdges();

  /**
   * IC11 reads one edge from a country to a person for each year in which that person began to work
   * there. The date is the year negated, so that a walk begins with the earliest.
   */
  public final Edges employees = new Edges();

  /**
   * IC12 reads these edges from a person to each tag of each post that the person has replied to. A
   * target is twice the tag, plus 1 for the first tag of a reply.
   */
  public final UndatedEdges tagsRepliedTo = new UndatedEdges();

  /**
   * IC14 reads one edge for each reply, from its author to the author of its parent. A target is
   * twice that person, plus 1 if the parent is a post.
   */
  public final UndatedEdges authorsRepliedTo = new UndatedEdges();

  /** IC1 reads these edges from the number of a first name to the persons who have that name. */
  private final UndatedEdges namesakes = new UndatedEdges();

  private final Graph graph;
  private final Persons persons;
  private final Messages messages;

  DerivedEdges(Graph graph) {
    this.graph = graph;
    persons = graph.persons;
    messages = graph.messages;
  }

  /** Numbers the periods of time from 0 on, so that a later date never has a lower number. */
  public static int periodOf(long date) {
    return (int) Math.min(LAST_PERIOD, Math.max(0, date >> PERIOD_BITS));
  }

  public UndatedEdges.Cursor personsCalled(String firstName, int stamp) {
    return namesakes.of(persons.firstName.numberOf(firstName), stamp);
  }

  /** Returns the tasks that build the edges of a loaded graph. They may run side by side. */
  public List<Runnable> builders() {
    return List.of(
        this::buildRepliesReceived,
        this::buildMessagesAbroad,
        this::buildMemberPosts,
        () -> build(this::addTags, taggedPosts),
        () -> build(this::addToPeriod, messagesByPeriod),
        () -> build(this::addReply, tagsRepliedTo, authorsRepliedTo),
        this::buildPersonEdges);
  }

  private void buildRepliesReceived() {
    for (int message = 0; message < messages.count(); message++) {
      if (!messages.isPost(message)) {
        repliesReceived.addUnsorted(
            recipientOf(message), message, messages.creationDate.get(message));
      }
    }
    repliesReceived.sort();
  }

  private int recipientOf(int reply) {
    return messages.creator.get(messages.parent.get(reply));
  }

  private void buildMessagesAbroad() {
    int[] homes = IntStream.range(0, persons.count()).map(this::homeOf).toArray();
    for (int message = 0; message < messages.count(); message++) {
      int author = messages.creator.get(message);
      int country = messages.country.get(message);
      if (country != homes[author]) {
        messagesAbroad.addUnsorted(country, author, messages.creationDate.get(message));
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

  private interface MessageEdges {
    void add(int message, int stamp);
  }

  private void build(MessageEdges edges, UndatedEdges... built) {
    for (int message = 0; message < messages.count(); message++) {
      edges.add(message, LOADED);
    }
    Stream.of(built).forEach(UndatedEdges::trim);
  }

  private void addTags(int message, int stamp) {
    if (messages.isPost(message)) {
      for (int tag : messages.tags.get(message)) {
        taggedPosts.add(tag, message, stamp);
      }
    }
  }

  private void addToPeriod(int message, int stamp) {
    messagesByPeriod.add(periodOf(messages.creationDate.get(message)), message, stamp);
  }

  private void addReply(int message, int stamp) {
    if (messages.isPost(message)) {
      return;
    }
    int author = messages.creator.get(message);
    int parent = messages.parent.get(message);
    boolean toPost = messages.isPost(parent);
    authorsRepliedTo.add(author, 2 * recipientOf(message) + (toPost ? 1 : 0), stamp);
    if (toPost) {
      int[] tags = messages.tags.get(parent);
      for (int i = 0; i < tags.length; i++) {
        tagsRepliedTo.add(author, 2 * tags[i] + (i == 0 ? 1 : 0), stamp);
      }
    }
  }

  private void buildPersonEdges() {
    for (int person = 0; person < persons.count(); person++) {
      namesakes.add(persons.firstName.numberAt(person), person, LOADED);
      for (JobStart start : jobStarts(person)) {
        employees.addUnsorted(start.country(), person, start.negatedYear());
      }
    }
    employees.sort();
  }

  private record JobStart(int country, long negatedYear) {}

  private List<JobStart> jobStarts(int person) {
    return persons.jobs.get(person).stream()
        .map(
            job ->
                new JobStart(
                    graph.organisations.parent.get(job.organisation()), -(long) job.year()))
        .distinct()
        .toList();
  }

  private int homeOf(int person) {
    return graph.places.parent.get(persons.city.get(person));
  }

  /** Adds a person's edges. The person must already have all jobs. */
  public void personAdded(int person, int stamp) {
    namesakes.add(persons.firstName.numberAt(person), person, stamp);
    for (JobStart start : jobStarts(person)) {
      employees.add(start.country(), person, start.negatedYear(), stamp);
    }
  }

  /** Adds a message's edges. The message must already have its author, country, parent and tags. */
  public void messageAdded(int message, int stamp) {
    int author = messages.creator.get(message);
    int country = messages.country.get(message);
    if (country != homeOf(author)) {
      messagesAbroad.add(country, author, messages.creationDate.get(message), stamp);
    }
    addTags(message, stamp);
    addToPeriod(message, stamp);
    addReply(message, stamp);
    if (messages.isPost(message)) {
      int forum = messages.parent.get(message);
      for (Edges.Cursor joined = persons.memberships.of(author, stamp); joined.next(); ) {
        if (joined.target() == forum) {
          memberPosts.add(author, forum, joined.date(), stamp);
        }
      }
    } else {
      repliesReceived.add(recipientOf(message), message, messages.creationDate.get(message), stamp);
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
