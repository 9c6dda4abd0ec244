package io.snbkit.acid.internal.durability;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.calls.BackendThreads;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.AddPerson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * Makes up persons that tell lag from loss. They are added after every update that is checked, and
 * need none of them. A node that shows them has therefore received what the others had to send.
 */
final class Markers {
  private Markers() {}

  /** Adds a person on each node that takes one, and returns those that were acknowledged. */
  static List<AddPerson> add(Dataset dataset, List<WatchedNode> writers) {
    Optional<AddPerson> model = firstPerson(dataset);
    List<AddPerson> added = new ArrayList<>();
    try (BackendThreads threads = new BackendThreads()) {
      for (WatchedNode writer : model.isPresent() ? writers : List.<WatchedNode>of()) {
        AddPerson marker = like(model.orElseThrow());
        try {
          threads.await(threads.run(() -> send(marker, writer)));
          added.add(marker);
        } catch (SnbException e) {
          // This node no longer takes updates, so it has none to pass on.
          Futures.requireNotInterrupted();
        }
      }
    }
    return added;
  }

  private static void send(AddPerson marker, WatchedNode writer) {
    try (Backend backend = writer.connect()) {
      backend.execute(marker);
    }
  }

  private static Optional<AddPerson> firstPerson(Dataset dataset) {
    try (Stream<ScheduledUpdate> updates = dataset.updates()) {
      return updates
          .map(ScheduledUpdate::update)
          .filter(AddPerson.class::isInstance)
          .map(AddPerson.class::cast)
          .findFirst();
    }
  }

  /** The id is drawn anew, since a replica may still hold the markers of an earlier run. */
  private static AddPerson like(AddPerson model) {
    return new AddPerson(
        ThreadLocalRandom.current().nextLong(UpdateFinder.UNUSED_ID / 2, UpdateFinder.UNUSED_ID),
        "snbkit",
        "marker",
        model.gender(),
        model.birthday(),
        model.creationDate(),
        model.locationIp(),
        model.browserUsed(),
        model.cityId(),
        model.languages(),
        model.emails(),
        List.of(),
        List.of(),
        List.of());
  }
}
