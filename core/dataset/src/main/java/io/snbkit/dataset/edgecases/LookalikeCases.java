package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.AUSTRALIA;
import static io.snbkit.dataset.edgecases.BackgroundGraph.BLUES;
import static io.snbkit.dataset.edgecases.BackgroundGraph.FRANCE;
import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;
import static io.snbkit.dataset.edgecases.BackgroundGraph.SPAIN;
import static io.snbkit.dataset.edgecases.GraphBuilder.DAY;
import static io.snbkit.dataset.edgecases.GraphBuilder.at;

import io.snbkit.sdk.operation.FriendsInCountries;
import io.snbkit.sdk.operation.NewTopics;
import io.snbkit.sdk.operation.PersonMessages;
import java.util.stream.LongStream;

/** The cases for rows, dates and reads that are so alike that one may be taken for another. */
final class LookalikeCases {
  private final GraphBuilder graph;

  LookalikeCases(GraphBuilder graph) {
    this.graph = graph;
  }

  void add() {
    equalRows();
    oneSecond();
    closeMessageIds();
    closeReads();
  }

  private void equalRows() {
    graph.begin("Rows that are equal in every field but their ids, and two equal rows in IC11");
    Circle circle = new Circle(graph, graph.person());
    String text = graph.text(20);
    long firm = graph.background.company("Twin_Works", FRANCE);
    long namesake = graph.background.company("Twin_Works", FRANCE);
    Person first = graph.personWithoutWall(graph.freshId()).worksAt(firm, 2005);
    Person second = graph.personWithoutWall(graph.freshId(), first.created);
    first.worksAt(namesake, 2005);
    long time = graph.tick();
    for (Person twin : new Person[] {first, second}) {
      twin.named(Circle.FIRST_NAME, "Twin").emails("twins@example.org");
      addMember(circle, twin, time).saying(text);
    }
    circle.askAll(circle.host);
  }

  private void oneSecond() {
    graph.begin("Dates within one second, of which one has no fraction, in every order by date");
    Circle circle = new Circle(graph, graph.person());
    long second = graph.tick() / 1000 * 1000;
    // As text without trailing zeros, 0 sorts after the others and 500 after 501.
    for (long millis : new long[] {500, 0, 501, 7}) {
      addMember(circle, graph.person().named(Circle.FIRST_NAME, "Second"), second + millis);
      graph.post(circle.host, second + millis);
    }
    circle.askAll(circle.host);
    graph.ask(new PersonMessages(circle.host.id));
  }

  /** Returns the member's reply. */
  private Message addMember(Circle circle, Person member, long time) {
    graph.knows(circle.host, member, time);
    graph.likes(member, circle.notice, time);
    return graph.reply(member, circle.notice, time);
  }

  private void closeMessageIds() {
    graph.begin("IS2: messages of one date whose ids are equal as doubles");
    Person author = graph.person();
    long time = graph.tick();
    // Doubles are 8 apart here.
    long id = (1L << 55) + 8L * graph.random.between(1, 1 << 20);
    LongStream.of(id + 2, id + 3, id + 1)
        .forEach(one -> graph.add(new Message(one, author, null, time)));
    graph.ask(new PersonMessages(author.id));
  }

  private void closeReads() {
    graph.begin("IC3, IC4: reads in a row that differ in one parameter, and in their answers");
    Person asker = graph.person();
    Person friend = graph.friendOf(asker);
    long start = graph.zero;
    graph.post(friend, start, JAZZ).from(FRANCE);
    graph.post(friend, start + 1, JAZZ).from(SPAIN);
    graph.post(friend, start + 2, JAZZ).from(AUSTRALIA);
    graph.post(friend, start + 3, JAZZ).from(AUSTRALIA);
    graph.post(friend, start + DAY, BLUES).from(FRANCE);
    graph.post(friend, start + DAY + 1, BLUES).from(FRANCE);
    graph.post(friend, start + DAY + 2, BLUES).from(SPAIN);
    graph.ask(
        new FriendsInCountries(asker.id, "France", "Spain", at(start), 1),
        new FriendsInCountries(asker.id, "Australia", "Spain", at(start), 1),
        new FriendsInCountries(asker.id, "France", "Australia", at(start), 1),
        new FriendsInCountries(asker.id, "France", "Spain", at(start + DAY), 1),
        new FriendsInCountries(asker.id, "France", "Spain", at(start), 2),
        new NewTopics(asker.id, at(start), 1),
        new NewTopics(asker.id, at(start + DAY), 1),
        new NewTopics(asker.id, at(start), 2));
  }
}
