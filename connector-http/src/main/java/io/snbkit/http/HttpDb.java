package io.snbkit.http;

import io.snbkit.bridge.BackendDb;
import io.snbkit.bridge.internal.ServerAddress;
import io.snbkit.http.internal.HttpProvider;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.internal.Endpoint;
import java.util.Map;

/**
 * The class to name as {@code db} in the LDBC driver's properties, for a server that speaks HTTP.
 */
public final class HttpDb extends BackendDb {
  @Override
  protected Backend open(Map<String, String> properties) {
    return new HttpProvider()
        .open(ServerAddress.url(properties, "http", Endpoint.HTTP_PORT), properties);
  }
}
