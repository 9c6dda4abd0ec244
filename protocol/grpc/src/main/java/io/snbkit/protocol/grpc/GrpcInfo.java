package io.snbkit.protocol.grpc;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import io.snbkit.protocol.grpc.v1.InfoResponse;
import io.snbkit.protocol.remote.Wire;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Topology;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.spi.RecordSchema;
import java.util.Optional;

/** Copies between a backend's description and the answer of the info call. */
public final class GrpcInfo {
  private static final Optional<FieldDescriptor> TOPOLOGY =
      Optional.ofNullable(InfoResponse.getDescriptor().findFieldByName("topology"));
  private static final Optional<MessageMapping> MAPPING =
      TOPOLOGY.map(
          field ->
              MessageMapping.ofElements(
                  RecordSchema.of(Topology.class), InfoResponse.getDefaultInstance(), field));

  private GrpcInfo() {}

  public static InfoResponse toMessage(BackendInfo info) {
    InfoResponse.Builder message =
        InfoResponse.newBuilder()
            .setName(info.name())
            .setInstance(info.instance())
            .setDataset(info.dataset())
            .setUnsynced(info.unsynced())
            .setIncarnation(info.incarnation())
            .addAllOperations(info.operations().stream().map(OperationType::name).toList());
    TOPOLOGY.ifPresent(
        field -> message.setField(field, MAPPING.orElseThrow().toMessage(info.topology())));
    return message.build();
  }

  public static BackendInfo fromMessage(InfoResponse info) {
    return new BackendInfo(
        info.getName(),
        Wire.operations(info.getOperationsList()),
        info.getInstance(),
        info.getDataset(),
        info.getUnsynced(),
        info.getIncarnation(),
        TOPOLOGY
            .map(field -> (Topology) MAPPING.orElseThrow().toRecord((Message) info.getField(field)))
            .orElse(Topology.SINGLE));
  }
}
