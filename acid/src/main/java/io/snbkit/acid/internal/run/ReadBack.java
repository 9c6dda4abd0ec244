package io.snbkit.acid.internal.run;

import io.snbkit.sdk.OutcomeUnknownException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/**
 * Makes the suite's own reads, so that lag is never taken for a loss. Each node that has written
 * commits a new item, its marker. A reader that sees a marker is taken to see all the earlier
 * commits of that node.
 */
final class ReadBack {
  private static final Duration MAX_POLL = Duration.ofMillis(100);

  // A forbidden stale read settles the verdict, so these waits only keep the other results true.
  private static final Duration MAX_FORBIDDEN_LAG = Duration.ofSeconds(2);
  private static final Duration MAX_FORBIDDEN_LAG_IN_A_TIER = Duration.ofSeconds(10);

  private record Marker(TestedNode node, Execution commit) {
    Step query() {
      return Steps.read(commit.program().steps().get(0).requireItem());
    }
  }

  private final TestedBackend backend;
  private final List<TestedNode> all;
  private final List<TestedNode> active;
  private final Map<TestedNode, Duration> waited = new HashMap<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private boolean awaitsCommits = true;

  ReadBack(TestedBackend backend, List<TestedNode> nodes) {
    this.backend = backend;
    all = List.copyOf(nodes);
    active = new CopyOnWriteArrayList<>(nodes);
  }

  /** Returns the nodes that have not been left out for their lag. */
  List<TestedNode> nodes() {
    return List.copyOf(active);
  }

  /** Takes back the nodes that were left out. */
  void readmitNodes() {
    waited.clear();
    active.clear();
    active.addAll(all);
  }

  void leaveOut(TestedNode node) {
    active.remove(node);
  }

  List<String> notes() {
    return List.copyOf(notes);
  }

  /** Runs each batch of reads on every node, and returns the transactions of each node. */
  List<List<Execution>> onEveryNode(List<List<Step>> batches) {
    List<TestedNode> wrote = backend.writers().stream().filter(TestedNode::takeWrote).toList();
    List<Marker> markers =
        (wrote.isEmpty() ? List.of(backend.firstWriter()) : wrote)
            .stream().map(this::commitMarker).toList();
    List<List<Execution>> reads = new ArrayList<>();
    for (TestedNode node : nodes()) {
      List<Execution> own = new ArrayList<>();
      for (int i = 0; i < batches.size() && active.contains(node); i++) {
        readAfter(node, markers, batches.get(i)).ifPresent(own::add);
      }
      if (active.contains(node)) {
        reads.add(own);
      }
    }
    return reads;
  }

  private Marker commitMarker(TestedNode node) {
    for (int tries = 1; ; tries++) {
      try {
        Step create = Steps.newItem(Item.person(backend.newIds(1)), 1);
        Marker marker = new Marker(node, backend.commit(node, "writer", List.of(create)));
        node.takeWrote();
        return marker;
      } catch (OutcomeUnknownException e) {
        if (tries == TestedBackend.TRIES_ALONE) {
          throw e;
        }
      }
    }
  }

  /** Returns nothing if the node lags so far that it is left out. */
  private Optional<Execution> readAfter(TestedNode node, List<Marker> markers, List<Step> queries) {
    List<Step> reads = new ArrayList<>(markers.stream().map(Marker::query).toList());
    reads.addAll(queries);
    Duration patience = patienceWith(node);
    Deadline deadline = Deadline.after(patience);
    for (int tries = 0; ; tries++) {
      Execution reader = backend.commit(node, "reader", reads);
      int missed =
          IntStream.range(0, markers.size())
              .filter(position -> !reader.events().get(position).seen().found())
              .findFirst()
              .orElse(-1);
      if (missed < 0 || !awaitsCommits) {
        if (tries > 0) {
          waited.merge(node, patience.minus(deadline.left()), Duration::plus);
        }
        return Optional.of(reader.withoutFirstSteps(markers.size()));
      }
      Marker marker = markers.get(missed);
      List<Execution> shown = List.of(marker.commit(), reader.stepAndLastStep(missed));
      backend.note(
          TestVerdict.anomaly(
              StaleReads.MEANING, WitnessText.of(List.of(), shown, Map.of(), List.of())));
      if (deadline.hasPassed() && leavesOut(node)) {
        return Optional.empty();
      }
      pause(tries);
      // Some replicas move on only when further commits arrive.
      commitMarker(marker.node());
    }
  }

  static void pause(int tries) {
    Futures.sleep(Collections.min(List.of(Duration.ofMillis(tries), MAX_POLL)));
  }

  private Duration patienceWith(TestedNode node) {
    if (backend.allowsStaleReads()) {
      return TestedBackend.MAX_LAG;
    }
    return all.size() == 1
        ? MAX_FORBIDDEN_LAG
        : MAX_FORBIDDEN_LAG_IN_A_TIER.minus(waited.getOrDefault(node, Duration.ZERO));
  }

  /** Stops waiting for the node. The last node that writes stays, and is read as it is. */
  private boolean leavesOut(TestedNode node) {
    if (backend.allowsStaleReads()) {
      throw NodeNames.at(
          node.label(),
          new UnavailableException(
              "a commit did not show within %s s; name a server that lags less"
                  .formatted(TestedBackend.MAX_LAG.toSeconds())));
    }
    if (backend.writers().equals(List.of(node))) {
      awaitsCommits = false;
      return false;
    }
    active.remove(node);
    notes.add("%s lagged too far, and was left out of some tests".formatted(node.name()));
    return true;
  }
}
