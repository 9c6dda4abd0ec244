package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.updates.GraphNames;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.AddPerson;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * Looks for the journals' updates on every node, and tells a node that lags from one that has lost
 * them. Waiting alone cannot do that. So an update is lost only on a node that shows the {@link
 * Markers}, and has then gained nothing for the longest lag. A node that never shows them gets no
 * verdict.
 *
 * @param doubts hears why a node could not be checked
 */
record CopyCheck(
    Dataset dataset,
    GraphNames names,
    Duration maxLag,
    Findings findings,
    Consumer<String> doubts) {
  /** A node that shows no marker may stand still for this many times the longest lag. */
  private static final int PATIENCE_IN_LAGS = 6;

  private static final int LOOKS_IN_A_LAG = 20;

  /** Checks a single server, which must not answer before it has recovered. */
  void onServer(WatchedNode server, List<Path> journals, Progress progress) {
    NodeCopy copy = firstLook(server, journals, progress);
    copy.failure().ifPresent(doubts);
    copy.conclude(true);
  }

  /** Checks these nodes of a cluster, whose updates now go to {@code writers}. */
  void onNodes(
      List<WatchedNode> nodes, List<WatchedNode> writers, List<Path> journals, Progress progress) {
    List<NodeCopy> copies =
        nodes.stream().map(node -> firstLook(node, journals, progress)).toList();
    try {
      if (!behind(copies).isEmpty()) {
        awaitCatchUp(copies, Markers.add(dataset, writers), progress);
      }
    } finally {
      copies.forEach(copy -> copy.conclude(false));
    }
  }

  private NodeCopy firstLook(WatchedNode node, List<Path> journals, Progress progress) {
    NodeCopy copy = new NodeCopy(node, names, findings);
    String step = "updates checked" + (node.name().isEmpty() ? "" : " on " + node.name());
    copy.look(
        ask -> journals.forEach(file -> JournalReader.read(file, ask)),
        (unused, done, total) -> progress.update(step, done, total));
    return copy;
  }

  private static List<NodeCopy> behind(List<NodeCopy> copies) {
    return copies.stream().filter(copy -> copy.lacking() > 0).toList();
  }

  private void awaitCatchUp(List<NodeCopy> copies, List<AddPerson> markers, Progress progress) {
    int total = copies.stream().mapToInt(NodeCopy::lacking).sum();
    Duration patience = maxLag.multipliedBy(PATIENCE_IN_LAGS);
    while (!behind(copies).isEmpty()) {
      Futures.sleep(maxLag.dividedBy(LOOKS_IN_A_LAG));
      behind(copies).forEach(copy -> copy.lookAgain(markers));
      int left = copies.stream().mapToInt(NodeCopy::lacking).sum();
      progress.update("missing updates that have arrived", total - left, total);
      // Without markers, only a node that no other is ahead of has nothing to wait for.
      int least = copies.stream().mapToInt(NodeCopy::lacking).min().orElseThrow();
      boolean waiting = false;
      for (NodeCopy copy : behind(copies)) {
        waiting |= !copy.hasStoodStillFor(isCurrent(copy, markers, least) ? maxLag : patience);
      }
      // One node may still get from another what that has only just applied.
      if (!waiting) {
        behind(copies).forEach(copy -> conclude(copy, isCurrent(copy, markers, least), patience));
      }
    }
  }

  private static boolean isCurrent(NodeCopy copy, List<AddPerson> markers, int leastLacking) {
    return copy.failure().isEmpty()
        && (markers.isEmpty() ? copy.lacking() == leastLacking : copy.showsMarkers());
  }

  private void conclude(NodeCopy copy, boolean caughtUp, Duration waited) {
    String title = WatchedServer.title(copy.node);
    if (!caughtUp) {
      String stuck =
          "%s lacks %s updates, and has received nothing for %s s, not even a later one; mend its replication, or raise --max-lag"
              .formatted(title, copy.lacking(), waited.toSeconds());
      doubts.accept(copy.failure().map(reason -> "on " + title + ", " + reason).orElse(stuck));
    }
    copy.conclude(caughtUp);
  }
}
