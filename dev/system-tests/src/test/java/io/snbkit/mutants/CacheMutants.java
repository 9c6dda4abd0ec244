package io.snbkit.mutants;

import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** Keeps the answers of one type of read for too long, or under too short a key. */
final class CacheMutants {
  private record Entry(Operation<?> read, Object answer) {}

  private CacheMutants() {}

  static List<Mutant> all() {
    List<Mutant> all = new ArrayList<>();
    for (OperationType type : Mutant.READS) {
      List<RecordField> key = OperationSchema.of(type).parameters().fields();
      all.add(caching(type, "never invalidated", key, (update, read) -> false));
      for (OperationType missed : Mutant.UPDATES) {
        all.add(caching(type, "kept at " + missed, key, (update, read) -> update.type() != missed));
        all.add(
            caching(
                type,
                "kept at " + missed + " about others",
                key,
                (update, read) -> update.type() != missed || isAbout(update, read)));
      }
      for (RecordField left : key) {
        List<RecordField> rest = key.stream().filter(field -> field != left).toList();
        all.add(caching(type, "key without " + left.name(), rest, (update, read) -> true));
      }
    }
    return all;
  }

  /** Tells whether an update names a person or a message that is a parameter of the read. */
  private static boolean isAbout(Update update, Operation<?> read) {
    List<VertexKey> named = UpdateDependencies.of(update).all();
    return OperationSchema.of(read.type()).parameters().fields().stream()
        .filter(field -> field.kind() == RecordField.ValueKind.LONG)
        .map(
            id ->
                new VertexKey(
                    id.name().equals("messageId") ? VertexKey.Kind.MESSAGE : VertexKey.Kind.PERSON,
                    (Long) id.get(read)))
        .anyMatch(named::contains);
  }

  private static Mutant caching(
      OperationType type,
      String name,
      List<RecordField> key,
      BiPredicate<Update, Operation<?>> invalidates) {
    return new Mutant(
        "cache " + type + ": " + name,
        type,
        (loader, graph) -> {
          Backend right = loader.load(graph);
          Map<List<Object>, Entry> cache = new HashMap<>();
          return Mutant.backend(
              call -> {
                if (call instanceof Update update) {
                  cache.values().removeIf(entry -> invalidates.test(update, entry.read()));
                }
                if (call.type() != type) {
                  return right.execute(call);
                }
                return cache
                    .computeIfAbsent(
                        key.stream().map(field -> field.get(call)).toList(),
                        absent -> new Entry(call, right.execute(call)))
                    .answer();
              });
        });
  }
}
