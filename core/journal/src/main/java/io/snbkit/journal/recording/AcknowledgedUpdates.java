package io.snbkit.journal.recording;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.updates.GraphNames;
import io.snbkit.dataset.updates.ParallelUpdateFinder;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.WantedReads;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.journal.format.UpdateLookUp;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Looks up every acknowledged update of a journal in a backend. It only reads. */
public final class AcknowledgedUpdates {
  private static final int MAX_LOSSES = 100;

  private final List<UpdateLookUp.Loss> losses = new ArrayList<>();
  private long verified;
  private long lost;

  private AcknowledgedUpdates() {}

  /**
   * Looks them up with the backend's probe, or without one with the reads.
   *
   * @param dataset gives the reads the names of tags and forums, if its graph is at hand
   * @param without the types that the run left out
   */
  public static UpdateLookUp lookUp(
      Path journal,
      Backend backend,
      Optional<Dataset> dataset,
      Set<OperationType> without,
      Progress progress) {
    AcknowledgedUpdates found = new AcknowledgedUpdates();
    GraphNames names = new GraphNames(dataset.filter(AcknowledgedUpdates::hasGraph).orElse(null));
    Set<OperationType> all = EnumSet.allOf(OperationType.class);
    Set<OperationType> wanted = EnumSet.copyOf(all);
    wanted.removeAll(without);
    Backend asked = new WantedReads(backend, wanted, all);
    String failure;
    try (ParallelUpdateFinder finder = new ParallelUpdateFinder(asked, names, progress)) {
      JournalReader.read(
          journal,
          sent -> {
            Futures.requireNotInterrupted();
            if (sent.acknowledged()) {
              finder.ask(sent.update(), presence -> found.add(sent.update(), presence));
            }
          });
      failure = finder.finish().orElse("");
    } catch (SnbException e) {
      // The run and its sample stand, whatever has ended the look-up.
      failure =
          Thread.currentThread().isInterrupted()
              ? "the look-up of the updates was interrupted"
              : "the look-up of the updates could not be completed: " + e.getMessage();
    }
    return new UpdateLookUp(
        System.currentTimeMillis(), found.verified, found.lost, found.losses, failure);
  }

  /** A machine that only drives a run may have the streams and parameters alone. */
  private static boolean hasGraph(Dataset dataset) {
    try {
      return !new GraphReader(DatasetFolder.find(dataset.folder())).files().isEmpty();
    } catch (InvalidArgumentException e) {
      return false;
    }
  }

  private void add(Update update, Optional<Presence> presence) {
    if (UpdateFinder.isWhole(presence)) {
      verified++;
    } else if (presence.isPresent() && lost++ < MAX_LOSSES) {
      losses.add(new UpdateLookUp.Loss(update, presence.get()));
    }
  }
}
