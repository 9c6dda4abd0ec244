package io.snbkit.acid.internal.history;

import io.snbkit.acid.internal.run.Finding;
import io.snbkit.acid.internal.run.Interleaving;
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
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Judges a recorded history. It gives one finding for each kind of anomaly. */
public final class HistoryChecker {
  public static final List<String> NAMES =
      Arrays.stream(Anomaly.values()).map(kind -> kind.label).toList();

  private static final int MAX_CYCLE_SHOWN = 50;

  private final List<Attempt> history;
  private final Map<Anomaly, Finding> anomalies = new EnumMap<>(Anomaly.class);

  private HistoryChecker(List<Attempt> attempts) {
    history = attempts.stream().sorted(Comparator.comparingLong(Attempt::end)).toList();
  }

  public static Map<String, Finding> check(List<Attempt> attempts) {
    return new HistoryChecker(attempts).check();
  }

  private Map<String, Finding> check() {
    Collection<ListLog> lists = byList();
    List<Dependency> dependencies = new ArrayList<>();
    long[] firstSeen = new long[history.size()];
    Arrays.fill(firstSeen, Long.MAX_VALUE);
    lists.forEach(list -> list.infer(dependencies, firstSeen));
    lists.forEach(list -> list.findLostWrites(firstSeen));
    long readsAfterCommits = lists.stream().mapToLong(ListLog::findStaleReads).sum();
    Cycles cycles = new Cycles();
    Stretches.of(history.size(), dependencies).forEach(cycles::examine);
    cycles.shortest.forEach((kind, cycle) -> anomalies.put(kind, witness(kind, cycle)));

    Finding otherwise = evidence(lists, dependencies, readsAfterCommits);
    Map<String, Finding> findings = new LinkedHashMap<>();
    for (Anomaly kind : Anomaly.values()) {
      Finding unseen =
          cycles.cutShort.contains(kind)
              ? Finding.inconclusive(
                  "the search stopped early, after a cycle at least as bad was found")
              : otherwise;
      findings.put(kind.label, anomalies.getOrDefault(kind, unseen));
    }
    return findings;
  }

  private Collection<ListLog> byList() {
    Long2ObjectMap<ListLog> lists = new Long2ObjectLinkedOpenHashMap<>();
    for (int transaction = 0; transaction < history.size(); transaction++) {
      for (Attempt.Access access : history.get(transaction).steps()) {
        lists
            .computeIfAbsent(access.list(), (long list) -> new ListLog(list, history, this::found))
            .add(transaction, access);
      }
    }
    return lists.values();
  }

  private void found(Anomaly kind, long list, Supplier<String> what, int... transactions) {
    anomalies.computeIfAbsent(
        kind,
        first ->
            Finding.anomaly(
                "%s (list %s: %s)".formatted(kind.meaning, list, what.get()),
                Interleaving.numbered(
                    Arrays.stream(transactions)
                        .distinct()
                        .boxed()
                        .flatMap(one -> history.get(one).on(list).lines()))));
  }

  private Finding witness(Anomaly kind, List<Dependency> cycle) {
    List<Dependency> shown = cycle.subList(0, Math.min(cycle.size(), MAX_CYCLE_SHOWN));
    List<String> lines =
        new ArrayList<>(
            Interleaving.numbered(
                shown.stream().flatMap(link -> history.get(link.from()).lines())));
    shown.forEach(link -> lines.add("cycle  " + link.explain(history)));
    return Finding.anomaly(
        "%s, among %s transactions".formatted(kind.meaning, cycle.size()), lines);
  }

  private Finding evidence(
      Collection<ListLog> lists, List<Dependency> dependencies, long readsAfterCommits) {
    if (lists.stream().anyMatch(ListLog::lacksFinalRead)) {
      return Finding.inconclusive("a list has no final read, so its last appends cannot be judged");
    }
    long concurrent =
        dependencies.stream()
            .filter(link -> history.get(link.from()).overlaps(history.get(link.to())))
            .count();
    long commits = history.stream().filter(Attempt::isEvidence).count();
    Optional<String> lack = EvidenceFloor.lack(commits, concurrent, readsAfterCommits);
    if (lack.isPresent()) {
      return Finding.inconclusive(lack.get());
    }
    Map<Attempt.Ending, Long> counts =
        history.stream().collect(Collectors.groupingBy(Attempt::ending, Collectors.counting()));
    return Finding.prevented(
        "",
        "%s committed, %s aborted, %s unknown, %s overlaps"
            .formatted(
                counts.getOrDefault(Attempt.Ending.COMMITTED, 0L),
                counts.getOrDefault(Attempt.Ending.ABORTED, 0L),
                counts.getOrDefault(Attempt.Ending.UNKNOWN, 0L),
                concurrent));
  }
}
