package io.snbkit.driver.formats.mix;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The ways in which a run is not the benchmark's mix. Every command asks this class for them. */
public final class MixDepartures {
  /** The answers of these complex reads name no person or message for a short read. */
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

  private static final double LEAST_SHARE_OF_THE_PLAN = 0.9;

  private MixDepartures() {}

  /** Returns the refusal of a run that would measure no operation. */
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

  /** Describes each setting that changes the proportions of a scale factor, with its remedy. */
  public static List<String> changedSettings(RunSettings settings) {
    List<String> changes = new ArrayList<>();
    if (settings.scaleFactor.isPresent()) {
      ScaleFactor factor = settings.scaleFactor.get();
      List<OperationType> changed =
          settings.frequencies.keySet().stream()
              .filter(read -> settings.frequency(read, factor) != factor.frequency(read))
              .toList();
      if (!changed.isEmpty()) {
        changes.add(
            "the frequencies of %s are not those of scale factor %s; for an audit, remove their _freq keys"
                .formatted(Figures.names(changed), factor.label));
      }
    }
    if (settings.dissipation != AuditLimits.DISSIPATION) {
      changes.add(
          "short_read_dissipation is %s, which changes the share of short reads and so the share on time; for an audit, set it to %s"
              .formatted(Figures.plain(settings.dissipation), AuditLimits.DISSIPATION));
    }
    return changes;
  }

  /** Returns the types that a phase will really send. A short read needs an id from an answer. */
  public static Set<OperationType> typesIn(Map<OperationType, Long> planned) {
    Set<OperationType> types = EnumSet.noneOf(OperationType.class);
    planned.entrySet().stream()
        .filter(count -> count.getValue() > 0)
        .forEach(count -> types.add(count.getKey()));
    if (OperationType.Kind.COMPLEX_READ.types().stream()
        .filter(types::contains)
        .allMatch(WITHOUT_IDS::contains)) {
      ShortReadChains.ABOUT_PERSON.forEach(types::remove);
    }
    if (Collections.disjoint(types, WITH_MESSAGE_IDS)) {
      ShortReadChains.ABOUT_MESSAGE.forEach(types::remove);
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
                .formatted(Figures.names(absent), absent.size() == 1 ? "it is" : "they are"));
  }

  /** Describes a measurement that ran far fewer operations than were planned, if it did. */
  public static Optional<String> starvedShortReads(long ran, long planned) {
    return ran >= LEAST_SHARE_OF_THE_PLAN * planned
        ? Optional.empty()
        : Optional.of(
            "only %s of %s operations ran, since the reads returned too few ids for the short reads; check that the backend is loaded"
                .formatted(ran, planned));
  }

  /**
   * Returns the most short reads of these types that chance gives at the benchmark's dissipation.
   */
  public static long mostShortReads(long complexReads, Set<OperationType> types) {
    double mean = ShortReadChains.meanLength(types, AuditLimits.DISSIPATION);
    return Math.round(complexReads * mean + shortReadsByChance(complexReads));
  }

  /** Returns by how many the short reads after so many complex reads can miss their mean. */
  public static double shortReadsByChance(long complexReads) {
    return DEVIATIONS_ALLOWED * CHAIN_DEVIATION * Math.sqrt((double) complexReads);
  }
}
