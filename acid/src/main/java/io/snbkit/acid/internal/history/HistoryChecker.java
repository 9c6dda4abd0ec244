package io.snbkit.acid.internal.history;

import io.snbkit.acid.Outcome;
import io.snbkit.acid.internal.run.TestVerdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Judges a recorded history, and gives one verdict for each kind of anomaly. */
public final class HistoryChecker {
  /** These are the names of the cycles, each of which has a variant for each {@link Order}. */
  public static final List<String> CYCLES =
      Anomaly.CYCLES.stream().map(kind -> kind.label).toList();

  // The absence of an anomaly counts only after this many commits, apart from the final reads.
  static final int MIN_COMMITS = 100;

  private static final TestVerdict CUT_SHORT =
      TestVerdict.inconclusive("the search stopped early, after a cycle at least as bad was found");

  /**
   * Holds the verdicts by the anomalies' names.
   *
   * @param note what qualifies a pass, or else empty
   */
  public record Findings(Map<String, TestVerdict> verdicts, String note) {}

  private final Analysis analysis;
  private final Order claimed;

  private HistoryChecker(History history, Order claimed) {
    analysis = new Analysis(history);
    this.claimed = claimed;
  }

  /** Returns the names of the verdicts on a history that snbkit records. */
  public static List<String> names(Order claimed) {
    return claimed.withWeaker().stream()
        .flatMap(order -> sought(order, false).stream().map(kind -> order.nameOf(kind.label)))
        .toList();
  }

  public static Map<String, TestVerdict> check(List<RecordedTransaction> attempts) {
    return check(History.of(attempts), Order.NONE).verdicts();
  }

  /** Looks for the anomalies of reads and appends, and for the cycles that an order closes. */
  public static Findings check(History history, Order claimed) {
    return new HistoryChecker(history, claimed).check();
  }

  private static List<Anomaly> sought(Order order, boolean jepsen) {
    return order == Order.NONE ? Anomaly.sought(jepsen) : Anomaly.CYCLES;
  }

  private Findings check() {
    examineLists();
    HistoryEvidence evidence = new HistoryEvidence(analysis);
    TestVerdict otherwise = evidence.verdict(claimed);
    Map<String, TestVerdict> verdicts = new LinkedHashMap<>();
    for (Order order : claimed.withWeaker()) {
      Optional<String> gap = order == Order.SESSION ? evidence.gapInSessions() : Optional.empty();
      Map<String, TestVerdict> more =
          judge(order, gap.map(TestVerdict::inconclusive).orElse(otherwise));
      // Real time covers the sessions too, so its verdict must not wait for evidence of them.
      if (gap.isEmpty()
          || order == claimed
          || more.values().stream().anyMatch(found -> found.outcome() == Outcome.ANOMALY)) {
        verdicts.putAll(more);
      }
    }
    return new Findings(verdicts, evidence.note());
  }

  private void examineLists() {
    List<VersionOrder> orders =
        analysis.lists.stream().map(list -> new VersionOrder(list, analysis)).toList();
    orders.forEach(VersionOrder::inferFromReads);
    MissingAppends missing = new MissingAppends(analysis);
    for (ListHistory list : analysis.lists) {
      if (analysis.jepsen) {
        ElleAnomalies.find(list, analysis);
      } else {
        missing.findLostWrites(list);
        missing.findStaleReads(list);
      }
    }
    orders.forEach(VersionOrder::inferForUnreadAppends);
  }

  private Map<String, TestVerdict> judge(Order order, TestVerdict otherwise) {
    CycleFinder cycles =
        new CycleFinder(OrderEdges.addedTo(analysis.graph, analysis.history, order), order);
    cycles.shortest.forEach((kind, cycle) -> analysis.witnesses.found(kind, order, cycle));
    Map<String, TestVerdict> verdicts = new LinkedHashMap<>();
    for (Anomaly kind : sought(order, analysis.jepsen)) {
      String name = order.nameOf(kind.label);
      TestVerdict unseen = cycles.cutShort.contains(kind) ? CUT_SHORT : otherwise;
      verdicts.put(name, analysis.witnesses.of(name).orElse(unseen));
    }
    return verdicts;
  }
}
