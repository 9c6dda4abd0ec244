package io.snbkit.dataset.edgecases;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The cases for the reads of paths: IC13 and IC14. */
record PathCases(GraphBuilder graph) {
  void add() {
    lengths();
    weights();
    manyPaths();
  }

  private void lengths() {
    graph.begin("IC13, IC14: paths of 1 to 12 hops, from either end");
    List<Person> chain = new ArrayList<>(List.of(graph.person()));
    for (int hops = 1; hops <= 12; hops++) {
      chain.add(graph.friendOf(chain.get(hops - 1)));
      askBothWays(chain.get(0), chain.get(hops));
    }

    graph.begin("IC13, IC14: no path");
    Person alone = graph.person();
    Person abroad = graph.friendOf(graph.person());
    askBothWays(chain.get(3), alone);
    askBothWays(chain.get(3), abroad);
    askBothWays(alone, graph.person());

    graph.begin("IC13, IC14: the same person twice");
    graph.reply(abroad, graph.post(abroad, graph.tick()), graph.tick());
    graph.askBetween(abroad, abroad);
    graph.askBetween(alone, alone);
  }

  private void weights() {
    graph.begin("IC14: direct replies between neighbours count both ways, and a weight of 0 stays");
    Person start = graph.person();
    Person talker = graph.friendOf(start);
    Person listener = graph.friendOf(start, talker);
    Person silent = graph.friendOf(start);
    Person detour = graph.friendOf(start);
    Person end = graph.friendOf(talker, listener, silent, graph.friendOf(detour));
    Message post = graph.post(start, graph.tick());
    Message answer = graph.reply(talker, post, graph.tick());
    graph.reply(talker, post, graph.tick());
    graph.reply(start, answer, graph.tick());
    graph.reply(end, answer, graph.tick());
    graph.reply(talker, graph.post(end, graph.tick()).photo(), graph.tick());
    graph.reply(listener, graph.reply(start, post, graph.tick()), graph.tick());
    // None of these counts, since each is no direct reply between neighbours on a shortest path.
    graph.reply(end, post, graph.tick());
    graph.reply(listener, answer, graph.tick());
    graph.reply(silent, graph.reply(detour, post, graph.tick()), graph.tick());
    graph.likes(silent, post, graph.tick());
    askBothWays(start, end);
    askBothWays(start, talker);
  }

  private void manyPaths() {
    graph.begin("IC14: all of 108 shortest paths, which share their edges");
    Person start = graph.person();
    Person[] layer = {start};
    for (int width : new int[] {3, 3, 1, 4, 3, 1}) {
      Person[] before = layer;
      layer = Stream.generate(() -> graph.friendOf(before)).limit(width).toArray(Person[]::new);
      Message post = graph.post(before[0], graph.tick());
      graph.reply(
          before[before.length - 1], graph.reply(layer[0], post, graph.tick()), graph.tick());
    }
    askBothWays(start, layer[0]);
  }

  private void askBothWays(Person one, Person other) {
    graph.askBetween(one, other);
    graph.askBetween(other, one);
  }
}
