package io.snbkit.mutants;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/**
 * Answers one type of read from a second backend, which stands for an index or a view. It misses
 * what one type of update adds, one list of that update, or one direction of a new friendship.
 */
final class IndexMutants {
  private IndexMutants() {}

  static List<Mutant> all() {
    List<Mutant> all = new ArrayList<>();
    for (OperationType read : Mutant.READS) {
      for (OperationType update : Mutant.UPDATES) {
        all.add(missing(read, update.name(), index -> UpdateMutants.dropping(index, update)));
        for (RecordField field : OperationSchema.of(update).parameters().fields()) {
          if (field.isList()) {
            UnaryOperator<Object> emptied = one -> RecordDamages.with(one, field, List.of());
            all.add(
                missing(
                    read,
                    update + "." + field.name(),
                    index -> UpdateMutants.damaging(index, update, emptied)));
          }
        }
      }
      RecordField start = OperationSchema.of(read).parameters().fields().get(0);
      if (start.name().startsWith("person")) {
        all.add(oneWay(read, start, "person1Id", AddFriendship::person1Id));
        all.add(oneWay(read, start, "person2Id", AddFriendship::person2Id));
      }
    }
    return all;
  }

  private static Mutant missing(OperationType read, String what, UnaryOperator<Backend> fault) {
    return new Mutant(
        "index " + read + ": misses " + what,
        read,
        (loader, graph) -> {
          Backend right = loader.load(graph);
          Backend index = fault.apply(loader.load(graph));
          return Mutant.backend(
              call -> {
                if (call instanceof Update) {
                  index.execute(call);
                }
                return (call.type() == read ? index : right).execute(call);
              });
        });
  }

  /**
   * No backend takes half a friendship. So a read that starts at the blind end of one gets a
   * backend of its own, which has every update but those friendships.
   */
  private static Mutant oneWay(
      OperationType read, RecordField start, String end, ToLongFunction<AddFriendship> blindEnd) {
    return new Mutant(
        "index " + read + ": misses IU8 from its " + end,
        read,
        (loader, graph) -> {
          Backend right = loader.load(graph);
          List<Update> updates = new ArrayList<>();
          return Mutant.backend(
              call -> {
                if (call instanceof Update update) {
                  updates.add(update);
                }
                Predicate<Operation<?>> unseen =
                    update ->
                        update instanceof AddFriendship pair
                            && start.get(call).equals(blindEnd.applyAsLong(pair));
                if (call.type() != read || updates.stream().noneMatch(unseen)) {
                  return right.execute(call);
                }
                Backend index = UpdateMutants.dropping(loader.load(graph), unseen);
                updates.forEach(index::execute);
                return index.execute(call);
              });
        });
  }
}
