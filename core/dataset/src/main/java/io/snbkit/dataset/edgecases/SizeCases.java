package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JUDO;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPORT;
import static io.snbkit.dataset.edgecases.BackgroundGraph.named;
import static java.util.Comparator.comparingLong;

import io.snbkit.sdk.operation.FriendRecommendation;
import io.snbkit.sdk.operation.MessageForum;
import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * The cases for large answers and counts, deep threads and long paths. Each is loaded, and updates
 * then add to it.
 */
final class SizeCases {
  /** This is past 1,000 and 1,024. */
  static final int THOUSAND = 1030;

  /** This is past 255 and 256. */
  static final int HUNDREDS = 260;

  // LDBC's PostgreSQL reference finishes an IC14 of this length, and so can confirm its answer.
  private static final int IC14_HOPS = 17;

  private final GraphBuilder graph;
  private final List<Runnable> updates = new ArrayList<>();

  /** Adds the loaded part. */
  SizeCases(GraphBuilder graph) {
    this.graph = graph;
    manyFriends();
    largeCounts();
    deepThread();
    longPath();
    manyPaths();
  }

  void addUpdates() {
    updates.forEach(Runnable::run);
  }

  private void later(String title, Runnable steps) {
    updates.add(
        () -> {
          graph.begin(title);
          steps.run();
        });
  }

  private void manyFriends() {
    graph.begin("1,030 friends, likers, members and forums, of whom the first and last count most");
    Circle circle = new Circle(graph, graph.person());
    long forum = graph.forum(graph.word() + " fans", circle.host);
    List<Person> fans = Stream.generate(() -> fan(circle, forum)).limit(THOUSAND).toList();
    // A read that stops early misses one of these, whether it goes by row, by date or by id.
    List<Person> best =
        Stream.of(
                fans.get(0),
                fans.get(THOUSAND - 1),
                Collections.min(fans, comparingLong(fan -> fan.id)),
                Collections.max(fans, comparingLong(fan -> fan.id)))
            .distinct()
            .toList();
    fans.stream()
        .filter(fan -> !best.contains(fan))
        .forEach(fan -> graph.likes(fan, circle.notice, graph.tick()));
    best.forEach(fan -> putAhead(fan, circle));
    circle.askAll(circle.visitor);
    // IC1 is not asked here, since a million walks of three hops start from the host.
    circle.askWithinTwoHops(circle.host);
    graph.askBetween(fans.get(0), fans.get(THOUSAND - 1));

    later(
        "A friend, liker and member after 1,030 others",
        () -> {
          Person newcomer = fan(circle, forum);
          putAhead(newcomer, circle);
          circle.askAll(circle.visitor);
          graph.askBetween(circle.visitor, newcomer);
        });
  }

  private Person fan(Circle circle, long forum) {
    Person fan = graph.friendOf(circle.host).named(Circle.FIRST_NAME, "Same");
    graph.joins(fan, forum, graph.tick());
    graph.joins(fan, fan.wall, graph.tick());
    graph.post(fan, graph.tick(), JAZZ, JUDO).in(forum).from(FRANCE);
    return fan.interestedIn(JUDO).worksAt(named("Zorn"), 2005);
  }

  private void putAhead(Person fan, Circle circle) {
    fan.named(Circle.FIRST_NAME, "Adam").worksAt(named("Ng"), 2004);
    graph.post(fan, graph.tick(), JAZZ);
    graph.reply(fan, circle.notice, graph.tick()).from(SPAIN);
    graph.likes(fan, circle.notice, graph.tick());
  }

  private void largeCounts() {
    graph.begin("Counts, scores and weights of 2, 9, 10, 100 and 1,030 sort as numbers");
    Circle circle = new Circle(graph, graph.person());
    Person bored = graph.friendOf(circle.host);
    Person beyond = graph.person();
    Runnable ask =
        () -> {
          circle.askAll(circle.host);
          graph.ask(
              new FriendRecommendation(bored.id, 6), new TrustedPaths(circle.host.id, beyond.id));
        };
    List<Runnable> oneMore = new ArrayList<>();
    for (int count : new int[] {9, THOUSAND, 2, 100, 10}) {
      Person writer = graph.friendOf(circle.host, beyond);
      long tag = graph.background.tag(graph.word() + "_" + count, SPORT);
      graph.joins(writer, writer.wall, graph.tick());
      Runnable write =
          () -> {
            graph.post(writer, graph.tick(), JAZZ, tag).from(FRANCE);
            graph.reply(writer, circle.notice, graph.tick()).from(SPAIN);
          };
      Collections.nCopies(count, write).forEach(Runnable::run);
      graph.ask(new PersonMessages(writer.id));
      oneMore.add(write);
    }
    ask.run();

    later(
        "Counts of 9 and 1,030 go up by one",
        () -> {
          oneMore.subList(0, 2).forEach(Runnable::run);
          ask.run();
        });
  }

  private void deepThread() {
    graph.begin("IS2, IS6, IC14: a thread 1,030 replies deep");
    Person one = graph.person();
    Person other = graph.friendOf(one);
    Message last = graph.post(graph.person(), graph.tick());
    for (int depth = 1; depth <= THOUSAND; depth++) {
      last = graph.reply(depth % 2 == 0 ? one : other, last, graph.tick());
      if (depth == 70 || depth == HUNDREDS) {
        graph.ask(new MessageForum(last.id));
      }
    }
    askAtTheBottom(last, other);

    Message deepest = last;
    later(
        "IU7: a reply below 1,030 others",
        () -> askAtTheBottom(graph.reply(other, deepest, graph.tick()), one));
  }

  private void askAtTheBottom(Message message, Person partner) {
    graph.askAbout(message);
    graph.ask(
        new PersonMessages(message.author.id), new TrustedPaths(message.author.id, partner.id));
  }

  private void longPath() {
    graph.begin("IC13, IC14: paths of 17 and 70 hops, and for IC13 of up to 260");
    List<Person> chain =
        Stream.iterate(graph.person(), graph::friendOf).limit(HUNDREDS + 1).toList();
    Person first = chain.get(0);
    Person last = chain.get(HUNDREDS);
    graph.reply(
        chain.get(IC14_HOPS), graph.post(chain.get(IC14_HOPS - 1), graph.tick()), graph.tick());
    graph.askBetween(first, chain.get(IC14_HOPS));
    graph.askBetween(first, chain.get(70));
    graph.ask(new ShortestPath(last.id, first.id));

    later(
        "IU8: a path of 260 hops grows by one",
        () -> graph.ask(new ShortestPath(first.id, graph.friendOf(last).id)));
  }

  private void manyPaths() {
    graph.begin("IC14: all of 1,056 shortest paths");
    Person start = graph.person();
    Person[] near = Stream.generate(() -> graph.friendOf(start)).limit(33).toArray(Person[]::new);
    Person[] far = Stream.generate(() -> graph.friendOf(near)).limit(32).toArray(Person[]::new);
    Person end = graph.friendOf(far);
    graph.reply(far[far.length - 1], graph.post(near[near.length - 1], graph.tick()), graph.tick());
    graph.askBetween(start, end);
  }
}
