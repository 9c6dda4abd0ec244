package io.snbkit.audit.answers;

import io.snbkit.dataset.Progress;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.embedded.history.GraphHistory;
import io.snbkit.journal.format.JournalReader;
import io.snbkit.journal.format.SampledRead;
import io.snbkit.journal.format.SentUpdate;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Applies a journal's updates to the reference engine in the order of their acknowledgements, and
 * those without one last. Each read of the run then lies between two of the engine's states.
 */
final class JournalReplay {
  /** The number of an update that the backend received before the run. */
  static final long SKIPPED = 0;

  /**
   * Bounds what a read saw.
   *
   * @param earliest a state whose every update was acknowledged before the read began
   * @param latest a state with every update that was sent before the read ended
   */
  record Window(int earliest, int latest) {}

  private final Path journal;
  private final GraphHistory history;

  /** Holds the number of the update that made each state, from state 1 on. */
  private final LongList numbers = new LongArrayList();

  private final IntList stateByAcknowledgements = new IntArrayList();
  private final Map<Long, SentUpdate> premature = new LinkedHashMap<>();
  private final Map<VertexKey, List<SentUpdate>> waiting = new HashMap<>();

  /** Holds the lowest number among the updates of each state and all later ones, so it ascends. */
  private final long[] lowestNumberFrom;

  JournalReplay(Path journal, GraphHistory history, Stream<Update> skipped, Progress progress) {
    this.journal = journal;
    this.history = history;
    skipped.forEach(update -> apply(new SentUpdate(SKIPPED, update, true, 0), progress));
    stateByAcknowledgements.add(numbers.size());
    JournalReader.read(
        journal,
        sent -> {
          apply(sent, progress);
          if (sent.acknowledged()) {
            stateByAcknowledgements.add(numbers.size());
          }
        });
    progress.update("Replaying the updates", numbers.size(), numbers.size());
    for (SentUpdate sent : premature.values()) {
      if (sent.acknowledged()) {
        throw new CannotJudge(
            "%s was acknowledged, but neither the data set nor the run holds what it refers to; give the data set that the backend held"
                .formatted(Display.operation(sent.update())));
      }
    }
    lowestNumberFrom = numbers.toLongArray();
    for (int i = lowestNumberFrom.length - 2; i >= 0; i--) {
      lowestNumberFrom[i] = Math.min(lowestNumberFrom[i], lowestNumberFrom[i + 1]);
    }
  }

  /** A backend may accept an update before the vertex that it needs. It then follows that one. */
  private void apply(SentUpdate first, Progress progress) {
    Futures.requireNotInterrupted();
    progress.update("Replaying the updates", numbers.size(), Progress.UNKNOWN);
    Queue<SentUpdate> ready = new ArrayDeque<>(List.of(first));
    for (SentUpdate sent = ready.poll(); sent != null; sent = ready.poll()) {
      UpdateDependencies dependencies = UpdateDependencies.of(sent.update());
      try {
        history.apply(sent.update());
        numbers.add(sent.number());
        premature.remove(sent.number());
        dependencies.creates().map(waiting::remove).ifPresent(ready::addAll);
      } catch (NotFoundException e) {
        if (premature.putIfAbsent(sent.number(), sent) == null) {
          for (VertexKey needed : dependencies.needs()) {
            waiting.computeIfAbsent(needed, key -> new ArrayList<>()).add(sent);
          }
        }
      } catch (AlreadyExistsException e) {
        // A repeat changes nothing.
      } catch (InvalidArgumentException e) {
        if (sent.acknowledged()) {
          throw new CannotJudge("the reference engine refuses an update: " + e.getMessage());
        }
      }
    }
  }

  Window window(SampledRead read) {
    int earliest = stateByAcknowledgements.getInt((int) read.acknowledgedBefore());
    int latest =
        Bisection.first(
            earliest,
            lowestNumberFrom.length,
            later -> lowestNumberFrom[later] > read.sentBefore());
    return new Window(earliest, latest);
  }

  /** Lists the states of a read's window whose updates were sent before the read ended. */
  IntStream inFlight(SampledRead read) {
    Window window = window(read);
    return IntStream.rangeClosed(window.earliest() + 1, window.latest())
        .filter(state -> numbers.getLong(state - 1) <= read.sentBefore());
  }

  /** Reads the journal again for the updates that made these states. It lacks the skipped ones. */
  Map<Integer, SentUpdate> updatesOf(IntStream states) {
    Map<Long, Integer> wanted = new HashMap<>();
    states.forEach(state -> wanted.put(numbers.getLong(state - 1), state));
    Map<Integer, SentUpdate> found = new HashMap<>();
    if (!wanted.isEmpty()) {
      JournalReader.read(
          journal,
          sent ->
              Optional.ofNullable(wanted.get(sent.number()))
                  .ifPresent(state -> found.put(state, sent)));
    }
    return found;
  }
}
