package io.snbkit.sdk.transaction;

import static java.util.Objects.requireNonNull;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.text.EnumNames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One call of a {@link Transaction} as data, or one of the two steps that only programs have.
 *
 * @param item null for an action that has none
 * @param value the value, amount, element, bound or milliseconds; otherwise 0
 * @param inputs positions in the program, from 0, of earlier steps whose values this one sums
 */
public record Step(Action action, @Nullable Item item, long value, List<Integer> inputs) {
  public static final Step COMMIT = new Step(Action.COMMIT, null, 0, List.of());
  public static final Step ROLLBACK = new Step(Action.ROLLBACK, null, 0, List.of());

  /** What a step does. Most are the method of {@link Transaction} that has the same name. */
  public enum Action {
    CREATE,
    READ,
    /** Writes {@code value} plus the sum of the inputs. */
    WRITE,
    ADD,
    APPEND,
    /** Finds the neighbours along the edges that end at the item. */
    INCOMING,
    /** Finds the neighbours along the edges that start at the item. */
    OUTGOING,
    ADD_TO_EDGES,
    /** Keeps the transaction open and idle for at least {@code value} milliseconds. */
    PAUSE,
    /** Rolls back and ends the program if the sum of the inputs is below {@code value}. */
    ROLLBACK_IF_BELOW,
    COMMIT,
    ROLLBACK
  }

  public Step {
    inputs = List.copyOf(requireNonNull(inputs, "inputs"));
    String problem =
        switch (requireNonNull(action, "action")) {
          case CREATE, READ, WRITE, ADD, APPEND -> item == null ? "needs an item" : null;
          case INCOMING, OUTGOING, ADD_TO_EDGES ->
              item == null || item.isEdge() ? "needs a node as its item" : null;
          case PAUSE, ROLLBACK_IF_BELOW, COMMIT, ROLLBACK -> item == null ? null : "takes no item";
        };
    if (!inputs.isEmpty() && action != Action.WRITE && action != Action.ROLLBACK_IF_BELOW) {
      problem = "takes no inputs";
    }
    if (problem != null) {
      throw new InvalidArgumentException("the step %s %s".formatted(EnumNames.id(action), problem));
    }
  }

  /** Returns a step with an item and no inputs. */
  public static Step of(Action action, Item item, long value) {
    return new Step(action, item, value, List.of());
  }

  /** Returns the item of an action that has one. */
  public Item requireItem() {
    return requireNonNull(item, "this action has no item");
  }

  /** Tells whether the step changes an item. */
  public boolean writes() {
    return switch (action) {
      case CREATE, WRITE, ADD, APPEND, ADD_TO_EDGES -> true;
      case READ, INCOMING, OUTGOING, PAUSE, ROLLBACK_IF_BELOW, COMMIT, ROLLBACK -> false;
    };
  }
}
