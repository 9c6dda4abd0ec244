package io.snbkit.http.internal;

import io.snbkit.protocol.remote.client.RemoteBackend;
import io.snbkit.protocol.remote.client.RemoteProvider;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import java.util.Set;

/** Opens {@code http://} and {@code https://} URLs. */
public final class HttpProvider extends RemoteProvider {
  @Override
  public Set<String> schemes() {
    return Set.of("http", "https");
  }

  @Override
  protected int defaultPort(String url) {
    return url.regionMatches(true, 0, "https", 0, "https".length()) ? 443 : 80;
  }

  @Override
  protected RemoteBackend connect(Endpoint endpoint) {
    return new HttpBackend(endpoint);
  }
}
