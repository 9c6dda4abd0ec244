package io.snbkit.dataset.updates;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InternalException;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.sdk.text.Display;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds out whether a backend holds an update, with the backend's probe and with the 21 reads. It
 * writes nothing, and several threads may use it at once.
 */
public final class UpdateFinder {
  /** No data set has an id this high, and every JSON parser still reads it exactly. */
  public static final long UNUSED_ID = (1L << 53) - 1;

  /** Only this many of a run's first updates are looked at. */
  public static final int UPDATES_BEFORE_A_RUN = 40;

  /** Gives the names by which the reads show tags and forums, where they are known. */
  public interface Names {
    Optional<String> tag(long id);

    Optional<String> forum(long id);
  }

  private final Backend backend;
  private final UpdateReads reads;
  private final Map<OperationType, Boolean> probedTypes = new ConcurrentHashMap<>();

  public UpdateFinder(Backend backend) {
    this.backend = backend;
    reads = new UpdateReads(backend);
  }

  /** Returns what the backend's own probe says, or nothing if it has none for this update. */
  public Optional<Presence> probe(Update update) {
    try {
      return backend.updateProbe().map(probe -> probe.probe(update));
    } catch (NotImplementedException e) {
      // A remote backend learns only now that its server has no probe.
      return Optional.empty();
    }
  }

  /**
   * Finds out how much of an update the backend holds: by its probe, or without one by the reads.
   * An empty result means that nothing was seen to be wrong, but that the update was not seen
   * whole.
   *
   * @throws InternalException if the probe also finds an update that was never sent
   */
  public Optional<Presence> find(Update update, Names names) {
    return trustedProbe(update).or(() -> reads.find(update, names));
  }

  /**
   * Tells whether the backend has already had this update, with a few cheap calls. Without a probe,
   * the answer for a forum or a membership is always no, since no read is sure to show them.
   */
  public boolean isApplied(Update update) {
    try {
      if (isWhole(trustedProbe(update))) {
        return true;
      }
    } catch (RuntimeException e) {
      // A probe is optional, so the reads decide when it fails. They also notice a lost backend.
    }
    return reads.show(update);
  }

  public static boolean isWhole(Optional<Presence> found) {
    return found.isPresent() && found.get().state() == Presence.State.WHOLE;
  }

  /** Looks through the first updates of a run for one that the backend has already had. */
  public Optional<Update> firstApplied(List<Update> run) {
    return run.stream().limit(UPDATES_BEFORE_A_RUN).filter(this::isApplied).findFirst();
  }

  /** Looks for a person or message that a run's first updates need, and that the backend lacks. */
  public Optional<VertexKey> firstLacking(List<Update> run) {
    Set<VertexKey> seen = new HashSet<>();
    for (Update update : run.subList(0, Math.min(UPDATES_BEFORE_A_RUN, run.size()))) {
      UpdateDependencies dependencies = UpdateDependencies.of(update);
      for (VertexKey needed : dependencies.needs()) {
        if (seen.add(needed) && reads.lack(needed)) {
          return Optional.of(needed);
        }
      }
      dependencies.creates().ifPresent(seen::add);
    }
    return Optional.empty();
  }

  /**
   * Returns a complex read whose answer shows a like, a membership or a friendship that the backend
   * holds. The backend is asked for a person from whose side the update can be seen.
   */
  public Optional<Operation<?>> complexReadShowing(Update update) {
    return reads.complexReadShowing(update);
  }

  /**
   * Asks as {@link #probe} does, but first tests the probe once for each type, since one that finds
   * anything would pass any backend.
   *
   * @throws InternalException if the probe also finds an update that was never sent
   */
  public Optional<Presence> trustedProbe(Update update) {
    boolean hasProbe = probedTypes.computeIfAbsent(update.type(), type -> testProbe(update));
    return hasProbe ? probe(update) : Optional.empty();
  }

  private boolean testProbe(Update sample) {
    RecordSchema schema = RecordSchema.of(sample.getClass());
    Object[] values = schema.fields().stream().map(field -> field.get(sample)).toArray();
    // Every update starts with an id.
    values[0] = UNUSED_ID;
    Update neverSent = (Update) schema.create(values);
    Optional<Presence> found = probe(neverSent);
    if (found.isPresent() && found.get().state() != Presence.State.ABSENT) {
      throw new InternalException(
          "the backend's probe finds an update that was never sent, so it cannot be believed: "
              + Display.operation(neverSent));
    }
    return found.isPresent();
  }
}
