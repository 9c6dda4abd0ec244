package io.snbkit.bi.generator;

import static io.snbkit.bi.generator.Graph.ALWAYS;
import static io.snbkit.bi.generator.Timeline.BOUNDS;
import static io.snbkit.bi.generator.Timeline.DAY;
import static io.snbkit.bi.generator.Timeline.HOUR;
import static io.snbkit.bi.generator.Timeline.midnight;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.generator.Graph.Forum;
import io.snbkit.bi.generator.Graph.Message;
import io.snbkit.bi.generator.Graph.Person;
import io.snbkit.bi.generator.StaticGraph.City;
import io.snbkit.bi.generator.StaticGraph.Named;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Plants rows on the bounds of BI11, BI13, BI16 and BI17, whose patterns are too rare to draw. */
final class BoundCases {
  private static final int DELTA_HOURS = 8;

  /** How a pattern of BI17 departs from the plain one. Only the first four still count. */
  private enum Propagation {
    PLAIN,
    STARTS_WITH_A_COMMENT,
    SPREADS_BY_A_COMMENT,
    TWO_REPLIES,
    EXACTLY_DELTA_LATER,
    SAME_FORUM,
    FIRST_AUTHOR_IN_SECOND_FORUM,
    SECOND_AUTHOR_NO_MEMBER,
    REPLIER_NO_MEMBER,
    ANSWERS_THEMSELVES,
    UNTAGGED_REPLY,
    INDIRECT_REPLY
  }

  private final Graph graph;
  private final ChosenReads reads;
  private final City elsewhere;
  private final Named topic;

  BoundCases(Graph graph, ChosenReads reads) {
    this.graph = graph;
    this.reads = reads;
    elsewhere = cityIn("Kenya", "Nairobi");
    topic = graph.statics.tag("Small_talk");
  }

  void plant(List<Person> lastingPersons) {
    triangles();
    zombies();
    postersOfTwoDays(lastingPersons.subList(0, 70));
    Named rumour = graph.statics.tag("Rumours");
    for (Propagation kind : Propagation.values()) {
      propagation(kind, rumour);
    }
    reads.add(Variant.BI17, rumour, DELTA_HOURS);
    reads.add(Variant.BI17, rumour, DELTA_HOURS - 1);
  }

  /** Each side of a triangle in turn is made on or beside a bound, and each corner lives abroad. */
  private void triangles() {
    City city = cityIn("Peru", "Cusco");
    long start = BOUNDS.get(3);
    long end = BOUNDS.get(5);
    for (int side = 0; side < 3; side++) {
      for (long time : List.of(start - 1, start, end, end + 1)) {
        List<Person> corners =
            Stream.generate(() -> graph.person(city, ALWAYS))
                .limit(3)
                .sorted(Comparator.comparingLong(Person::id))
                .toList();
        for (int i = 0; i < 3; i++) {
          Life life = Life.from(i == side ? time : start + DAY);
          graph.knows(corners.get(i), corners.get((i + 1) % 3), life);
        }
        Person foreigner = graph.person(elsewhere, ALWAYS);
        graph.knows(foreigner, corners.get(side), Life.from(start + DAY));
        graph.knows(foreigner, corners.get((side + 1) % 3), Life.from(start + DAY));
      }
    }
    reads.add(Variant.BI11, city.country(), start, end);
    reads.add(Variant.BI11, elsewhere.country(), start, end);
  }

  /** A person who joins in the last millisecond of 2011 has touched four months by the end date. */
  private void zombies() {
    City city = cityIn("Portugal", "Évora");
    long end = midnight("2012-03-01");
    Life fourMonths = Life.from(midnight("2012-01-01") - 1);
    Life justBefore = Life.from(end - 1);
    Life afterwards = Life.from(end + DAY);
    Person active = graph.person(city, fourMonths);
    Person zombie = graph.person(city, fourMonths);
    Forum forum = graph.group(active, topic, fourMonths);
    List<Person> fans =
        List.of(
            active,
            graph.person(city, justBefore),
            graph.person(city, Life.from(end)),
            graph.person(elsewhere, ALWAYS));
    Message post = graph.post(forum, active, justBefore);
    for (int i = 0; i < 3; i++) {
      graph.reply(post, active, justBefore);
      Message liked = graph.post(forum, zombie, justBefore);
      fans.subList(i, fans.size()).forEach(fan -> graph.like(fan, liked, afterwards));
    }
    graph.like(fans.get(1), graph.reply(post, zombie, Life.from(end + 1)), afterwards);
    reads.add(Variant.BI13, city.country(), end);
  }

