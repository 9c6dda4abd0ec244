package io.snbkit.dataset.edgecases;

import static io.snbkit.dataset.edgecases.BackgroundGraph.JAZZ;

import io.snbkit.sdk.operation.PersonMessages;
import io.snbkit.sdk.operation.RecentLikers;
import io.snbkit.sdk.operation.RecentReplies;
import java.util.List;
import java.util.stream.Stream;

/** The cases in which an update must push the last row out of an answer that is already full. */
final class StaleLimitCases {
  private static final int LIMIT = 20;

  private final GraphBuilder graph;
  private final Person host;
  private final Message notice;
  private final List<Person> guests;

  /** Builds the loaded part. */
  StaleLimitCases(GraphBuilder graph) {
    this.graph = graph;
    graph.prepare("full answers");
    host = graph.person();
    notice = graph.post(host, graph.tick(), JAZZ);
    guests = Stream.generate(() -> graph.friendOf(host)).limit(LIMIT + 1).toList();
    for (Person guest : guests.subList(0, LIMIT)) {
      graph.likes(guest, notice, graph.tick());
      graph.reply(guest, notice, graph.tick());
      graph.reply(guest, notice, graph.tick());
      graph.post(host, graph.tick());
    }
  }

  void add() {
    graph.begin("Asked again after IU2, IU6, IU7: a new row pushes one out of a full answer");
    NetworkReads reads = new NetworkReads(graph, host);
    Person late = guests.get(LIMIT);
    graph.askAcross(
        () -> graph.likes(late, notice, graph.tick()), List.of(new RecentLikers(host.id)));
    graph.askAcross(() -> graph.post(host, graph.tick()), List.of(new PersonMessages(host.id)));
    for (int i = 0; i < 2; i++) {
      graph.askAcross(
          () -> graph.reply(late, notice, graph.tick()),
          List.of(reads.ic2(), reads.ic9(), new RecentReplies(host.id)));
    }
    // IC12 has kept this friend below its limit, and must still know of the earlier replies.
    graph.askAcross(() -> graph.reply(late, notice, graph.tick()), List.of(reads.ic12()));
  }
}
