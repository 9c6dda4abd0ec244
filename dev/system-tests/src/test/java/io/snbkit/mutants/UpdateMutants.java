package io.snbkit.mutants;

import static java.util.stream.Collectors.toSet;

import io.snbkit.dataset.Vertex;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.Done;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Damages, drops or delays the updates of one type. Each is acknowledged even if the backend
 * refuses it, as in a database without foreign keys, so that a read has to show the mistake.
 */
final class UpdateMutants {
  private UpdateMutants() {}

  static List<Mutant> all() {
    List<Mutant> all = new ArrayList<>();
    for (OperationType type : Mutant.UPDATES) {
      String name = "update " + type;
      for (Damage damage : RecordDamages.of(OperationSchema.of(type).parameters())) {
        all.add(
            new Mutant(
                name + damage.name(),
                null,
                (loader, graph) -> {
                  UnaryOperator<Object> known = withKnownTags(type, graph);
                  return damaging(loader.load(graph), type, one -> known.apply(damage.apply(one)));
                }));
      }
      all.add(around(name + ": dropped", right -> dropping(right, type)));
      all.add(around(name + ": applied at the next update", right -> late(right, type, false)));
      all.add(around(name + ": applied after the next read", right -> late(right, type, true)));
    }
    return all;
  }

  private static Mutant around(String name, UnaryOperator<Backend> wrapper) {
    return new Mutant(name, null, (loader, graph) -> wrapper.apply(loader.load(graph)));
  }

  /** A damaged id of a tag loses that tag, and not the forum or the message that has it. */
  private static UnaryOperator<Object> withKnownTags(OperationType type, GraphRows graph) {
    Set<Long> tags = graph.rows("Tag").stream().map(tag -> ((Vertex) tag).id()).collect(toSet());
    return OperationSchema.of(type)
        .parameter("tagIds")
        .<UnaryOperator<Object>>map(
            field ->
                update ->
                    RecordDamages.with(
                        update,
                        field,
                        ((List<?>) field.get(update)).stream().filter(tags::contains).toList()))
        .orElse(UnaryOperator.identity());
  }

  static Backend damaging(Backend right, OperationType type, UnaryOperator<Object> damage) {
    return Mutant.backend(
        call ->
            call instanceof Update update
                ? acknowledge(
                    () ->
                        right.execute(call.type() == type ? (Update) damage.apply(update) : update))
                : right.execute(call));
  }

  static Backend dropping(Backend right, OperationType type) {
    return dropping(right, update -> update.type() == type);
  }

  static Backend dropping(Backend right, Predicate<Operation<?>> lost) {
    return Mutant.backend(
        call -> {
          if (!(call instanceof Update)) {
            return right.execute(call);
          }
          return lost.test(call) ? Done.INSTANCE : acknowledge(() -> right.execute(call));
        });
  }

  /** The updates keep their order, so the next one always sends a waiting one ahead. */
  private static Backend late(Backend right, OperationType type, boolean readsSendIt) {
    Deque<Operation<?>> waiting = new ArrayDeque<>();
    Runnable send =
        () -> {
          while (!waiting.isEmpty()) {
            right.execute(waiting.remove());
          }
        };
    return Mutant.backend(
        call -> {
          if (call instanceof Update) {
            send.run();
          }
          if (call.type() == type) {
            waiting.add(call);
            return Done.INSTANCE;
          }
          Object answer = right.execute(call);
          if (readsSendIt) {
            send.run();
          }
          return answer;
        });
  }

  private static Done acknowledge(Runnable update) {
    try {
      update.run();
    } catch (SnbException refused) {
      // The update is lost.
    }
    return Done.INSTANCE;
  }
}
