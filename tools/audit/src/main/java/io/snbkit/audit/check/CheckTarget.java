package io.snbkit.audit.check;

import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.audit.cluster.ClusterTarget;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.files.EarlierResults;
import io.snbkit.queries.Project;
import io.snbkit.queries.ProjectDisk;
import io.snbkit.queries.QueryProvider;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.cluster.HostLists;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A URL or a project folder, and what can be done with it.
 *
 * @param settings the backend's settings
 */
public record CheckTarget(String url, Map<String, String> settings) {
  private static final Pattern URL_OF_A_PATH =
      Pattern.compile("(?is)(embedded:|ldbc:|jdbc:\\w+:)(?!//)([^?;]*).*");

  Optional<Project> project() {
    return Project.at(url).map(own -> own.onDiskOf(settings));
  }

  boolean followsDisk() {
    return project().filter(Project::followsDisk).isPresent();
  }

  Optional<LocalFiles> localFiles() {
    return LocalFiles.of(project().map(Project::url).orElse(url));
  }

  /** Returns this target with the URL of a copy of its files. */
  CheckTarget movedTo(String copy) {
    return project().isPresent()
        ? with(ProjectDisk.URL_OF_COPY, copy)
        : new CheckTarget(copy, settings);
  }

  public boolean hasStartCommand() {
    return project().flatMap(Project::startCommand).isPresent();
  }

  public boolean hasKillCommand() {
    return project().flatMap(Project::killCommand).isPresent();
  }

  boolean hasLoadCommand() {
    return project().flatMap(Project::loadCommand).isPresent();
  }

  boolean hasResetCommand() {
    return project().flatMap(Project::resetCommand).isPresent();
  }

  /**
   * Returns the project's server, which has not been started. Its commands get the data set of the
   * last load, or this one if snbkit has loaded none.
   */
  ServerProcess server(Dataset dataset, Path log) {
    Project read = project().orElseThrow();
    Project own = read.data().isPresent() ? read : read.withData(dataset);
    return ServerProcess.ofShell(
        own.startCommand().orElseThrow(), own.killCommand(), log, this::open);
  }

  boolean namesNodes() {
    return project().filter(Project::namesNodes).isPresent();
  }

  boolean listsServers() {
    return HostLists.splitIfAlike(url, settings).size() > 1;
  }

  ClusterTarget nodes(Path logFolder) {
    return ClusterTarget.of(List.of(url), List.of(), settings, logFolder);
  }

  BackendProvider.Location location() {
    return Providers.of(url, settings).location(url);
  }

  boolean runsQueryFiles() {
    BackendProvider provider =
        project()
            .map(own -> Providers.of(own.url(), own.settings(settings)))
            .orElseGet(() -> Providers.of(url, settings));
    return provider instanceof QueryProvider;
  }

  Backend open() {
    return Backends.open(url, settings);
  }

  Semantics semantics() {
    return Semantics.from(settings);
  }

  CheckTarget with(String key, String value) {
    Map<String, String> changed = new HashMap<>(settings);
    changed.put(key, value);
    return new CheckTarget(url, changed);
  }

  Optional<BulkLoader> loader() {
    return Providers.of(url, settings) instanceof BulkLoader loader && loader.canLoad(url, settings)
        ? Optional.of(loader)
        : Optional.empty();
  }

  /** Returns a hash that is the same for a project and its URL, and in any working folder. */
  String databaseId() {
    String address = project().map(Project::url).orElse(url);
    Matcher file = URL_OF_A_PATH.matcher(address);
    if (file.matches()) {
      return InstanceIds.inFolder(file.group(1), Path.of(file.group(2)));
    }
    return address.matches("(?s)[\\w+:.-]+://.*")
        ? InstanceIds.at("", List.of(address.replaceFirst("(?s)/?(\\?.*)?$", "")))
        : InstanceIds.inFolder(address, project().map(Project::folder).orElse(Path.of("")));
  }

  /** Returns the target without its password. */
  @Override
  public String toString() {
    return Secrets.url(url);
  }

  /** Words the remedy for keys that are missing, such as {@code load=COMMAND}. */
  String addKeys(String lines) {
    return project()
        .map(own -> "add %s to %s".formatted(lines, own.folder().resolve(Project.FILE)))
        .orElse("make a project with 'snbkit init', and add %s to it".formatted(lines));
  }

  /** Words the remedy for missing statements, which a backend without query files has as code. */
  String addFiles(String subfolder, List<String> names, String otherwise) {
    Project project = project().orElse(null);
    if (project == null || !runsQueryFiles()) {
      return otherwise;
    }
    Path queries = project.queriesFolder().orElse(project.folder().resolve("queries"));
    boolean cypher =
        project.url().matches("(?is)(bolt|neo4j).*")
            || !EarlierResults.named(queries, name -> name.endsWith(".cypher")).isEmpty();
    return names.stream()
        .map(name -> name + (cypher ? ".cypher" : ".sql"))
        .collect(Collectors.joining(", ", "add ", " to " + queries.resolve(subfolder)));
  }
}
