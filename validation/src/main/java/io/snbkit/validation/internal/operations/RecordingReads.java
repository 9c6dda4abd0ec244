package io.snbkit.validation.internal.operations;

import static io.snbkit.dataset.updates.VertexKey.Kind.MESSAGE;
import static io.snbkit.dataset.updates.VertexKey.Kind.PERSON;
import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.UpdateFinder;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordField;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Chooses the reads of a recording, and takes the 21 types in turn. Short reads look first at what
 * was just written, and otherwise at what earlier reads returned. Complex reads go through the
 * parameter files, but in every other round give way to a read that shows a recent update.
 */
public final class RecordingReads {
  private static final int SHORT_READ_ROUNDS = 3;
  private static final int IDS_KEPT = 64;
  private static final Map<String, VertexKey.Kind> ID_FIELDS =
      Map.of("personId", PERSON, "friendId", PERSON, "messageId", MESSAGE, "commentId", MESSAGE);

  private final List<OperationType> turns = new ArrayList<>();
  private final Map<OperationType, Deque<Operation<?>>> waiting =
      new EnumMap<>(OperationType.class);

  private final Map<OperationType, Operation<?>> showingUpdates =
      new EnumMap<>(OperationType.class);
  private int turn;

  public RecordingReads(Dataset dataset) {
    for (OperationType type : OperationType.Kind.COMPLEX_READ.types()) {
      turns.add(type);
      waiting.put(type, new ArrayDeque<>(dataset.parameters(type)));
    }
    OperationType.Kind.SHORT_READ.types().forEach(type -> waiting.put(type, new ArrayDeque<>()));
    Collections.nCopies(SHORT_READ_ROUNDS, OperationType.Kind.SHORT_READ.types())
        .forEach(turns::addAll);
  }

  /** A type for which no id is known yet misses its turn. */
  public Operation<?> next() {
    while (true) {
      OperationType type = turns.get(turn % turns.size());
      boolean showsUpdates = turn / turns.size() % 2 == 1;
      turn++;
      Operation<?> showing = showsUpdates ? showingUpdates.remove(type) : null;
      if (showing != null) {
        return showing;
      }
      Deque<Operation<?>> queue = requireNonNull(waiting.get(type));
      if (!queue.isEmpty()) {
        queue.addLast(queue.removeFirst());
        return queue.getLast();
      }
    }
  }

  public void afterUpdate(Update update, Backend backend) {
    new UpdateFinder(backend)
        .complexReadShowing(update)
        .ifPresent(read -> showingUpdates.put(read.type(), read));
    List<VertexKey> named = UpdateDependencies.of(update).all();
    for (int i = named.size() - 1; i >= 0; i--) {
      enqueue(named.get(i), true);
    }
  }

  public void afterRead(Operation<?> read, Object result) {
    List<?> rows = OperationSchema.rows(result);
    if (read.type().kind() == OperationType.Kind.COMPLEX_READ && !rows.isEmpty()) {
      for (RecordField field : OperationSchema.of(read.type()).row().fields()) {
        VertexKey.Kind kind = ID_FIELDS.get(field.name());
        if (kind != null) {
          enqueue(new VertexKey(kind, (Long) field.get(rows.get(0))), false);
        }
      }
    }
  }

  private void enqueue(VertexKey vertex, boolean first) {
    for (OperationType type : OperationType.Kind.SHORT_READ.types()) {
      OperationSchema schema = OperationSchema.of(type);
      String parameter = schema.required().get(0).name();
      if (vertex.kind() == ID_FIELDS.get(parameter)) {
        Operation<?> read =
            schema.bind(List.of(Map.entry(parameter, vertex.id())), (field, id) -> id);
        Deque<Operation<?>> queue = requireNonNull(waiting.get(type));
        if (queue.size() == IDS_KEPT) {
          queue.removeLast();
        }
        if (first) {
          queue.remove(read);
          queue.addFirst(read);
        } else if (!queue.contains(read)) {
          queue.addLast(read);
        }
      }
    }
  }
}
