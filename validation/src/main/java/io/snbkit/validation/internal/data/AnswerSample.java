package io.snbkit.validation.internal.data;

import io.snbkit.dataset.updates.UpdateDependencies;
import io.snbkit.dataset.updates.VertexKey;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.OperationSchema;
import io.snbkit.validation.internal.answers.Answer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds what the first lines of expected answers show of the graph as it was loaded. */
public final class AnswerSample {
  /** The sample takes no further lines once it has this many. */
  public static final int LINES = 2000;

  private static final int LINES_OF_A_TYPE = 3;

  private static final Set<OperationType> WITHOUT_SIGHTINGS =
      Set.of(
          OperationType.IC4,
          OperationType.IC5,
          OperationType.IC6,
          OperationType.IC13,
          OperationType.IC14);

  /** A sighting, and the first line that has it. */
  record Shown(Sighting sighting, ValidationLine line) {}

  private final Set<VertexKey> created = new HashSet<>();
  private final Map<VertexKey, Shown> shown = new LinkedHashMap<>();
  private final Map<OperationType, List<ValidationLine>> reads = new EnumMap<>(OperationType.class);
  private final Map<OperationType, List<ValidationLine>> otherReads =
      new EnumMap<>(OperationType.class);
  private final Set<Instant> dates = new HashSet<>();
  private Optional<Instant> firstUpdate = Optional.empty();
  private int lines;

  /** Takes the lines in their order. */
  public void add(ValidationLine line) {
    if (firstUpdate.isEmpty() && line.operation() instanceof Update update) {
      firstUpdate = Optional.of(update.creationDate());
    }
    if (++lines > LINES) {
      return;
    }
    if (line.operation() instanceof Update update) {
      UpdateDependencies.of(update).creates().ifPresent(created::add);
      return;
    }
    List<Sighting> loaded = loadedIn(line);
    for (Sighting sighting : loaded) {
      shown.merge(
          sighting.key(),
          new Shown(sighting, line),
          (old, next) -> old.sighting.date() == null && sighting.date() != null ? next : old);
      Optional.ofNullable(sighting.date()).ifPresent(dates::add);
    }
    if (!loaded.isEmpty()) {
      keep(line, reads);
    } else if (WITHOUT_SIGHTINGS.contains(line.operation().type())
        && !Answer.recorded(line.expected()).isEmpty()) {
      keep(line, otherReads);
    }
  }

  private static void keep(ValidationLine line, Map<OperationType, List<ValidationLine>> byType) {
    List<ValidationLine> ofType =
        byType.computeIfAbsent(line.operation().type(), type -> new ArrayList<>());
    if (ofType.size() < LINES_OF_A_TYPE
        && ofType.stream().noneMatch(other -> other.operation().equals(line.operation()))) {
      ofType.add(line);
    }
  }

  /** Returns the date of the first update among the lines. */
  public Optional<Instant> firstUpdate() {
    return firstUpdate;
  }

  /** Lists what a line's answer shows, apart from what the lines' own updates have created. */
  List<Sighting> loadedIn(ValidationLine line) {
    return Sighting.in(line.operation(), OperationSchema.rows(line.expected())).stream()
        .filter(sighting -> !created.contains(sighting.key()))
        .toList();
  }

  /**
   * Lists the persons or the messages by their ids, and only those with a date if they are many.
   */
  List<Shown> shown(VertexKey.Kind kind, int many) {
    List<Shown> all =
        shown.values().stream()
            .filter(one -> one.sighting.key().kind() == kind)
            .sorted(Comparator.comparingLong(one -> one.sighting.key().id()))
            .toList();
    List<Shown> dated = all.stream().filter(one -> one.sighting.date() != null).toList();
    return dated.size() >= many ? dated : all;
  }

  /** Lists the persons and messages that have a date, the newest first. */
  List<Shown> byDate() {
    return shown.values().stream()
        .filter(one -> one.sighting.date() != null)
        .sorted(Comparator.comparing(AnswerSample::dateOf).reversed())
        .toList();
  }

  static Instant dateOf(Shown dated) {
    return Objects.requireNonNull(dated.sighting.date());
  }

  /** Tells whether the lines have this creation date anywhere, under any id. */
  boolean hasDateOf(Sighting sighting) {
    return dates.contains(sighting.date());
  }

  /** Returns a few different lines of a type that show something. */
  List<ValidationLine> reads(OperationType type) {
    return reads.getOrDefault(type, List.of());
  }

  /** Returns a few lines of the types whose rows are only tags, forums or paths. */
  Stream<ValidationLine> otherReads() {
    return otherReads.values().stream().flatMap(List::stream);
  }

  /** Returns those of all types, and the short reads first. */
  Stream<ValidationLine> reads() {
    return reads.keySet().stream()
        .sorted(Comparator.comparing(type -> type.kind() == OperationType.Kind.COMPLEX_READ))
        .flatMap(type -> reads(type).stream());
  }
}
