package io.snbkit.sdk.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Resettable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Opens and resets the servers of a connector's URL, which may list several. */
public abstract class RemoteProvider implements BackendProvider, Resettable {
  /** The backend behind one address. */
  public interface Server extends Backend {
    /** Asks the server to return its graph to the freshly loaded state. */
    void reset();
  }

  /** Sends nothing yet. */
  protected abstract Server connect(String url, Map<String, String> settings);

  @Override
  public final Backend open(String url, Map<String, String> settings) {
    List<Backend> servers = new ArrayList<>();
    try {
      Addresses.split(url).forEach(one -> servers.add(connect(one, settings)));
    } catch (RuntimeException e) {
      servers.forEach(Backend::close);
      throw e;
    }
    return servers.size() == 1 ? servers.get(0) : new Cluster(servers, System::nanoTime);
  }

  /** Each server is asked, since each may hold a copy of the graph. */
  @Override
  public final void reset(String url, Map<String, String> settings) {
    for (String one : Addresses.split(url)) {
      try (Server server = connect(one, settings)) {
        server.reset();
      }
    }
  }
}
