package io.snbkit.workload.custom;

import io.snbkit.driver.formats.mix.AuditLimits;
import io.snbkit.driver.formats.mix.KeyDistribution;
import io.snbkit.driver.formats.mix.MixShares;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.sdk.text.Figures;
import io.snbkit.workload.CustomMix;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Turns a run's settings into its custom mix, and refuses those that do not go together. */
public final class MixChoice {
  private static final long DEFAULT_SEED = 1;
  private static final int ID_LENGTH = 8;

  private MixChoice() {}

  /** Refuses a custom mix beside a setting that only the benchmark's mix has. */
  public static void requireNoConflict(RunSettings settings) {
    if (settings.shares.isEmpty()) {
      return;
    }
    refuseIf(
        settings.timeCompressionRatio.isPresent(),
        "has no schedule to compress; give a rate in operations a second (--rate) in place of the"
            + " time compression ratio");
    refuseIf(settings.skip > 0, "cannot skip operations; load the backend afresh instead");
    refuseIf(
        settings.scaleFactor.isPresent()
            || settings.updateInterleave.isPresent()
            || settings.dissipation != AuditLimits.DISSIPATION,
        "has its own shares; leave out the scale factor, the update interleave and the"
            + " dissipation, which shape the benchmark's mix");
    settings.shares.get().among(settings.enabled);
  }

  private static void refuseIf(boolean conflict, String reason) {
    if (conflict) {
      throw new InvalidArgumentException("a custom mix " + reason);
    }
  }

  /** Refuses the settings that only a custom mix has, in a run without one. */
  public static void requireNoStraySetting(RunSettings settings) {
    if (settings.shares.isEmpty()
        && (settings.keys.isPresent() || settings.seed.isPresent() || settings.rate.isPresent())) {
      throw new InvalidArgumentException(
          "keys, a seed and a rate belong to a custom mix; give one (--mix), or leave them out");
    }
  }

  public static KeyDistribution keys(RunSettings settings) {
    return settings.keys.orElseGet(settings.shares.orElseThrow()::usualKeys);
  }

  public static CustomMix of(RunSettings settings) {
    MixShares given = settings.shares.orElseThrow();
    Map<OperationType, Double> shares = given.among(settings.enabled);
    String keys = EnumNames.id(keys(settings));
    List<OperationType> leftOut =
        given.among(Set.of(OperationType.values())).keySet().stream()
            .filter(type -> !shares.containsKey(type))
            .toList();
    String description =
        "%s%s, %s keys"
            .formatted(
                given.presetName().map(name -> name + " (" + given + ")").orElse(given.toString()),
                leftOut.isEmpty() ? "" : " without " + Figures.names(leftOut),
                keys);
    return new CustomMix(
        id(shares, keys),
        description,
        shares,
        keys,
        settings.seed.orElse(DEFAULT_SEED),
        settings.rate);
  }

  /** The id begins with a letter, so that no spreadsheet takes it for a number. */
  private static String id(Map<OperationType, Double> shares, String keys) {
    StringBuilder text = new StringBuilder(keys);
    shares.forEach(
        (type, share) -> text.append(type).append('=').append(Figures.decimal(share, 9)));
    UUID hash = UUID.nameUUIDFromBytes(text.toString().getBytes(StandardCharsets.UTF_8));
    return "m" + hash.toString().substring(0, ID_LENGTH);
  }
}
