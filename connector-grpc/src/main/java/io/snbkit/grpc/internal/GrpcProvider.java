package io.snbkit.grpc.internal;

import io.snbkit.protocol.remote.client.RemoteBackend;
import io.snbkit.protocol.remote.client.RemoteProvider;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Secrets;
import java.util.Set;

/** Opens {@code grpc://} and {@code grpcs://} URLs. */
public final class GrpcProvider extends RemoteProvider {
  @Override
  public Set<String> schemes() {
    return Set.of("grpc", "grpcs");
  }

  @Override
  protected int defaultPort(String url) {
    return Endpoint.GRPC_PORT;
  }

  @Override
  protected RemoteBackend connect(Endpoint endpoint) {
    if (!endpoint.path().isEmpty()) {
      throw new InvalidArgumentException(
          "'%s' has a path, which gRPC cannot use; end it after the port"
              .formatted(Secrets.url(endpoint.address("grpc"))));
    }
    return new GrpcBackend(endpoint);
  }
}
