package io.snbkit.acid.report;

import static java.util.stream.Collectors.joining;

import io.snbkit.acid.ClusterCrash;
import io.snbkit.acid.ClusterCrash.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Words what the rounds of a durability check did to a cluster, and what they left untested. */
record ClusterCrashText(List<ClusterCrash> crashes) {
  /** Says what was killed, once for each kind of crash. */
  String killed() {
    Map<Kind, List<ClusterCrash>> byKind = new LinkedHashMap<>();
    crashes.forEach(
        crash -> byKind.computeIfAbsent(crash.kind(), kind -> new ArrayList<>()).add(crash));
    return byKind.values().stream().map(ClusterCrashText::killed).collect(joining(", and "));
  }

  private static String killed(List<ClusterCrash> alike) {
    int nodes = alike.stream().mapToInt(ClusterCrash::nodes).max().orElseThrow();
    Kind kind = alike.get(0).kind();
    List<List<String>> victims = alike.stream().map(ClusterCrash::killed).distinct().toList();
    String of = nodes > 1 ? " of " + nodes + " nodes" : "";
    String who;
    if (victims.contains(List.of())) {
      who = nodes > 1 ? "at least one" + of + " was killed" : "a node was killed";
    } else {
      String names = victims.stream().map(ClusterCrashText::list).collect(joining(", then "));
      String verb = victims.get(0).size() > 1 ? " were killed" : " was killed";
      who = names + of + verb;
    }
    return switch (kind) {
      case ALL_NODES -> "all " + nodes + " nodes were killed at once";
      case FAILOVER -> who + " and another took over";
      case REPLICA -> who + " while taking no updates";
      case RESTART -> who + " and none took over before the restart";
    };
  }

  /** Joins names as in "n1, n2 and n3". */
  static String list(List<String> names) {
    int last = names.size() - 1;
    return last < 1
        ? String.join("", names)
        : String.join(", ", names.subList(0, last)) + " and " + names.get(last);
  }

  /** Names the kinds of crash that no round was. */
  List<String> untested() {
    List<String> untested = new ArrayList<>();
    if (crashes.stream().noneMatch(crash -> crash.kind() == Kind.ALL_NODES)) {
      untested.add("a crash of all nodes");
    }
    if (crashes.stream().noneMatch(crash -> crash.kind() == Kind.FAILOVER)) {
      untested.add("a failover");
    }
    return untested;
  }
}
