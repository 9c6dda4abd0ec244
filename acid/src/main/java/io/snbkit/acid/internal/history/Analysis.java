package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Holds what the steps of one check share. A transaction is known by its position here. */
final class Analysis {
  /** The transactions are in the order of their ends. */
  final List<RecordedTransaction> history;

  final boolean jepsen;
  final Spelling spelling;
  final Collection<ListHistory> lists;
  final Sightings sightings;
  final DependencyGraph graph;
  final Witnesses witnesses;

  Analysis(History whole) {
    history =
        whole.transactions().stream()
            .sorted(
                Comparator.comparingLong(RecordedTransaction::end)
                    .thenComparingLong(RecordedTransaction::start))
            .toList();
    jepsen = whole.jepsen();
    spelling = whole.spelling();
    lists = ListHistory.of(history, spelling);
    sightings = new Sightings(history);
    graph = new DependencyGraph(history.size());
    witnesses = new Witnesses(history, spelling);
  }

  Ending ending(int transaction) {
    return history.get(transaction).ending();
  }
}
