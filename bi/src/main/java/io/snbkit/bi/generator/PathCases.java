package io.snbkit.bi.generator;

import static io.snbkit.bi.generator.Graph.ALWAYS;
import static io.snbkit.bi.generator.Timeline.BOUNDS;
import static io.snbkit.bi.generator.Timeline.DAY;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.generator.Graph.Forum;
import io.snbkit.bi.generator.Graph.Message;
import io.snbkit.bi.generator.Graph.Person;
import io.snbkit.bi.generator.StaticGraph.City;
import io.snbkit.bi.generator.StaticGraph.Named;
import java.util.List;

/** Plants the paths of BI15, BI19 and BI20: long ones, cheap detours, ties, and none at all. */
final class PathCases {
  /** From this many replies on, BI19's formula gives less than its least cost of 1. */
  private static final int REPLIES_FOR_THE_LEAST_COST = 1561;

  /** Replies are later than every end date, since only their forum's date counts in BI15. */
  private static final Life LATE = Life.from(BOUNDS.get(7) + DAY);

  private final Graph graph;
  private final ChosenReads reads;
  private final Named country;
  private final City home;
  private final Named topic;
  private final Forum square;

  PathCases(Graph graph, ChosenReads reads) {
    this.graph = graph;
    this.reads = reads;
    country = graph.statics.country("Poland");
    home = graph.statics.city("Kraków", country);
    topic = graph.statics.tag("Hiking");
    square = graph.group(resident(home), topic, ALWAYS);
  }

  void plant() {
    trustedPaths();
    interactionPaths();
    recruitmentPaths();
  }

  private void trustedPaths() {
    long start = BOUNDS.get(3);
    long end = BOUNDS.get(5);
    City farAway = graph.statics.city("Gdańsk", country);
    Person first = resident(farAway);
    Person last = first;
    for (long created : List.of(start - 1, start, start + DAY, end, end + 1)) {
      Person next = befriend(last, home);
      Message post = graph.post(graph.group(last, topic, Life.from(created)), last, LATE);
      graph.reply(graph.reply(post, next, LATE), last, LATE);
      last = next;
    }
    // Two busy friendships are cheaper than the one silent friendship beside them.
    Forum inside = graph.group(last, topic, Life.from(start + DAY));
    Person detour = befriend(last, home);
    City farthest = graph.statics.city("Łódź", country);
    Person goal = befriend(last, farthest);
    graph.knows(detour, goal, ALWAYS);
    replies(inside, last, detour, 3);
    replies(inside, goal, detour, 7);
    replies(inside, first, goal, 2);
    reads.add(Variant.BI15A, first, goal, start, end);
    reads.add(Variant.BI15B, befriend(goal, home), first, start, end);
    reads.add(Variant.BI15B, first, resident(home), start, end);
    reads.add(Variant.BI19A, farAway, farthest);
  }

  /** Three and six replies both cost 38, and two cost 39. */
  private void interactionPaths() {
    City from = graph.statics.city("Toruń", country);
    City to = graph.statics.city("Poznań", country);
    City beyond = graph.statics.city("Opole", country);
    for (int count : List.of(0, 2, 3, 6)) {
      Person one = resident(from);
      Person other = befriend(one, to);
      replies(square, one, other, count / 2);
      replies(square, other, one, count - count / 2);
      if (count == 2) {
        replies(square, other, befriend(other, beyond), REPLIES_FOR_THE_LEAST_COST);
      }
    }
    replies(square, resident(from), resident(to), 9);
    reads.add(Variant.BI19A, from, to);
    reads.add(Variant.BI19B, beyond, from);
    reads.add(Variant.BI19B, from, home);
  }

  /** Three employees tie at a cost of 3, one of them by a detour. */
  private void recruitmentPaths() {
    Named company = graph.statics.company("Vistula_Air", country);
    long college = graph.statics.university("College_of_Kraków", home);
    long academy = graph.statics.university("Academy_of_Kraków", home);
    Person recruit = resident(home);
    graph.study(recruit, college, 2005);
    graph.study(recruit, academy, 2000);
    Person classmate = befriend(recruit, home);
    graph.study(classmate, college, 2006);
    graph.study(classmate, academy, 2004);
    Person viaClassmate = befriend(classmate, home);
    graph.knows(recruit, viaClassmate, ALWAYS);
    employ(viaClassmate, company, academy, 2004);
    employ(befriend(recruit, home), company, college, 2003);
    employ(befriend(recruit, home), company, college, 2007);
    employ(befriend(recruit, home), company, college, 2008);
    employ(resident(home), company, college, 2005);
    long school = graph.statics.university("School_of_Kraków", home);
    employ(befriend(recruit, home), company, school, 2005);
    reads.add(Variant.BI20B, company, recruit);

    // The specification's variant 20a never has a path.
    for (int row = 0; row < BiGenerator.PARAMETER_ROWS; row++) {
      reads.add(Variant.BI20A, company, befriend(recruit, home));
    }
  }

  private void employ(Person person, Named company, long university, int classYear) {
    graph.work(person, company);
    graph.study(person, university, classYear);
  }

  private void replies(Forum forum, Person author, Person replier, int count) {
    Message post = graph.post(forum, author, LATE);
    for (int i = 0; i < count; i++) {
      graph.reply(post, replier, LATE);
    }
  }

  private Person befriend(Person person, City city) {
    Person friend = resident(city);
    graph.knows(person, friend, ALWAYS);
    return friend;
  }

  private Person resident(City city) {
    return graph.person(city, ALWAYS);
  }
}
