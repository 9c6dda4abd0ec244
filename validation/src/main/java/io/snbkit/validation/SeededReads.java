package io.snbkit.validation;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.RecordShape;
import io.snbkit.sdk.internal.Signature;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * The reads of a comparison. The types take turns. Every other round goes to {@link FollowUps}
 * where there are any. Of the rest, most come from {@link GraphReads}, some from the substitution
 * parameters, and a few name something that does not exist.
 */
final class SeededReads {
  // Far above the ids of any scale factor's first updates, yet exact in a double.
  private static final long UNKNOWN_ID = (1L << 53) - 1;
  private static final String UNKNOWN_NAME = "No_such_name";
  private static final int ONE_IN_FROM_FILES = 10;
  private static final int ONE_IN_UNKNOWN = 25;

  private final List<OperationType> turns;
  private final Random random;
  private final GraphReads graphReads;
  private final FollowUps followUps;
  private final Map<OperationType, List<Operation<?>>> substitutions =
      new EnumMap<>(OperationType.class);
  private int turn;

  SeededReads(Dataset dataset, Excerpt graph, List<OperationType> types, long seed) {
    turns = types;
    random = new Random(seed);
    graphReads = new GraphReads(graph, random);
    followUps = new FollowUps(graph, random);
    types.forEach(type -> substitutions.put(type, substitutions(dataset, type)));
  }

  private static List<Operation<?>> substitutions(Dataset dataset, OperationType type) {
    try {
      return dataset.parameters(type);
    } catch (InvalidArgumentException e) {
      // A short read has no file, and a data set need not have any.
      return List.of();
    }
  }

  static boolean namesUnknownId(Operation<?> read) {
    return Reference.in(read).stream().anyMatch(reference -> reference.id() == UNKNOWN_ID);
  }

  Operation<?> next() {
    OperationType type = turns.get(turn % turns.size());
    boolean followUpRound = turn / turns.size() % 2 == 1;
    turn++;
    return (followUpRound ? followUps.take(type) : Optional.<Operation<?>>empty())
        .orElseGet(() -> draw(type));
  }

  void afterUpdate(Update update, Backend backend) {
    followUps.after(update, backend);
  }

  private Operation<?> draw(OperationType type) {
    List<Operation<?>> listed = requireNonNull(substitutions.get(type));
    if (!listed.isEmpty() && random.nextInt(ONE_IN_FROM_FILES) == 0) {
      return listed.get(random.nextInt(listed.size()));
    }
    Operation<?> read = graphReads.draw(type).orElseGet(() -> withNothingToFind(type));
    return random.nextInt(ONE_IN_UNKNOWN) == 0 ? withUnknown(read) : read;
  }

  /** For a graph that lacks what the read looks for. */
  private Operation<?> withNothingToFind(OperationType type) {
    Signature signature = Signature.of(type);
    return signature.bind(
        signature.required().stream().map(field -> Map.entry(field.name(), field)).toList(),
        (field, same) ->
            switch (field.kind()) {
              case LONG -> field.name().startsWith("person") ? graphReads.anyPerson() : UNKNOWN_ID;
              case TEXT -> UNKNOWN_NAME;
              case DATE -> Instant.EPOCH;
              default -> 1;
            });
  }

  /** Replaces one id or name. */
  private Operation<?> withUnknown(Operation<?> read) {
    RecordShape shape = Signature.of(read.type()).parameters();
    Object[] values = shape.fields().stream().map(field -> field.get(read)).toArray();
    int[] idsAndNames =
        IntStream.range(0, values.length)
            .filter(i -> values[i] instanceof Long || values[i] instanceof String)
            .toArray();
    int chosen = idsAndNames[random.nextInt(idsAndNames.length)];
    values[chosen] = values[chosen] instanceof String ? UNKNOWN_NAME : UNKNOWN_ID;
    return (Operation<?>) shape.create(values);
  }
}
