package io.snbkit.workload.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.OperationResult;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The ways in which a run is not the benchmark's mix. Every command asks this class for them. */
public final class MixDepartures {
  /** The complex reads whose answers name no person or message for a short read. */
  private static final Set<OperationType> WITHOUT_IDS =
      Set.of(OperationType.IC4, OperationType.IC5, OperationType.IC6, OperationType.IC13);

  private static final Set<OperationType> WITH_MESSAGE_IDS =
      Set.of(
          OperationType.IC2,
          OperationType.IC7,
          OperationType.IC8,
          OperationType.IC9,
          OperationType.IS2);

  // At the benchmark's dissipation, the length of a chain has a standard deviation of about 4.
  private static final double CHAIN_DEVIATION = 4;
  private static final double DEVIATIONS_ALLOWED = 5;

  private MixDepartures() {}

  /** The refusal of a run that would measure no operation. */
  public static InvalidArgumentException nothingToRun() {
    return new InvalidArgumentException(
        "there is nothing to run; enable a complex read, or an update that the streams still hold."
            + " Short reads only follow complex reads");
  }

  /** Refuses a mix in which nothing is ever due. */
  public static void requireScheduledOperation(Mix mix) {
    if (mix.parameters().isEmpty() && mix.streams().isEmpty()) {
      throw nothingToRun();
    }
  }

  /** The settings that change the proportions of a scale factor, each with its remedy. */
  public static List<String> changedSettings(Settings settings) {
    List<String> changes = new ArrayList<>();
    settings.scaleFactor.ifPresent(
        factor -> {
          List<OperationType> changed =
              settings.frequencies.keySet().stream()
                  .filter(read -> settings.frequency(read, factor) != factor.frequency(read))
                  .toList();
          if (!changed.isEmpty()) {
            changes.add(
                "the frequencies of %s are not those of scale factor %s; for an audit, remove their _freq keys"
                    .formatted(names(changed), factor.label));
          }
        });
    if (settings.dissipation != AuditLimits.DISSIPATION) {
      changes.add(
          "short_read_dissipation is %s, which changes the share of short reads and so the share on time; for an audit, set it to %s"
              .formatted(
                  BigDecimal.valueOf(settings.dissipation).stripTrailingZeros().toPlainString(),
                  AuditLimits.DISSIPATION));
    }
    return changes;
  }

  /** The types that a planned phase will really send. A short read needs an id from an answer. */
  public static Set<OperationType> typesIn(Cutter.Slice phase) {
    Set<OperationType> types = EnumSet.noneOf(OperationType.class);
    phase.counts().entrySet().stream()
        .filter(count -> count.getValue() > 0)
        .forEach(count -> types.add(count.getKey()));
    if (OperationType.Kind.COMPLEX_READ.types().stream()
        .filter(types::contains)
        .allMatch(WITHOUT_IDS::contains)) {
      ShortReads.ABOUT_PERSON.forEach(types::remove);
    }
    if (Collections.disjoint(types, WITH_MESSAGE_IDS)) {
      ShortReads.ABOUT_MESSAGE.forEach(types::remove);
    }
    return types;
  }

  /** Names the enabled types that are not among the measured ones, if there are any. */
  public static Optional<String> unmeasured(
      Set<OperationType> enabled, Set<OperationType> measured) {
    List<OperationType> absent = enabled.stream().filter(type -> !measured.contains(type)).toList();
    return absent.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "the measurement has no %s, although %s enabled; an audit needs all 29, so raise the count of operations, or check the update streams"
                .formatted(names(absent), absent.size() == 1 ? "it is" : "they are"));
  }

  /** The most short reads of these types that chance gives at the benchmark's dissipation. */
  public static long mostShortReads(long complexReads, Set<OperationType> types) {
    long shortTypes =
        OperationType.Kind.SHORT_READ.types().stream().filter(types::contains).count();
    double mean = shortTypes * ReadSchedule.shortReadsOfEachType(types, AuditLimits.DISSIPATION);
    return Math.round(complexReads * mean + shortReadsByChance(complexReads));
  }

  /** By how many the short reads that follow so many complex reads can miss their mean. */
  public static double shortReadsByChance(long complexReads) {
    return DEVIATIONS_ALLOWED * CHAIN_DEVIATION * Math.sqrt((double) complexReads);
  }

  /**
   * The short reads beyond the benchmark's share. They are almost never late, so counting them
   * would let any run pass the on-time rule.
   */
  public static long surplusShortReads(Map<OperationType, OperationResult> ran) {
    long complexReads = count(ran, OperationType.Kind.COMPLEX_READ);
    long surplus =
        count(ran, OperationType.Kind.SHORT_READ) - mostShortReads(complexReads, ran.keySet());
    return complexReads == 0 ? 0 : Math.max(0, surplus);
  }

  private static long count(Map<OperationType, OperationResult> ran, OperationType.Kind kind) {
    return ran.entrySet().stream()
        .filter(entry -> entry.getKey().kind() == kind)
        .mapToLong(entry -> entry.getValue().count())
        .sum();
  }

  private static String names(Collection<OperationType> types) {
    return types.stream().sorted().map(OperationType::name).collect(Collectors.joining(", "));
  }
}
