package io.snbkit.workload;

import io.snbkit.sdk.operation.OperationType;
import java.util.Collections;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * A mix that ran in place of the benchmark's.
 *
 * @param id is equal for mixes with the same shares and keys, however they were spelt
 * @param description names the mix in one line
 * @param shares the share that was asked for each type, from 0 to 1
 * @param keys {@code uniform}, {@code zipfian} or {@code latest}
 * @param rate the operations that were due each second; empty if the run was unthrottled
 */
public record CustomMix(
    String id,
    String description,
    Map<OperationType, Double> shares,
    String keys,
    long seed,
    OptionalDouble rate) {
  public CustomMix {
    shares = Collections.unmodifiableMap(new TreeMap<>(shares));
  }
}
