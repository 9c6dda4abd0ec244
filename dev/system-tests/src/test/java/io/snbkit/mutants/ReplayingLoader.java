package io.snbkit.mutants;

import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.embedded.internal.store.Snapshot;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gives backends that answer as the engine does, but mostly without a load. While one has the
 * undamaged graph and gets a file's own updates in their order, it shares one engine and its
 * answers with the others. At the first other update it loads an engine of its own.
 */
final class ReplayingLoader implements Mutant.Loader {
  private record State(Snapshot snapshot, Map<Operation<?>, Object> answers) {}

  private final GraphRows undamaged;
  private final List<Update> updates = new ArrayList<>();

  /** Holds the state before each update, and after the last. */
  private final List<State> states = new ArrayList<>();

  ReplayingLoader(GraphRows undamaged, List<ValidationLine> lines) {
    this.undamaged = undamaged;
    VersionedEngine engine = new VersionedEngine(undamaged);
    states.add(new State(engine.state(), new HashMap<>()));
    for (ValidationLine line : lines) {
      if (line.operation() instanceof Update update) {
        engine.execute(update);
        updates.add(update);
        states.add(new State(engine.state(), new HashMap<>()));
      }
    }
  }

  @Override
  public Backend load(GraphRows graph) {
    return graph == undamaged ? Mutant.backend(new Replay()::execute) : VersionedEngine.load(graph);
  }

  private final class Replay {
    private int applied;
    private @Nullable Backend own;

    Object execute(Operation<?> operation) {
      if (own != null) {
        return own.execute(operation);
      }
      if (!(operation instanceof Update)) {
        State state = states.get(applied);
        return state
            .answers()
            .computeIfAbsent(operation, read -> VersionedEngine.read(state.snapshot(), read));
      }
      if (applied < updates.size() && operation == updates.get(applied)) {
        applied++;
        return Done.INSTANCE;
      }
      own = VersionedEngine.load(undamaged);
      updates.subList(0, applied).forEach(own::execute);
      return own.execute(operation);
    }
  }
}
