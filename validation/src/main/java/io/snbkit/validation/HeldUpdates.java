package io.snbkit.validation;

import io.snbkit.dataset.updates.GraphNames;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Holds the updates that an earlier run has left in a backend, so that chosen lines can be played
 * again without a reload.
 *
 * @param lines the lines of the updates that must not be sent again
 * @param assumed how many of them no call can show, so that they only count as held by their place
 */
record HeldUpdates(Set<Long> lines, int assumed) {
  static final HeldUpdates NONE = new HeldUpdates(Set.of(), 0);

  private static final Set<OperationType> SHOWN_BY_A_READ =
      Set.of(OperationType.IU1, OperationType.IU6, OperationType.IU7, OperationType.IU8);

  private enum State {
    HELD,
    ABSENT,
    UNKNOWN
  }

  /**
   * Looks for the first update of each type, and passes over one that is held for a good reason.
   */
  static Optional<ValidationLine> first(
      UpdateFinder finder, List<ValidationLine> updates, Predicate<Operation<?>> excused) {
    Set<OperationType> seen = EnumSet.noneOf(OperationType.class);
    return updates.stream()
        .filter(line -> seen.add(line.operation().type()))
        .filter(line -> finder.isApplied((Update) line.operation()))
        .filter(line -> !excused.test(line.operation()))
        .findFirst();
  }

  /**
   * Looks for each update. The earlier run is taken to have ended just before the first absent
   * update that no held one follows.
   */
  static HeldUpdates among(UpdateFinder finder, List<ValidationLine> updates) {
    List<State> states = new ArrayList<>();
    updates.forEach(line -> states.add(state(finder, (Update) line.operation())));
    int lastHeld = states.lastIndexOf(State.HELD);
    Set<Long> lines = new HashSet<>();
    int assumed = 0;
    for (int i = 0; i < states.size() && (i < lastHeld || states.get(i) != State.ABSENT); i++) {
      if (states.get(i) != State.ABSENT) {
        lines.add(updates.get(i).number());
        assumed += states.get(i) == State.UNKNOWN ? 1 : 0;
      }
    }
    return new HeldUpdates(lines, assumed);
  }

  private static State state(UpdateFinder finder, Update update) {
    if (finder.isApplied(update)) {
      return State.HELD;
    }
    try {
      // An update that shows with a wrong value is there, and must not be sent twice.
      return (SHOWN_BY_A_READ.contains(update.type())
              ? finder.find(update, new GraphNames(null))
              : finder.probe(update))
          .map(presence -> presence.state() == Presence.State.ABSENT ? State.ABSENT : State.HELD)
          .orElse(State.UNKNOWN);
    } catch (SnbException e) {
      return State.UNKNOWN;
    }
  }

  String describe() {
    return "already holds %s earlier updates, which are not sent again%s"
        .formatted(
            lines.size(),
            assumed == 0
                ? ""
                : "; no call shows %s of them, so that is assumed".formatted(assumed));
  }
}
