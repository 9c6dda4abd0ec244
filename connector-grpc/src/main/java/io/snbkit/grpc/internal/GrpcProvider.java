package io.snbkit.grpc.internal;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.RemoteProvider;
import java.util.Map;
import java.util.Set;

/** Opens {@code grpc://} and {@code grpcs://} URLs. */
public final class GrpcProvider extends RemoteProvider {
  @Override
  public Set<String> schemes() {
    return Set.of("grpc", "grpcs");
  }

  @Override
  protected RemoteProvider.Server connect(String url, Map<String, String> settings) {
    Endpoint endpoint = Endpoint.parse(url, settings, Endpoint.GRPC_PORT);
    if (!endpoint.path().isEmpty()) {
      throw new InvalidArgumentException(
          "'%s' has a path, which gRPC cannot use; end it after the port"
              .formatted(Display.url(url)));
    }
    return new GrpcBackend(endpoint);
  }
}
