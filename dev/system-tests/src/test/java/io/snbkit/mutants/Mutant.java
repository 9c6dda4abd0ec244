package io.snbkit.mutants;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A right backend with one mistake.
 *
 * @param name begins with the family, as in {@code answer IC1.friendGender: in upper case}
 * @param read the only type of read that it can answer wrongly, or null if any can be wrong
 */
record Mutant(String name, @Nullable OperationType read, Factory factory) {
  /** Starts a right backend of any kind on a graph. */
  interface Loader {
    Backend load(GraphRows graph);
  }

  /** Puts the mistake around the backends that it loads. */
  interface Factory {
    Backend start(Loader loader, GraphRows graph);
  }

  static final List<OperationType> UPDATES = OperationType.Kind.UPDATE.types();
  static final List<OperationType> READS =
      Stream.of(OperationType.values()).filter(type -> !UPDATES.contains(type)).toList();

  static List<Mutant> all() {
    return Stream.of(
            FieldMutants.all(),
            RowMutants.all(),
            OrderMutants.all(),
            LoadMutants.all(),
            UpdateMutants.all(),
            CacheMutants.all(),
            IndexMutants.all())
        .flatMap(List::stream)
        .toList();
  }

  /** Makes a mutant that has no state, and that gives its own answers to one type of read. */
  static Mutant answering(
      String name, OperationType read, BiFunction<Backend, Operation<?>, Object> answer) {
    return new Mutant(
        name,
        read,
        (loader, graph) -> {
          Backend right = loader.load(graph);
          return backend(
              call -> call.type() == read ? answer.apply(right, call) : right.execute(call));
        });
  }

  static Backend backend(Function<Operation<?>, Object> answer) {
    return new Backend() {
      @Override
      @SuppressWarnings("unchecked") // No damage changes the type of a result.
      public <R> R execute(Operation<R> operation) {
        return (R) answer.apply(operation);
      }
    };
  }

  static String family(String name) {
    return name.substring(0, name.indexOf(' '));
  }

  @Override
  public String toString() {
    return name;
  }
}
