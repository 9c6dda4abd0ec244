package io.snbkit.grpc;

import io.snbkit.bridge.BackendDb;
import io.snbkit.grpc.internal.GrpcProvider;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.ServerAddress;
import io.snbkit.sdk.Backend;
import java.util.Map;

/**
 * The class to name as {@code db} in the LDBC driver's properties, for a server that speaks gRPC.
 */
public final class GrpcDb extends BackendDb {
  @Override
  protected Backend open(Map<String, String> properties) {
    return new GrpcProvider()
        .open(ServerAddress.url(properties, "grpc", Endpoint.GRPC_PORT), properties);
  }
}
