package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.DerivedEdges;
import io.snbkit.embedded.internal.store.Messages;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.embedded.internal.store.UndatedEdges;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import java.util.Comparator;
import java.util.List;

/**
 * IC9 finds the newest messages of the persons within two hops, before a date. Those persons are
 * usually a good part of everybody, so it walks back through everybody's messages first.
 */
final class RecentNetworkMessagesQuery {
  // Searching one author's timelines costs more than looking at this many messages.
  private static final int STEPS_FOR_AN_AUTHOR = 4;

  private RecentNetworkMessagesQuery() {}

  static List<RecentNetworkMessages.Row> run(Snapshot graph, RecentNetworkMessages read) {
    Neighbourhood network = Neighbourhood.ofTwoHops(graph, graph.person(read.personId()));
    long latest = Timelines.before(read.maxDate());
    Comparator<ScoredVertex> order = ScoredVertex.thenById(graph.messages());
    TopRows<ScoredVertex> newest = new TopRows<>(read.limit(), order);
    if (!walkBack(graph, network, latest, newest)) {
      newest = Timelines.newest(graph, network.others(), latest, read.limit(), order);
    }
    return Timelines.rows(graph, newest, RecentNetworkMessages.Row::new);
  }

  /** Offers whole periods until the rows are complete, or returns false if that takes too long. */
  private static boolean walkBack(
      Snapshot graph, Neighbourhood network, long latest, TopRows<ScoredVertex> newest) {
    Messages messages = graph.messages();
    UndatedEdges periods = graph.graph().derived.messagesByPeriod;
    long steps = (long) STEPS_FOR_AN_AUTHOR * network.size();
    for (int period = DerivedEdges.periodOf(latest); period >= 0 && !newest.isFull(); period--) {
      UndatedEdges.Cursor message = periods.of(period, graph.stamp());
      steps -= 1 + message.remaining();
      if (steps < 0) {
        return false;
      }
      while (message.next()) {
        if (network.hasOther(messages.creator.get(message.target()))) {
          long date = messages.creationDate.get(message.target());
          if (date <= latest) {
            newest.offer(new ScoredVertex(message.target(), date));
          }
        }
      }
    }
    return true;
  }
}
