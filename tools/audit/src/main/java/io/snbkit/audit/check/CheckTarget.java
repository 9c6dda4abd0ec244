package io.snbkit.audit.check;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A URL or a project folder, and what can be done with it.
 *
 * @param settings the backend's settings
 */
public record CheckTarget(String url, Map<String, String> settings) {
  /** Returns the command with the {@code $SNBKIT_DATA} of the latest load. */
  public Optional<ShellCommand> startCommand() {
    return Optional.empty();
  }

  public Optional<ShellCommand> killCommand() {
    return Optional.empty();
  }

  boolean hasLoadCommand() {
    return false;
  }

  boolean hasResetCommand() {
    return false;
  }

  boolean isProject() {
    return false;
  }

  public BackendProvider.Location location() {
    return Providers.of(url, settings).location(url);
  }

  public Backend open() {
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

  /** Returns the target without its password. */
  @Override
  public String toString() {
    return Secrets.url(url);
  }

  /** Words the remedy for keys that are missing, such as {@code load=COMMAND}. */
  public String addKeys(String lines) {
    return isProject()
        ? "add %s to %s".formatted(lines, Path.of(url, "snbkit.properties"))
        : "make a project with 'snbkit init', and add %s to its snbkit.properties".formatted(lines);
  }

  /** Words the remedy for missing statements, which a backend without query files has as code. */
  String addFiles(String subfolder, List<String> names, String otherwise) {
    return otherwise;
  }
}
