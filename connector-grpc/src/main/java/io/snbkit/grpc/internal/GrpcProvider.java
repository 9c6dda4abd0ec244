package io.snbkit.grpc.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.RemoteProvider;
import io.snbkit.sdk.internal.Secrets;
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
  protected RemoteProvider.Server connect(Endpoint endpoint) {
    if (!endpoint.path().isEmpty()) {
      throw new InvalidArgumentException(
          "'%s' has a path, which gRPC cannot use; end it after the port"
              .formatted(Secrets.url(endpoint.address("grpc"))));
    }
    return new GrpcBackend(endpoint);
  }
}
