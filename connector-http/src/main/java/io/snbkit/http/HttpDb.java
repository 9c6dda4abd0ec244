package io.snbkit.http;

import io.snbkit.bridge.BackendDb;
import io.snbkit.http.internal.HttpProvider;
import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.ServerAddress;
import io.snbkit.sdk.Backend;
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
