package io.snbkit.http.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.internal.Endpoint;
import java.util.Map;
import java.util.Set;

/** Opens {@code http://} and {@code https://} URLs. */
public final class HttpProvider implements BackendProvider {
  @Override
  public Set<String> schemes() {
    return Set.of("http", "https");
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    int defaultPort = url.regionMatches(true, 0, "https", 0, "https".length()) ? 443 : 80;
    return new HttpBackend(Endpoint.parse(url, settings, defaultPort));
  }
}
