package io.snbkit.acid.internal.run;

import io.snbkit.sdk.programs.StepInterpreter;
import io.snbkit.sdk.transaction.Direction;
import io.snbkit.sdk.transaction.Item;
import io.snbkit.sdk.transaction.Observation;
import io.snbkit.sdk.transaction.Program;
import io.snbkit.sdk.transaction.Step;
import io.snbkit.sdk.transaction.Transaction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Holds what a right backend would hold after running transactions one after another. */
public final class SerialStore {
  private Map<Item, Observation> items = new HashMap<>();

  public SerialStore(List<Step> fixture) {
    fixture.forEach(this::apply);
  }

  /** Runs a step that has no inputs, as a transaction of its own. */
  public Observation apply(Step step) {
    return new StepInterpreter(new InPlace(items)).runAlone(step);
  }

  /** Runs a program, and returns what its reads give. {@code afterStep} sees every state. */
  public List<Observation> run(Program program, Consumer<Map<Item, Observation>> afterStep) {
    Map<Item, Observation> copy = new HashMap<>(items);
    StepInterpreter interpreter = new StepInterpreter(new InPlace(copy));
    List<Observation> seen = new ArrayList<>();
    for (Step step : program.steps()) {
      Observation observation =
          interpreter.run(step.action() == Step.Action.PAUSE ? Steps.pause(0) : step);
      if (Steps.observes(step)) {
        seen.add(observation);
      }
      afterStep.accept(copy);
    }
    if (interpreter.result().committed()) {
      items = copy;
    }
    return seen;
  }

  /** Returns the first of the reads whose answer differs from this store's. */
  public Optional<Step> firstDifference(Map<Step, Observation> seen) {
    return seen.keySet().stream()
        .filter(query -> !apply(query).equals(seen.get(query)))
        .findFirst();
  }

  private record InPlace(Map<Item, Observation> items) implements Transaction {
    @Override
    public void create(Item item, long value) {
      items.put(item, Observation.of(value, List.of()));
    }

    @Override
    public Observation read(Item item) {
      return items.getOrDefault(item, Observation.NOTHING);
    }

    @Override
    public void write(Item item, long value) {
      items.put(item, Observation.of(value, read(item).list()));
    }

    @Override
    public void add(Item item, long amount) {
      write(item, read(item).value() + amount);
    }

    @Override
    public void append(Item item, long element) {
      List<Long> longer = new ArrayList<>(read(item).list());
      longer.add(element);
      items.put(item, Observation.of(read(item).value(), longer));
    }

    @Override
    public List<Long> neighbours(Item node, Direction direction) {
      boolean incoming = direction == Direction.INCOMING;
      return items.keySet().stream()
          .filter(edge -> edge.isEdge() && (incoming ? edge.targetId() : edge.id()) == node.id())
          .map(edge -> incoming ? edge.id() : edge.targetId())
          .toList();
    }

    @Override
    public int addToEdges(Item node, long amount) {
      List<Long> sources = neighbours(node, Direction.INCOMING);
      sources.forEach(source -> add(Item.edge(Item.person(source), node), amount));
      return sources.size();
    }

    @Override
    public void commit() {}

    @Override
    public void rollback() {}
  }
}
