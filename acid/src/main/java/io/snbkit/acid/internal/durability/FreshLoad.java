package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.GraphNames;
import io.snbkit.dataset.updates.ParallelUpdateFinder;
import io.snbkit.dataset.updates.UpdateAdvice;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Deadline;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.text.Display;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Refuses a node that already holds the first updates. One that merges repeated updates could
 * otherwise pass without writing anything.
 */
record FreshLoad(Dataset dataset, GraphNames names, UpdateAdvice advice) {
  private static final int SAMPLE = 256;

  /** The node gets the time {@code lag} to follow a reload on another. */
  void require(WatchedNode node, Duration lag) {
    Deadline deadline = Deadline.after(lag);
    for (Optional<Update> held = firstHeld(node); held.isPresent(); held = firstHeld(node)) {
      if (deadline.hasPassed()) {
        throw new AlreadyExistsException(
            "%s already holds %s; %s"
                .formatted(
                    WatchedServer.title(node),
                    Display.cut(Display.operation(held.get())),
                    advice.forHeld(held.get())));
      }
    }
  }

  private Optional<Update> firstHeld(WatchedNode node) {
    List<Update> held = new ArrayList<>();
    try (Backend backend = node.connect();
        ParallelUpdateFinder finder = new ParallelUpdateFinder(backend, names, Progress.NONE);
        Stream<ScheduledUpdate> updates = dataset.updates()) {
      for (Update update : updates.limit(SAMPLE).map(ScheduledUpdate::update).toList()) {
        finder.ask(update, found -> addIfWhole(update, found, held));
      }
      Optional<String> failure = finder.finish();
      if (failure.isPresent() && held.isEmpty()) {
        throw new UnavailableException(failure.get());
      }
    }
    return held.stream().findFirst();
  }

  private static void addIfWhole(Update update, Optional<Presence> found, List<Update> held) {
    if (UpdateFinder.isWhole(found)) {
      held.add(update);
    }
  }
}
