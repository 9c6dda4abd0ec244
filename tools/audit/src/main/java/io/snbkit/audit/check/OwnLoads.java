package io.snbkit.audit.check;

import io.snbkit.files.EarlierResults;
import io.snbkit.files.TextFiles;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.providers.Providers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Remembers which graphs a check has loaded, so that a later check may replace them. Each database
 * has a file of its own. A record that is lost or damaged only makes a check ask for {@code
 * --replace}.
 */
public record OwnLoads(Path folder) {
  private static final int VERSION = 1;

  /**
   * The record of one database. Its file is named by a hash of the target, which may hold a login.
   *
   * @param instance finds the record when the database is named in another way
   * @param fingerprint what the backend reported after the load, or the empty text
   * @param marks the marks of the graph that the backend did not deny after the load
   */
  record Load(int formatVersion, String instance, String fingerprint, List<GraphMark> marks) {
    /** A fingerprint can outlast its graph, if someone has loaded another without snbkit. */
    boolean isIn(Backend backend, BackendInfo info) {
      if (!fingerprint.equals(info.dataset())) {
        return false;
      }
      Set<GraphMark.Sighting> seen = GraphMark.sightings(marks, backend);
      if (!seen.contains(GraphMark.Sighting.ABSENT)) {
        return !(fingerprint.isEmpty() && marks.isEmpty());
      }
      return !fingerprint.isEmpty() && seen.contains(GraphMark.Sighting.PRESENT);
    }
  }

  /** Uses {@code snbkit/checks} in {@code $XDG_STATE_HOME}, or else in {@code ~/.local/state}. */
  public static OwnLoads inStateFolder() {
    Map<String, String> variables = System.getenv();
    String state = variables.getOrDefault("XDG_STATE_HOME", "");
    String home = variables.getOrDefault("HOME", System.getProperty("user.home"));
    Path root = state.isEmpty() ? Path.of(home, ".local", "state") : Path.of(state);
    return new OwnLoads(root.resolve("snbkit").resolve("checks"));
  }

  /** Tells whether the backend holds the graph that a check has loaded last. */
  boolean includes(CheckTarget target, Backend backend) {
    BackendInfo info = backend.info();
    return recordsOf(target, info.instance()).stream()
        .flatMap(file -> read(file).stream())
        .anyMatch(load -> load.isIn(backend, info));
  }

  /**
   * Records the graph that the backend holds now. A read that is yet to be written keeps its marks.
   */
  void remember(CheckTarget target, Backend backend, List<GraphMark> marks) {
    BackendInfo info = backend.info();
    List<GraphMark> shown =
        marks.stream().filter(mark -> mark.in(backend) != GraphMark.Sighting.ABSENT).toList();
    remove(recordsOf(target, info.instance()));
    TextFiles.createFolder(folder);
    JsonFiles.write(fileOf(target), new Load(VERSION, info.instance(), info.dataset(), shown));
  }

  /** Makes the target's graph the user's, who has just loaded it. */
  public void forget(CheckTarget target) {
    if (files().isEmpty()) {
      return;
    }
    String instance;
    try {
      instance =
          Providers.of(target.url(), target.settings())
              .describe(target.url(), target.settings())
              .instance();
    } catch (SnbException e) {
      // An offline importer leaves a database that is not running yet.
      instance = "";
    }
    remove(recordsOf(target, instance));
  }

  private List<Path> recordsOf(CheckTarget target, String instance) {
    Path named = fileOf(target);
    Predicate<Load> ofTheInstance = load -> !instance.isEmpty() && load.instance.equals(instance);
    return files().stream()
        .filter(file -> file.equals(named) || read(file).filter(ofTheInstance).isPresent())
        .toList();
  }

  private List<Path> files() {
    return Files.isReadable(folder)
        ? EarlierResults.named(folder, name -> name.endsWith(".json"))
        : List.of();
  }

  private Path fileOf(CheckTarget target) {
    return folder.resolve(target.databaseId() + ".json");
  }

  private static Optional<Load> read(Path file) {
    try {
      return Optional.of(JsonFiles.read(file, Load.class, VERSION, "remove it"));
    } catch (InvalidArgumentException e) {
      return Optional.empty();
    }
  }

  private static void remove(List<Path> files) {
    for (Path file : files) {
      try {
        Files.deleteIfExists(file);
      } catch (IOException e) {
        throw TextFiles.unwritable(file, e);
      }
    }
  }
}
