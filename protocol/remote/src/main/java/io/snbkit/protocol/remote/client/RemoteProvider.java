package io.snbkit.protocol.remote.client;

import io.snbkit.protocol.remote.endpoint.Endpoint;
import io.snbkit.protocol.remote.endpoint.ServerList;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.cluster.HostLists;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Opens and resets the servers of a connector's URL, which may list several. */
public abstract class RemoteProvider implements BackendProvider, Resettable, HostLists {
  /** Returns the port for an address that names none. */
  protected abstract int defaultPort(String url);

  /** Returns the backend for one server, and sends nothing yet. */
  protected abstract RemoteBackend connect(Endpoint endpoint);

  @Override
  public final RemoteBackend open(String url, Map<String, String> settings) {
    Map<String, RemoteBackend> servers = new LinkedHashMap<>();
    try {
      Endpoint.parseList(url, settings, defaultPort(url))
          .forEach((name, endpoint) -> servers.put(name, connect(endpoint)));
    } catch (RuntimeException e) {
      servers.values().forEach(Backend::close);
      throw e;
    }
    return servers.size() == 1
        ? servers.values().iterator().next()
        : new Cluster(servers, System::nanoTime);
  }

  @Override
  public final List<String> urlOfEachHost(String url) {
    return ServerList.split(url);
  }

  @Override
  public final boolean hostsAreAlike() {
    return true;
  }

  @Override
  public final void reset(String url, Map<String, String> settings) {
    try (RemoteBackend servers = open(url, settings)) {
      servers.reset();
    }
  }
}
