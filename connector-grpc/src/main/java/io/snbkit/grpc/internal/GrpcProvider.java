package io.snbkit.grpc.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Endpoint;
import java.util.Map;
import java.util.Set;

/** Opens {@code grpc://} and {@code grpcs://} URLs. */
public final class GrpcProvider implements BackendProvider {
  @Override
  public Set<String> schemes() {
    return Set.of("grpc", "grpcs");
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    Endpoint endpoint = Endpoint.parse(url, settings, Endpoint.GRPC_PORT);
    if (!endpoint.path().isEmpty()) {
      throw new InvalidArgumentException(
          "'%s' has a path, which gRPC cannot use; end it after the port".formatted(url));
    }
    return new GrpcBackend(endpoint);
  }
}