  /** Neighbours in the ring post at both ends of one day or of two, and just outside them. */
  private void postersOfTwoDays(List<Person> posters) {
    List<Named> tags = List.of(graph.statics.tag("Elections"), graph.statics.tag("Eclipses"));
    List<Long> days = List.of(BOUNDS.get(6), Timeline.FIRST_BATCH);
    Forum forum = graph.group(posters.get(0), topic, Life.from(BOUNDS.get(0)));
    Message thread = graph.post(forum, posters.get(0), forum.life());
    List<Long> times = List.of(-1L, 0L, 0L, 12 * HOUR, DAY - 1, DAY - 1, DAY);
    for (Person poster : posters) {
      for (int i : graph.random.distinct(3, () -> graph.random.between(0, 1))) {
        graph.post(forum, poster, Life.from(days.get(i) + graph.random.any(times)), tags.get(i));
        graph.reply(thread, poster, Life.from(days.get(i) + graph.random.any(times)), tags.get(i));
      }
    }
    for (int friends = 2; friends <= 5; friends++) {
      reads.add(Variant.BI16A, tags.get(0), days.get(0), tags.get(1), days.get(1), friends);
      reads.add(Variant.BI16B, tags.get(1), days.get(1), tags.get(0), days.get(0), friends + 1);
    }
  }

  private void propagation(Propagation kind, Named tag) {
    Person first = graph.person(elsewhere, ALWAYS);
    Person second = graph.person(elsewhere, ALWAYS);
    Person replier =
        kind == Propagation.ANSWERS_THEMSELVES ? second : graph.person(elsewhere, ALWAYS);
    Forum origin = graph.group(first, tag, ALWAYS);
    Forum other = kind == Propagation.SAME_FORUM ? origin : graph.group(first, tag, ALWAYS);
    List<Person> members = new ArrayList<>(List.of(second, replier));
    switch (kind) {
      case SECOND_AUTHOR_NO_MEMBER -> members.remove(second);
      case REPLIER_NO_MEMBER -> members.remove(replier);
      case FIRST_AUTHOR_IN_SECOND_FORUM -> graph.join(other, first, ALWAYS);
      default -> {}
    }
    members.forEach(member -> graph.join(origin, member, ALWAYS));

    long time = BOUNDS.get(4) + HOUR / 2;
    write(origin, first, Life.from(time), tag, kind == Propagation.STARTS_WITH_A_COMMENT);
    Life later =
        Life.from(time + DELTA_HOURS * HOUR + (kind == Propagation.EXACTLY_DELTA_LATER ? 0 : 1));
    Message spread = write(other, second, later, tag, kind == Propagation.SPREADS_BY_A_COMMENT);
    switch (kind) {
      case UNTAGGED_REPLY -> graph.reply(spread, replier, later);
      case INDIRECT_REPLY -> graph.reply(graph.reply(spread, first, later), replier, later, tag);
      default -> graph.reply(spread, replier, later, tag);
    }
    if (kind == Propagation.TWO_REPLIES) {
      graph.reply(spread, replier, later, tag);
    }
  }

  private Message write(Forum forum, Person author, Life life, Named tag, boolean asComment) {
    return asComment
        ? graph.reply(graph.post(forum, author, life), author, life, tag)
        : graph.post(forum, author, life, tag);
  }

  private City cityIn(String country, String name) {
    return graph.statics.city(name, graph.statics.country(country));
  }
}
