package io.snbkit.workload.internal;

import io.snbkit.sdk.operation.OperationType;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;

/** Everything that a user can choose about a run. */
public final class Settings {
  /** Without a count, a run has this many operations, or ends with the updates. */
  public static final long DEFAULT_OPERATIONS = 100_000;

  public OptionalLong operations = OptionalLong.empty();
  public long warmup;
  public long skip;

  /** Empty means flat out. */
  public OptionalDouble timeCompressionRatio = OptionalDouble.empty();

  public int readers = 4;

  /** Empty means one for each stream file. */
  public OptionalInt writers = OptionalInt.empty();

  public Optional<ScaleFactor> scaleFactor = Optional.empty();
  public OptionalLong updateInterleave = OptionalLong.empty();

  /** Those that replace the scale factor's. */
  public Map<OperationType, Long> frequencies = Map.of();

  public double dissipation = AuditLimits.DISSIPATION;
  public Set<OperationType> enabled = Set.of(OperationType.values());

  /** Whether to ask first if the backend holds the data set. */
  public boolean checksDataset = true;

  public Settings copy() {
    Settings copy = new Settings();
    copy.operations = operations;
    copy.warmup = warmup;
    copy.skip = skip;
    copy.timeCompressionRatio = timeCompressionRatio;
    copy.readers = readers;
    copy.writers = writers;
    copy.scaleFactor = scaleFactor;
    copy.updateInterleave = updateInterleave;
    copy.frequencies = frequencies;
    copy.dissipation = dissipation;
    copy.enabled = enabled;
    copy.checksDataset = checksDataset;

    return copy;
  }

  /** The frequency that was set for a read, or else the scale factor's. */
  public long frequency(OperationType complexRead, ScaleFactor factor) {
    return frequencies.getOrDefault(complexRead, (long) factor.frequency(complexRead));
  }
}
