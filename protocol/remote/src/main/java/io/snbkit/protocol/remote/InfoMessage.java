package io.snbkit.protocol.remote;

import static java.util.Objects.requireNonNullElse;

import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.operation.OperationType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link BackendInfo} as it travels: a later server may name operations that are unknown here.
 */
public record InfoMessage(
    String name,
    List<String> operations,
    String instance,
    String dataset,
    boolean unsynced,
    String incarnation,
    @Nullable Topology topology) {
  public static InfoMessage of(BackendInfo info) {
    return new InfoMessage(
        info.name(),
        info.operations().stream().map(OperationType::name).toList(),
        info.instance(),
        info.dataset(),
        info.unsynced(),
        info.incarnation(),
        info.topology());
  }

  public BackendInfo toInfo() {
    return new BackendInfo(
        name,
        Wire.operations(operations),
        instance,
        dataset,
        unsynced,
        incarnation,
        requireNonNullElse(topology, Topology.SINGLE));
  }
}
