package io.snbkit.dataset.verification;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.UpdateReads;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Asks the backend's probe about sampled elements. It shows every property and edge of each. */
record ProbeQuestions(Evidence evidence, UpdateFinder finder, UpdateReads reads) {
  /**
   * Probes the updates, and returns those that the probe could not judge.
   *
   * @param tables the tables of such an update by their fields, and its own under the empty name
   */
  <U extends Update> List<U> ask(List<U> updates, Map<String, GraphTable> tables) {
    List<U> unjudged = new ArrayList<>();
    List<GraphTable> shown = List.copyOf(tables.values());
    evidence.forEach(
        updates,
        update -> {
          if (evidence
              .askProbe(update.type(), shown, () -> probe(update, tables))
              .equals(Outcome.UNDECIDED)) {
            unjudged.add(update);
          }
        });
    return unjudged;
  }

  private Outcome probe(Update update, Map<String, GraphTable> tables) {
    return finder
        .trustedProbe(update)
        .map(found -> judge(found, update, tables))
        .orElse(Outcome.UNDECIDED);
  }

  private Outcome judge(Presence found, Update update, Map<String, GraphTable> tables) {
    // snbkit's own probes start their detail with the field that differs.
    String field = found.detail().split(" ", 2)[0];
    GraphTable suspect = requireNonNull(tables.getOrDefault(field, tables.get("")));
    // A probe that misses what the reads show may itself be wrong.
    return Outcome.of(found, update, List.of(suspect))
        .confirmedBy(() -> found.state() == Presence.State.PARTIAL || !reads.show(update));
  }
}
