package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.operation.RecentNetworkMessages;
import java.util.List;

/** IC9 finds the newest messages of the persons within two hops, before a date. */
final class RecentNetworkMessagesQuery {
  private RecentNetworkMessagesQuery() {}

  static List<RecentNetworkMessages.Row> run(Snapshot graph, RecentNetworkMessages read) {
    int[] authors = Neighbourhood.withinTwoHops(graph, read.personId());
    long latest = Timelines.before(read.maxDate());
    return Timelines.newestRows(
        graph, authors, latest, read.limit(), RecentNetworkMessages.Row::new);
  }
}
