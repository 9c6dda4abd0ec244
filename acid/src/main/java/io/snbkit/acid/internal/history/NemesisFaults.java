package io.snbkit.acid.internal.history;

import io.snbkit.acid.Fault;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Collects the kills, pauses and partitions of Jepsen's nemesis. Each test names its faults as it
 * likes, so this knows only the names of Jepsen's own packages, and passes over any other.
 */
final class NemesisFaults {
  static final String PROCESS = "nemesis";

  private record Struck(Fault kind, String node) {}

  private final Map<Struck, Long> since = new LinkedHashMap<>();
  private final List<RecordedFault> healed = new ArrayList<>();

  /** Returns the function with which Jepsen injects a fault. */
  static String injection(Fault kind) {
    return switch (kind) {
      case KILL -> "kill";
      case PAUSE -> "pause";
      case ISOLATE -> "start-partition";
    };
  }

  static String healing(Fault kind) {
    return switch (kind) {
      case KILL -> "start";
      case PAUSE -> "resume";
      case ISOLATE -> "stop-partition";
    };
  }

  void add(JepsenOp op) {
    Object value = op.get("value");
    // The plain partitioner's functions are start and stop, so only its answers tell them apart.
    if (value instanceof List<?> answer
        && answer.size() == 2
        && JepsenOp.name(answer.get(0)).equals("isolated")
        && answer.get(1) instanceof Map<?, ?> grudges) {
      mostIsolated(grudges).forEach(node -> strike(Fault.ISOLATE, node, op));
    } else if (JepsenOp.name(value).equals("network-healed")) {
      List.copyOf(since.keySet()).forEach(struck -> heal(Fault.ISOLATE, struck.node(), op));
    } else {
      for (Fault kind : Fault.values()) {
        if (op.function().equals(injection(kind))) {
          nodes(value).forEach(node -> strike(kind, node, op));
        } else if (op.function().equals(healing(kind))) {
          nodes(value).forEach(node -> heal(kind, node, op));
        }
      }
    }
  }

  /**
   * Returns the faults in the order of their starts. One that was never healed lasts to the end.
   */
  List<RecordedFault> until(long end) {
    List<RecordedFault> all = new ArrayList<>(healed);
    since.forEach((one, start) -> all.add(new RecordedFault(one.kind(), one.node(), start, end)));
    all.sort(Comparator.comparingLong(RecordedFault::start).thenComparing(RecordedFault::node));
    return all;
  }

  private void strike(Fault kind, String node, JepsenOp op) {
    since.putIfAbsent(new Struck(kind, node), op.position());
  }

  private void heal(Fault kind, String node, JepsenOp op) {
    Long start = since.remove(new Struck(kind, node));
    if (start != null) {
      healed.add(new RecordedFault(kind, node, start, op.position()));
    }
  }

  /** A request may list nodes, and an answer maps each to its result. "All" names none. */
  private static List<String> nodes(@Nullable Object value) {
    Collection<?> named = value instanceof List<?> list ? list : List.of();
    if (value instanceof Map<?, ?> results) {
      named = results.keySet();
    }
    return named.stream().map(JepsenOp::name).filter(name -> !name.isEmpty()).toList();
  }

  /** A grudge holds the nodes that a node cannot hear, so those of the minority are the largest. */
  private static List<String> mostIsolated(Map<?, ?> grudges) {
    Map<String, Object> byNode = JepsenOp.named(grudges);
    int most = byNode.values().stream().mapToInt(NemesisFaults::size).max().orElse(0);
    return byNode.keySet().stream().filter(node -> size(byNode.get(node)) == most).toList();
  }

  private static int size(@Nullable Object grudge) {
    return grudge instanceof Collection<?> nodes ? nodes.size() : 0;
  }
}
