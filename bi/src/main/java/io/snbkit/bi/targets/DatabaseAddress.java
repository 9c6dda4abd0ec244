package io.snbkit.bi.targets;

import io.snbkit.queries.Project;
import io.snbkit.queries.QueryProvider;
import io.snbkit.queries.engine.Database;
import io.snbkit.queries.engine.SessionPlan;
import io.snbkit.queries.statements.ValueStyle;
import io.snbkit.sdk.BackendProvider;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Where a target's database is, and the project that names it, if one does. */
record DatabaseAddress(
    QueryProvider provider,
    String url,
    Map<String, String> settings,
    Optional<Project> project,
    boolean isEmbedded) {
  Database connect(ValueStyle style) {
    Path folder = project.map(Project::folder).orElse(Path.of(""));
    boolean timestamps = style.dates() == ValueStyle.Dates.TIMESTAMPS;
    return provider.databaseAt(url, new SessionPlan(folder, settings, List.of(), timestamps));
  }

  /** Tells whether another program can use the database while snbkit is connected to it. */
  boolean isServer() {
    return provider.location(url) == BackendProvider.Location.SERVER;
  }
}
