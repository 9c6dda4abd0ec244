package io.snbkit.driver.formats.mix;

import io.snbkit.sdk.operation.OperationType;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/** Everything that a user can choose about a run. */
public final class RunSettings {
  /** Without a count, a run has this many operations, or ends with the updates. */
  public static final long DEFAULT_OPERATIONS = 100_000;

  public OptionalLong operations = OptionalLong.empty();
  public long warmup;
  public long skip;

  /** Without a ratio, the run is unthrottled. */
  public OptionalDouble timeCompressionRatio = OptionalDouble.empty();

  public int readers = 4;

  /** Without a number, each stream file has one writer. */
  public OptionalInt writers = OptionalInt.empty();

  public Optional<ScaleFactor> scaleFactor = Optional.empty();
  public OptionalLong updateInterleave = OptionalLong.empty();

  /** These frequencies replace the scale factor's. */
  public Map<OperationType, Long> frequencies = Map.of();

  public double dissipation = AuditLimits.DISSIPATION;
  public Set<OperationType> enabled = Set.of(OperationType.values());

  /** With shares, the run has a custom mix. Only such a run has the next three settings. */
  public Optional<MixShares> shares = Optional.empty();

  public Optional<KeyDistribution> keys = Optional.empty();
  public OptionalLong seed = OptionalLong.empty();

  /** Without a number of operations a second, a custom mix is unthrottled. */
  public OptionalDouble rate = OptionalDouble.empty();

  /** If set, the run first asks whether the backend holds the data set. */
  public boolean checksDataset = true;

  /** If set, the caller has just loaded or reset the backend, so no failure advises that. */
  public boolean justLoaded;

  /** Returns the frequency that was set for a read, or else the scale factor's. */
  public long frequency(OperationType complexRead, ScaleFactor factor) {
    return frequencies.getOrDefault(complexRead, (long) factor.frequency(complexRead));
  }
}
