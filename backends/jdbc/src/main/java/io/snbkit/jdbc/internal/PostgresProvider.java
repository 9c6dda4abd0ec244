package io.snbkit.jdbc.internal;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.EarlierLoad;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Resettable;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.transaction.Step;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Opens, loads and resets {@code jdbc:postgresql:} URLs. Opening sends nothing. */
public final class PostgresProvider implements BackendProvider, BulkLoader, Resettable {
  private static final Dialect DIALECT = new Postgres();

  @Override
  public Set<String> schemes() {
    return Set.of(DIALECT.scheme());
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    Semantics semantics = Semantics.from(settings);
    return new PostgresBackend(
        new Connections(url, settings, DIALECT), semantics, PostgresBackend::sql);
  }

  @Override
  public List<Step> load(
      String url, Map<String, String> settings, Dataset dataset, Progress progress) {
    try (Connections connections = new Connections(url, settings, DIALECT)) {
      if (Boolean.parseBoolean(settings.get(IF_EMPTY)) && GraphSchema.exists(connections)) {
        try (Backend loaded = open(url, settings)) {
          new EarlierLoad(connections.address(), dataset, progress).requireSameGraph(loaded);
        }
        return List.of();
      }
      return PostgresLoader.load(
          connections, dataset, Boolean.parseBoolean(settings.get(REPLACE)), progress);
    }
  }

  @Override
  public void reset(String url, Map<String, String> settings) {
    try (Connections connections = new Connections(url, settings, DIALECT)) {
      PostgresLoader.reset(connections);
    }
  }
}
