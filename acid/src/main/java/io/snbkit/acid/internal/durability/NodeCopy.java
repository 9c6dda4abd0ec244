package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.updates.GraphNames;
import io.snbkit.dataset.updates.ParallelUpdateFinder;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.AddPerson;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Looks for the updates on one node, and again for those that it may be about to receive. */
final class NodeCopy {
  final WatchedNode node;
  private final GraphNames names;
  private final Findings findings;
  // An empty finding stands for a question that the node has not answered.
  private final Map<SentUpdate, Optional<Presence>> open = new LinkedHashMap<>();
  private Optional<String> failure = Optional.empty();
  private long lastGain = System.nanoTime();
  private long lastLook = lastGain;
  private boolean showsMarkers;

  NodeCopy(WatchedNode node, GraphNames names, Findings findings) {
    this.node = node;
    this.names = names;
    this.findings = findings;
  }

  /** Asks for each update that {@code source} hands to its argument. */
  void look(Consumer<Consumer<SentUpdate>> source, Progress progress) {
    long began = System.nanoTime();
    int before = open.size();
    List<SentUpdate> unseen = new ArrayList<>();
    Backend connection;
    try {
      connection = node.connect();
    } catch (UnavailableException e) {
      failure = Optional.of("the check could not be completed: " + e.getMessage());
      source.accept(sent -> open.putIfAbsent(sent, Optional.empty()));
      lastLook = began;
      return;
    }
    try (connection;
        ParallelUpdateFinder finder = new ParallelUpdateFinder(connection, names, progress)) {
      source.accept(sent -> finder.ask(sent.update(), found -> note(sent, found, unseen)));
      failure = finder.finish();
    }
    for (SentUpdate sent : unseen) {
      if (failure.isPresent()) {
        open.putIfAbsent(sent, Optional.empty());
      } else {
        settle(sent, Optional.empty());
      }
    }
    lastLook = began;
    if (open.size() != before) {
      lastGain = System.nanoTime();
    }
  }

  private void note(SentUpdate sent, Optional<Presence> found, List<SentUpdate> unseen) {
    if (found.isEmpty()) {
      unseen.add(sent);
    } else if (Findings.isLoss(sent, found)) {
      open.put(sent, found);
    } else {
      settle(sent, found);
    }
  }

  private void settle(SentUpdate sent, Optional<Presence> found) {
    open.remove(sent);
    findings.add(node.name(), sent, found);
  }

  /** Looks for the markers first, so that what came before them has arrived by the second look. */
  void lookAgain(List<AddPerson> markers) {
    if (!showsMarkers && !markers.isEmpty() && shows(markers)) {
      showsMarkers = true;
      lastGain = System.nanoTime();
    }
    look(List.copyOf(open.keySet())::forEach, Progress.NONE);
  }

  /** Without a probe, the reads can only say that a person is not absent. */
  private boolean shows(List<AddPerson> markers) {
    List<Optional<Presence>> found = new ArrayList<>();
    try (Backend backend = node.connect();
        ParallelUpdateFinder finder = new ParallelUpdateFinder(backend, names, Progress.NONE)) {
      markers.forEach(marker -> finder.ask(marker, found::add));
      return finder.finish().isEmpty()
          && found.stream().allMatch(one -> one.isEmpty() || UpdateFinder.isWhole(one));
    } catch (UnavailableException e) {
      return false;
    }
  }

  boolean showsMarkers() {
    return showsMarkers;
  }

  /** Returns how many updates the node lacks, or has not answered for. */
  int lacking() {
    return open.size();
  }

  /** Returns why the last look was not completed. */
  Optional<String> failure() {
    return failure;
  }

  /** Tells whether a look that began this long after the node's last gain has found no more. */
  boolean hasStoodStillFor(Duration time) {
    return lastLook - lastGain >= time.toNanos();
  }

  /** Ends the wait. What the node lacks is lost if it has caught up, and otherwise unverifiable. */
  void conclude(boolean caughtUp) {
    open.forEach((sent, found) -> findings.add(node.name(), sent, found.filter(own -> caughtUp)));
    open.clear();
  }
}
