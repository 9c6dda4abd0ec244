package io.snbkit.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Takes the 21 reads in turn. Short ones look first at what was just written, and otherwise at what
 * earlier reads returned. Complex ones go through the parameter files, but in every other round
 * give way to a {@link Witness} of a recent update.
 */
final class ReadRota {
  private static final int SHORT_READ_ROUNDS = 3;
  private static final int IDS_KEPT = 64;

  private final List<OperationType> turns = new ArrayList<>();
  private final Map<OperationType, Deque<Operation<?>>> waiting =
      new EnumMap<>(OperationType.class);
  private final List<OperationType> shortReads = new ArrayList<>();
  private final Map<OperationType, Operation<?>> witnesses = new EnumMap<>(OperationType.class);
  private int turn;

  ReadRota(Dataset dataset) {
    for (OperationType type : OperationType.values()) {
      if (type.kind() == OperationType.Kind.COMPLEX_READ) {
        turns.add(type);
        waiting.put(type, new ArrayDeque<>(dataset.parameters(type)));
      } else if (type.kind() == OperationType.Kind.SHORT_READ) {
        shortReads.add(type);
        waiting.put(type, new ArrayDeque<>());
      }
    }
    Collections.nCopies(SHORT_READ_ROUNDS, shortReads).forEach(turns::addAll);
  }

  /** A type for which no id is known yet misses its turn. */
  Operation<?> next() {
    while (true) {
      OperationType type = turns.get(turn % turns.size());
      boolean witnessRound = turn / turns.size() % 2 == 1;
      turn++;
      Operation<?> witness = witnessRound ? witnesses.remove(type) : null;
      if (witness != null) {
        return witness;
      }
      Deque<Operation<?>> queue = requireNonNull(waiting.get(type));
      if (!queue.isEmpty()) {
        queue.addLast(queue.removeFirst());
        return queue.getLast();
      }
    }
  }

  void afterUpdate(Update update, Backend backend) {
    Witness.of(update, backend).ifPresent(read -> witnesses.put(read.type(), read));
    List<Reference> references = new ArrayList<>(Reference.in(update));
    Collections.reverse(references);
    references.forEach(this::readSoon);
  }

  void afterRead(Operation<?> read, Object result) {
    if (read.type().kind() == OperationType.Kind.COMPLEX_READ) {
      Signature.rows(result).stream()
          .limit(1)
          .flatMap(row -> Reference.in(row).stream())
          .forEach(this::readLater);
    }
  }

  private void readSoon(Reference reference) {
    forEachRead(
        reference,
        (queue, read) -> {
          queue.remove(read);
          queue.addFirst(read);
        });
  }

  private void readLater(Reference reference) {
    forEachRead(
        reference,
        (queue, read) -> {
          if (!queue.contains(read)) {
            queue.addLast(read);
          }
        });
  }

  private void forEachRead(
      Reference reference, BiConsumer<Deque<Operation<?>>, Operation<?>> enqueue) {
    for (OperationType type : shortReads) {
      Signature signature = Signature.of(type);
      String parameter = signature.required().get(0).name();
      if (reference.kind()
          == (parameter.equals("personId") ? Reference.Kind.PERSON : Reference.Kind.MESSAGE)) {
        Deque<Operation<?>> queue = requireNonNull(waiting.get(type));
        if (queue.size() == IDS_KEPT) {
          queue.removeLast();
        }
        enqueue.accept(
            queue,
            signature.bind(List.of(Map.entry(parameter, reference.id())), (field, id) -> id));
      }
    }
  }
}
