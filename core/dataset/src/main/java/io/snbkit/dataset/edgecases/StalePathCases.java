package io.snbkit.dataset.edgecases;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.sdk.operation.TrustedPaths;
import java.util.ArrayList;
import java.util.List;

/**
 * The cases in which an update changes the paths that were just asked for. Most of the updates name
 * neither end of the path.
 */
final class StalePathCases {
  private final GraphBuilder graph;

  // These are two chains, which begin with the two ends of the paths.
  private final List<Person> left;
  private final List<Person> right;

  private final Message leftPost;
  private final Message rightComment;

  /** Builds the loaded part. */
  StalePathCases(GraphBuilder graph) {
    this.graph = graph;
    graph.prepare("two chains that updates join");
    left = chain();
    right = chain();
    leftPost = graph.post(left.get(2), graph.tick());
    // These two have talked before they become friends, which gives the friendship its weight.
    rightComment = graph.reply(right.get(2), leftPost, graph.tick());
    graph.reply(left.get(2), rightComment, graph.tick());
  }

  private List<Person> chain() {
    List<Person> chain = new ArrayList<>(List.of(graph.person()));
    for (int i = 0; i < 3; i++) {
      chain.add(graph.friendOf(chain.get(i)));
    }
    return chain;
  }

  void add() {
    long from = left.get(0).id;
    long to = right.get(0).id;
    List<Operation<?>> weights = List.of(new TrustedPaths(from, to), new TrustedPaths(to, from));
    List<Operation<?>> lengths =
        List.of(
            new ShortestPath(from, to), new ShortestPath(to, from), weights.get(0), weights.get(1));

    graph.begin("Asked again after IU8: a path where there was none, a shorter and a second one");
    graph.askAcross(friendship(left.get(3), right.get(3)), lengths);
    graph.askAcross(friendship(right.get(2), left.get(2)), lengths);
    graph.askAcross(friendship(left.get(1), right.get(3)), weights);

    graph.begin("Asked again after IU7: replies add weight to loaded and new friendships");
    for (Person replier : List.of(left.get(1), right.get(2))) {
      graph.askAcross(() -> graph.reply(replier, leftPost, graph.tick()), weights);
    }
    for (Person replier : List.of(right.get(1), left.get(2))) {
      graph.askAcross(() -> graph.reply(replier, rightComment, graph.tick()), weights);
    }

    graph.begin("Asked again after IU7, IU8: paths through a new person, and from the very ends");
    Person between = graph.friendOf(left.get(1));
    Message post = graph.post(between, graph.tick());
    Message answer = graph.reply(right.get(1), post, graph.tick());
    graph.askAcross(friendship(between, right.get(1)), lengths);
    graph.askAcross(() -> graph.reply(left.get(1), post, graph.tick()), weights);
    graph.askAcross(() -> graph.reply(between, answer, graph.tick()), weights);
    graph.askAcross(friendship(left.get(0), between), lengths);
    graph.askAcross(friendship(between, right.get(0)), lengths);
    graph.askAcross(friendship(right.get(0), left.get(0)), lengths);
  }

  private Runnable friendship(Person first, Person second) {
    return () -> graph.knows(first, second, graph.tick(), true);
  }
}
