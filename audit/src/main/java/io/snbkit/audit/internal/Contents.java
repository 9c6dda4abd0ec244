package io.snbkit.audit.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.internal.Freshness;
import io.snbkit.workload.internal.Links;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds out by reads alone whether a backend is ready for a run's updates. */
public final class Contents {
  private static final int MOST_LOOKS = 40;

  private Contents() {}

  /** The first of these updates that the backend holds already. */
  public static Optional<Update> firstApplied(Backend backend, List<Update> updates) {
    return updates.stream().limit(MOST_LOOKS).filter(update -> holds(backend, update)).findFirst();
  }

  private static boolean holds(Backend backend, Update update) {
    try {
      Optional<UpdateProbe> probe = backend.updateProbe();
      if (probe.isPresent()) {
        return probe.get().probe(update).state() == Presence.State.WHOLE;
      }
    } catch (NotImplementedException e) {
      // A remote backend learns only now that its server has no probe.
    }
    return Freshness.holds(backend, update);
  }

  /**
   * A person or a message that the first of these updates need from before, and that the backend
   * lacks.
   */
  public static Optional<String> firstLacking(Backend backend, List<Update> updates) {
    Set<Long> seen = new HashSet<>();
    for (Update update : updates.subList(0, Math.min(MOST_LOOKS, updates.size()))) {
      Links links = Links.of(update);
      for (long key : List.of(links.person(), links.other())) {
        if (seen.add(key) && Links.lookup(key).filter(read -> lacks(backend, read)).isPresent()) {
          return Optional.of(Links.describe(key));
        }
      }
      seen.add(links.creates());
    }
    return Optional.empty();
  }

  private static boolean lacks(Backend backend, Operation<?> read) {
    try {
      backend.execute(read);
      return false;
    } catch (NotFoundException e) {
      return true;
    } catch (NotImplementedException e) {
      return false;
    }
  }
}
