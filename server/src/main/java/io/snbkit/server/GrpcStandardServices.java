package io.snbkit.server;

import com.google.protobuf.Descriptors.FileDescriptor;
import io.grpc.HandlerRegistry;
import io.grpc.ServerInterceptors;
import io.grpc.ServerMethodDefinition;
import io.grpc.ServerServiceDefinition;
import io.grpc.protobuf.ProtoFileDescriptorSupplier;
import io.grpc.protobuf.services.ProtoReflectionService;
import io.grpc.protobuf.services.ProtoReflectionServiceV1;
import io.snbkit.protocol.grpc.v1.AdministrationProto;
import io.snbkit.protocol.grpc.v1.ProbesProto;
import io.snbkit.protocol.grpc.v1.SnbProto;
import io.snbkit.protocol.grpc.v1.StreamProto;
import io.snbkit.protocol.grpc.v1.TransactionsProto;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * gRPC's services for health and reflection. They are built at their first use, since they alone
 * need protobuf's runtime, which takes long to load.
 */
final class GrpcStandardServices extends HandlerRegistry {
  static final List<String> NAMES =
      List.of(
          "grpc.health.v1.Health",
          "grpc.reflection.v1.ServerReflection",
          "grpc.reflection.v1alpha.ServerReflection");

  private final GrpcHealth health;
  private @Nullable List<ServerServiceDefinition> services;

  GrpcStandardServices(GrpcHealth health) {
    this.health = health;
  }

  @Override
  @SuppressWarnings("deprecation") // Many clients still know only the older reflection service.
  public synchronized List<ServerServiceDefinition> getServices() {
    if (services == null) {
      services =
          Stream.of(
                  health.bindService(),
                  ProtoReflectionServiceV1.newInstance().bindService(),
                  ProtoReflectionService.newInstance().bindService())
              .map(ServerInterceptors::useInputStreamMessages)
              .toList();
    }
    return services;
  }

  @Override
  public @Nullable ServerMethodDefinition<?, ?> lookupMethod(
      String fullName, @Nullable String authority) {
    return getServices().stream()
        .map(service -> service.getMethod(fullName))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** Finds the {@code .proto} file of one of snbkit's services, once reflection asks for it. */
  record Schema(String service) implements ProtoFileDescriptorSupplier {
    @Override
    public FileDescriptor getFileDescriptor() {
      return Stream.of(
              SnbProto.getDescriptor(),
              TransactionsProto.getDescriptor(),
              ProbesProto.getDescriptor(),
              AdministrationProto.getDescriptor(),
              StreamProto.getDescriptor())
          .flatMap(file -> file.getServices().stream())
          .filter(declared -> declared.getFullName().equals(service))
          .findFirst()
          .orElseThrow()
          .getFile();
    }
  }
}
