package io.snbkit.acid.internal.history;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.internal.history.Dependency.Kind;
import io.snbkit.acid.internal.run.TestVerdict;
import io.snbkit.acid.internal.run.WitnessText;
import io.snbkit.sdk.text.EnumNames;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Keeps one example of each anomaly, in words. Transactions are given by their positions. */
final class Witnesses {
  private static final int MAX_CYCLE_SHOWN = 50;

  private final List<RecordedTransaction> history;
  private final Spelling spelling;
  private final Map<String, TestVerdict> byName = new HashMap<>();

  Witnesses(List<RecordedTransaction> history, Spelling spelling) {
    this.history = history;
    this.spelling = spelling;
  }

  Optional<TestVerdict> of(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** Notes an anomaly that shows on one list, unless there is an example of it already. */
  void found(Anomaly kind, long list, Supplier<String> what, int... transactions) {
    if (!byName.containsKey(kind.label)) {
      List<RecordedTransaction> involved =
          Arrays.stream(transactions)
              .distinct()
              .mapToObj(one -> history.get(one).on(Set.of(list)))
              .toList();
      String detail = "%s (list %s: %s)".formatted(kind.meaning, spelling.of(list), what.get());
      byName.put(kind.label, TestVerdict.anomaly(detail, steps(involved)));
    }
  }

  /** Notes a read that is wrong about one element, as in "it lacks element 5". */
  void found(Anomaly kind, String what, Append append, int reader) {
    Supplier<String> text = () -> what + " element " + spelling.of(append.element);
    found(kind, append.list, text, append.writer, reader);
  }

  /** Notes a cycle, which is a better example than any on one list. */
  void found(Anomaly kind, Order order, List<Dependency> cycle) {
    List<Dependency> shown = cycle.subList(0, Math.min(cycle.size(), MAX_CYCLE_SHOWN));
    Set<Long> lists = new HashSet<>();
    shown.stream()
        .map(Dependency::append)
        .filter(Objects::nonNull)
        .forEach(one -> lists.add(one.list));
    // A final read has hundreds of steps, most of which have nothing to do with the cycle.
    List<String> lines =
        steps(
            shown.stream()
                .map(link -> history.get(link.from()))
                .map(one -> one.last() ? one.on(lists) : one)
                .toList());
    shown.forEach(link -> lines.add("cycle  " + explain(link)));
    String closedBy =
        switch (order) {
          case NONE -> "";
          case SESSION -> ", closed by the order of a session";
          case REAL_TIME -> ", closed by real time";
        };
    String detail = "%s%s, among %s transactions".formatted(kind.meaning, closedBy, cycle.size());
    byName.put(order.nameOf(kind.label), TestVerdict.anomaly(detail, lines));
  }

  private List<String> steps(List<RecordedTransaction> involved) {
    List<String> lines = new ArrayList<>();
    for (RecordedTransaction one : involved) {
      String client = one.client() == null ? "" : " by client " + spelling.of(one.client());
      String node = one.node() == null ? "" : " on node " + one.node();
      if (!client.isEmpty() || !node.isEmpty()) {
        lines.add("where  " + one.name() + " was run" + client + node);
      }
    }
    lines.addAll(WitnessText.numbered(involved.stream().flatMap(one -> one.lines(spelling))));
    return lines;
  }

  private String explain(Dependency link) {
    String earlier = history.get(link.from()).name();
    String later = history.get(link.to()).name();
    String reason =
        switch (link.kind().order()) {
          case NONE -> explain(link.kind(), earlier, later, requireNonNull(link.append()));
          case SESSION ->
              "client %s began %s after it had committed %s"
                  .formatted(
                      spelling.of(requireNonNull(history.get(link.to()).client())), later, earlier);
          case REAL_TIME -> "%s began after %s's commit had returned".formatted(later, earlier);
        };
    return "%s -%s-> %s: %s".formatted(earlier, EnumNames.id(link.kind()), later, reason);
  }

  private String explain(Kind kind, String earlier, String later, Append append) {
    String list = spelling.of(append.list);
    String element = spelling.of(append.element);
    if (kind == Kind.WR) {
      return "%s read %s's element %s in list %s".formatted(later, earlier, element, list);
    }
    if (kind == Kind.RW) {
      return "%s read list %s without %s's element %s".formatted(earlier, list, later, element);
    }
    return append.ordered
        ? "%s appended %s to list %s right after %s's element"
            .formatted(later, element, list, earlier)
        : "the longest read of list %s ends on %s's element, and lacks %s's element %s"
            .formatted(list, earlier, later, element);
  }
}
