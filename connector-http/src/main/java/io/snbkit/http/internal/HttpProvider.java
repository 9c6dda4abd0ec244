package io.snbkit.http.internal;

import io.snbkit.sdk.internal.Endpoint;
import io.snbkit.sdk.internal.RemoteProvider;
import java.util.Map;
import java.util.Set;

/** Opens {@code http://} and {@code https://} URLs. */
public final class HttpProvider extends RemoteProvider {
  @Override
  public Set<String> schemes() {
    return Set.of("http", "https");
  }

  @Override
  protected RemoteProvider.Server connect(String url, Map<String, String> settings) {
    int defaultPort = url.regionMatches(true, 0, "https", 0, "https".length()) ? 443 : 80;
    return new HttpBackend(Endpoint.parse(url, settings, defaultPort));
  }
}
