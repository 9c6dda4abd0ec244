package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.BEBOP;
import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JUDO;
import static io.snbkit.dataset.edgecases.BackgroundGraph.PARIS_COLLEGE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.BackgroundGraph.named;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The cases in which a new friendship changes the answer to a read that was just asked. A cache may
 * watch only one end of a friendship, or too few hops, and an index only the loaded persons.
 */
final class StaleFriendCases {
  /** A newcomer is met at each of the first two hops from either end. */
  private static final int NEWCOMERS = 4;

  private final GraphBuilder graph;
  private final long club;
  private final Message topic;
  private final List<Person> followers;
  private final List<Person> starts;
  private final List<Person> firstLoaded;
  private final List<Person> secondLoaded;
  private final Person bridge;
  private final Person behindBridge;
  private final Person reader;
  private final List<Person> earlyPosters = new ArrayList<>();

  /** Builds the loaded part. */
  StaleFriendCases(GraphBuilder graph) {
    this.graph = graph;
    graph.prepare("those who find new friends");
    Person owner = graph.person();
    club = graph.forum(graph.word(), owner);
    topic = graph.post(owner, graph.tick(), BEBOP);
    followers = Stream.generate(graph::person).limit(2).toList();
    starts = Stream.generate(this::start).limit(3).toList();
    firstLoaded = newcomers();
    secondLoaded = newcomers();
    behindBridge = active();
    bridge = graph.friendOf(behindBridge);
    graph.knows(behindBridge, namesake(), graph.tick());

    reader = graph.person();
    graph.post(graph.friendOf(reader), graph.zero, JAZZ, JUDO);
    for (long tag : new long[] {JAZZ, JUDO}) {
      Person poster = graph.person();
      graph.post(poster, graph.zero - 1, tag);
      earlyPosters.add(poster);
    }
  }

  void add() {
    graph.begin("Asked again after IU8: loaded persons meet at hops 1 to 3, from either end");
    meet(starts.get(0), firstLoaded);
    graph.begin("Asked again after IU8: a loaded person meets new persons at hops 1 to 3");
    meet(starts.get(1), newcomers());
    graph.begin("Asked again after IU8: a new person meets loaded persons at hops 1 to 3");
    meet(start(), secondLoaded);
    friendsOfTheNewFriend();
    oldTopics();
  }

  /** The first answers are empty, which a cache may keep apart from others. */
  private void meet(Person start, List<Person> newcomers) {
    NetworkReads reads = new NetworkReads(graph, start);
    List<Operation<?>> all =
        Stream.concat(reads.overOneHop().stream(), reads.overTwoHops().stream()).toList();
    for (int end = 0; end < 2; end++) {
      // IC10 finds the new friend's own friend.
      graph.knows(newcomers.get(end), followers.get(end), graph.tick());
    }
    for (int i = 0; i < newcomers.size(); i++) {
      int hop = 1 + i / 2;
      graph.askAcross(
          friendship(hop == 1 ? start : newcomers.get(i - 2), newcomers.get(i), i % 2 == 0),
          hop == 1 ? all : hop == 2 ? reads.overTwoHops() : List.of(reads.ic1()));
    }
  }

  private void friendsOfTheNewFriend() {
    graph.begin("Asked again after IU8: a new friend brings friends, who count once by two ways");
    Person start = starts.get(2);
    NetworkReads reads = new NetworkReads(graph, start);
    graph.askAcross(friendship(bridge, start, true), reads.overTwoHops());
    graph.askAcross(friendship(start, behindBridge, true), List.of(reads.ic1(), reads.ic10()));
    graph.ask(reads.ic3(), reads.ic5(), reads.ic6(), reads.ic9(), reads.ic11());
  }

  /** Updates come in the order of their dates, so only a friendship can bring an earlier post. */
  private void oldTopics() {
    graph.begin("Asked again after IU8: IC4 loses the tags that a new friend used earlier");
    for (int end = 0; end < 2; end++) {
      graph.askAcross(
          friendship(reader, earlyPosters.get(end), end == 0),
          List.of(new NewTopics(reader.id, at(graph.zero), 1)));
    }
  }

  private Runnable friendship(Person near, Person far, boolean nearFirst) {
    return () -> graph.knows(near, far, graph.tick(), nearFirst);
  }

  private Person start() {
    return graph.person().interestedIn(JUDO);
  }

  /** Returns two persons for each hop. At the third, only IC1 finds them. */
  private List<Person> newcomers() {
    return Stream.concat(
            Stream.generate(this::active).limit(NEWCOMERS),
            Stream.generate(this::namesake).limit(2))
        .toList();
  }

  private Person namesake() {
    return graph
        .person()
        .named(NetworkReads.FIRST_NAME, "Park")
        .studiedAt(PARIS_COLLEGE, graph.year(2003));
  }

  /** Returns a person whom each of the reads finds. */
  private Person active() {
    Person person = namesake().worksAt(named("Zorn"), graph.year(2011));
    graph.joins(person, club, graph.tick());
    graph.post(person, graph.tick(), JAZZ, JUDO).in(club).from(FRANCE);
    graph.reply(person, topic, graph.tick()).from(SPAIN);
    return person;
  }
}
