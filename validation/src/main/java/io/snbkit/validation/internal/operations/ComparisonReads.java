package io.snbkit.validation.internal.operations;

import static io.snbkit.dataset.updates.UpdateFinder.UNUSED_ID;
import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.sdk.spi.RecordSchema;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Chooses the reads of a comparison. The types take turns. Every other round goes to {@link
 * FollowUpReads} where there are any. Of the other reads, most come from {@link ExcerptReads}, some
 * from the substitution parameters, and a few name something that does not exist.
 */
public final class ComparisonReads {
  private static final String UNKNOWN_NAME = "No_such_name";
  private static final int ONE_IN_FROM_FILES = 10;
  private static final int ONE_IN_UNKNOWN = 25;

  private final List<OperationType> turns;
  private final Random random;
  private final ExcerptReads excerptReads;
  private final FollowUpReads followUps;
  private final Map<OperationType, List<Operation<?>>> substitutions =
      new EnumMap<>(OperationType.class);
  private int turn;

  public ComparisonReads(
      Dataset dataset, GraphExcerpt graph, List<OperationType> types, long seed) {
    turns = types;
    random = new Random(seed);
    excerptReads = new ExcerptReads(graph, random);
    followUps = new FollowUpReads(graph, random);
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

  public static boolean namesUnknownId(Operation<?> read) {
    return RecordSchema.of(read.getClass()).fields().stream()
        .anyMatch(field -> field.get(read).equals(UNUSED_ID));
  }

  public Operation<?> next() {
    OperationType type = turns.get(turn % turns.size());
    boolean followUpRound = turn / turns.size() % 2 == 1;
    turn++;
    return (followUpRound ? followUps.take(type) : Optional.<Operation<?>>empty())
        .orElseGet(() -> draw(type));
  }

  public void afterUpdate(Update update, Backend backend) {
    followUps.afterUpdate(update, backend);
  }

  private Operation<?> draw(OperationType type) {
    List<Operation<?>> listed = requireNonNull(substitutions.get(type));
    if (!listed.isEmpty() && random.nextInt(ONE_IN_FROM_FILES) == 0) {
      return listed.get(random.nextInt(listed.size()));
    }
    Operation<?> read = excerptReads.draw(type).orElseGet(() -> withNothingToFind(type));
    return random.nextInt(ONE_IN_UNKNOWN) == 0 ? withUnknown(read) : read;
  }

  /** Makes a read of a type for which the graph has nothing to find. */
  private Operation<?> withNothingToFind(OperationType type) {
    OperationSchema schema = OperationSchema.of(type);
    return schema.bind(
        schema.required().stream().map(field -> Map.entry(field.name(), field)).toList(),
        (field, same) ->
            switch (field.kind()) {
              case LONG -> field.name().startsWith("person") ? excerptReads.anyPerson() : UNUSED_ID;
              case TEXT -> UNKNOWN_NAME;
              case DATE -> Instant.EPOCH;
              default -> 1;
            });
  }

  /** Replaces one of the read's ids or names with one that does not exist. */
  private Operation<?> withUnknown(Operation<?> read) {
    RecordSchema schema = OperationSchema.of(read.type()).parameters();
    Object[] values = schema.fields().stream().map(field -> field.get(read)).toArray();
    int[] idsAndNames =
        IntStream.range(0, values.length)
            .filter(i -> values[i] instanceof Long || values[i] instanceof String)
            .toArray();
    int chosen = idsAndNames[random.nextInt(idsAndNames.length)];
    values[chosen] = values[chosen] instanceof String ? UNKNOWN_NAME : UNUSED_ID;
    return (Operation<?>) schema.create(values);
  }
}
