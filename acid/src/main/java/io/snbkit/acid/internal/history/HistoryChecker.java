package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.history.RecordedTransaction.Ending;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.WitnessText;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Judges a recorded history, and gives one verdict for each kind of anomaly. */
public final class HistoryChecker {
  public static final List<String> NAMES =
      Arrays.stream(Anomaly.values()).map(kind -> kind.label).toList();

  // The absence of an anomaly counts only with this much evidence, apart from the final reads.
  static final int MIN_COMMITS = 100;
  private static final int MIN_OVERLAPS = 10;
  private static final int MIN_READS_AFTER_COMMITS = 10;

  private static final int MAX_CYCLE_SHOWN = 50;

  private final List<RecordedTransaction> history;
  private final Spelling spelling;
  private final List<Dependency> dependencies = new ArrayList<>();
  private final Map<Anomaly, TestVerdict> anomalies = new EnumMap<>(Anomaly.class);

  private HistoryChecker(History whole) {
    history =
        whole.transactions().stream()
            .sorted(Comparator.comparingLong(RecordedTransaction::end))
            .toList();
    spelling = whole.spelling();
  }

  public static Map<String, TestVerdict> check(List<RecordedTransaction> attempts) {
    return check(History.of(attempts));
  }

  public static Map<String, TestVerdict> check(History history) {
    return new HistoryChecker(history).check();
  }

  private Map<String, TestVerdict> check() {
    Collection<ListHistory> lists = byList();

    long[] firstSeen = new long[history.size()];
    Arrays.fill(firstSeen, Long.MAX_VALUE);
    lists.forEach(list -> list.infer(firstSeen));
    lists.forEach(list -> list.findLostWrites(firstSeen));
    long readsAfterCommits = lists.stream().mapToLong(ListHistory::findStaleReads).sum();
    CycleFinder cycles = new CycleFinder();
    CycleFinder.segments(history.size(), dependencies).forEach(cycles::examine);
    cycles.shortest.forEach((kind, cycle) -> anomalies.put(kind, witness(kind, cycle)));

    TestVerdict otherwise = evidence(lists, readsAfterCommits);
    Map<String, TestVerdict> verdicts = new LinkedHashMap<>();
    for (Anomaly kind : Anomaly.values()) {
      TestVerdict unseen =
          cycles.cutShort.contains(kind)
              ? TestVerdict.inconclusive(
                  "the search stopped early, after a cycle at least as bad was found")
              : otherwise;
      verdicts.put(kind.label, anomalies.getOrDefault(kind, unseen));
    }
    return verdicts;
  }

  private Collection<ListHistory> byList() {
    Long2ObjectMap<ListHistory> lists = new Long2ObjectLinkedOpenHashMap<>();
    for (int transaction = 0; transaction < history.size(); transaction++) {
      for (RecordedTransaction.Access access : history.get(transaction).steps()) {
        lists
            .computeIfAbsent(
                access.list(),
                (long list) -> new ListHistory(list, history, dependencies, this::found))
            .add(transaction, access);
      }
    }
    return lists.values();
  }

  private void found(Anomaly kind, long list, Supplier<String> what, int... transactions) {
    if (!anomalies.containsKey(kind)) {
      Stream<RecordedTransaction> involved =
          Arrays.stream(transactions).distinct().mapToObj(history::get);
      List<String> witness =
          WitnessText.numbered(involved.flatMap(one -> one.on(list).lines(spelling)));
      String detail = "%s (list %s: %s)".formatted(kind.meaning, list, what.get());
      anomalies.put(kind, TestVerdict.anomaly(detail, witness));
    }
  }

  private TestVerdict witness(Anomaly kind, List<Dependency> cycle) {
    List<Dependency> shown = cycle.subList(0, Math.min(cycle.size(), MAX_CYCLE_SHOWN));
    List<String> lines =
        new ArrayList<>(
            WitnessText.numbered(
                shown.stream().flatMap(link -> history.get(link.from()).lines(spelling))));
    shown.forEach(link -> lines.add("cycle  " + link.explain(history)));
    return TestVerdict.anomaly(
        "%s, among %s transactions".formatted(kind.meaning, cycle.size()), lines);
  }

  private TestVerdict evidence(Collection<ListHistory> lists, long readsAfterCommits) {
    if (lists.stream().anyMatch(ListHistory::lacksFinalRead)) {
      return TestVerdict.inconclusive(
          "a list has no final read, so its last appends cannot be judged");
    }
    long concurrent =
        dependencies.stream()
            .filter(link -> history.get(link.from()).overlaps(history.get(link.to())))
            .count();
    long commits = history.stream().filter(RecordedTransaction::isEvidence).count();
    if (commits < MIN_COMMITS) {
      return tooFew(commits, "transactions committed", MIN_COMMITS);
    }
    if (concurrent < MIN_OVERLAPS) {
      return tooFew(concurrent, "transactions that depend on each other overlapped", MIN_OVERLAPS);
    }
    if (readsAfterCommits < MIN_READS_AFTER_COMMITS) {
      return tooFew(
          readsAfterCommits, "reads followed a commit to their list", MIN_READS_AFTER_COMMITS);
    }
    return TestVerdict.prevented(
        "",
        "%s committed, %s aborted, %s unknown, %s overlaps"
            .formatted(
                count(Ending.COMMITTED), count(Ending.ABORTED), count(Ending.UNKNOWN), concurrent));
  }

  private long count(Ending ending) {
    return history.stream().filter(attempt -> attempt.ending() == ending).count();
  }

  private static TestVerdict tooFew(long count, String what, int needed) {
    return TestVerdict.inconclusive(
        "only " + count + " " + what + ", and a verdict needs " + needed);
  }
}
