package io.snbkit.protocol.grpc;

import com.google.protobuf.Descriptors.FieldDescriptor;
import io.snbkit.protocol.grpc.v1.InfoResponse;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.RecordSchema;

/** Copies between a backend's description and the answer of the info call. */
public final class GrpcInfo {
  private static final FieldDescriptor TOPOLOGY =
      InfoResponse.getDescriptor().findFieldByNumber(InfoResponse.TOPOLOGY_FIELD_NUMBER);
  private static final MessageMapping MAPPING =
      MessageMapping.ofElements(
          RecordSchema.of(Topology.class), InfoResponse.getDefaultInstance(), TOPOLOGY);

  private GrpcInfo() {}

  public static InfoResponse toMessage(BackendInfo info) {
    return InfoResponse.newBuilder()
        .setName(info.name())
        .setInstance(info.instance())
        .setDataset(info.dataset())
        .setUnsynced(info.unsynced())
        .setIncarnation(info.incarnation())
        .addAllOperations(info.operations().stream().map(OperationType::name).toList())
        .setField(TOPOLOGY, MAPPING.toMessage(info.topology()))
        .build();
  }

  public static BackendInfo fromMessage(InfoResponse info) {
    return new BackendInfo(
        info.getName(),
        Wire.operations(info.getOperationsList()),
        info.getInstance(),
        info.getDataset(),
        info.getUnsynced(),
        info.getIncarnation(),
        (Topology) MAPPING.toRecord(info.getTopology()));
  }
}
