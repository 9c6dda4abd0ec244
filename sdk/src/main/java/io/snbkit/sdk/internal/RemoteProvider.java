package io.snbkit.sdk.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.SnbException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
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
    Map<String, Backend> servers = new LinkedHashMap<>();
    try {
      Addresses.split(url)
          .forEach(
              one -> servers.computeIfAbsent(Display.url(one), unused -> connect(one, settings)));
    } catch (RuntimeException e) {
      servers.values().forEach(Backend::close);
      throw e;
    }
    return servers.size() == 1
        ? servers.values().iterator().next()
        : new Cluster(servers, System::nanoTime);
  }

  /** Each server is asked, since each may hold a copy of the graph. */
  @Override
  public final void reset(String url, Map<String, String> settings) {
    List<String> urls = Addresses.split(url);
    List<SnbException> failures = new ArrayList<>();
    StringBuilder outcomes = new StringBuilder("not every server was reset:");
    for (String one : urls) {
      outcomes.append("\n  ").append(Display.url(one)).append(": ");
      try (Server server = connect(one, settings)) {
        server.reset();
        outcomes.append("reset");
      } catch (SnbException e) {
        failures.add(e);
        outcomes.append(e.getMessage());
      }
    }
    if (!failures.isEmpty()) {
      SnbException first = failures.get(0);
      throw urls.size() == 1 ? first : first.code().exception(outcomes.toString(), first);
    }
  }
}
