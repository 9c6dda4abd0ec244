package io.snbkit.embedded.internal.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The layout of a store, and its manifest. The manifest is plain text outside RocksDB, so that any
 * version can read it before it touches anything.
 */
public record StoreFolder(Path path) {
  static final String WRITE_COUNT = "acknowledged";
  private static final String MANIFEST = "snbkit-store.properties";
  private static final String NEXT_MANIFEST = MANIFEST + ".new";
  private static final int FORMAT_VERSION = 2;

  /** How far a folder is from being a store. */
  public enum State {
    NONE,
    LOADING,
    LOADED
  }

  /** Returns the folder of the graph as it was loaded, which never changes. */
  Path graph() {
    return path.resolve("graph");
  }

  /** Returns the folder that a load writes to until it is complete. */
  Path nextGraph() {
    return path.resolve("graph.new");
  }

  /** Returns the folder of the commits since the load. */
  Path commits() {
    return path.resolve("commits");
  }

  Path writeCount() {
    return path.resolve(WRITE_COUNT);
  }

  /** Refuses a format that only a later snbkit knows. */
  public State state() {
    Path file = path.resolve(MANIFEST);
    if (!Files.exists(file)) {
      if (Files.exists(writeCount()) && Files.exists(commits())) {
        throw damagedLoad(MANIFEST + " is missing", null);
      }
      return State.NONE;
    }
    Properties manifest = TextFiles.properties(file);
    String version = manifest.getProperty("formatVersion", "").strip();
    String loaded = manifest.getProperty("loaded", "").strip();
    if (version.matches("[0-9]{1,9}") && Integer.parseInt(version) > FORMAT_VERSION) {
      throw new InvalidArgumentException(
          "the store %s has the format version %s, and this snbkit reads up to %s; use a later snbkit"
              .formatted(path, version, FORMAT_VERSION));
    }
    if (!version.equals(Integer.toString(FORMAT_VERSION)) || !loaded.matches("true|false")) {
      throw damagedLoad(
          MANIFEST + " needs formatVersion=" + FORMAT_VERSION + " and a valid loaded", null);
    }
    return loaded.equals("true") ? State.LOADED : State.LOADING;
  }

  void requireLoaded() {
    State state = state();
    if (state != State.LOADED) {
      throw new InvalidArgumentException(
          (state == State.NONE
                  ? "there is no store in %1$s; make one with: "
                  : "the load of the store %1$s has not finished; if it is no longer running,"
                      + " repeat it: ")
              .concat("snbkit load --data DATA --target embedded:%1$s")
              .formatted(path));
    }
  }

  /** A store is never mixed with other files, so that a wrong path cannot harm them. */
  void requireEmpty() throws IOException {
    create(path.toAbsolutePath());
    try (Stream<Path> files = Files.list(path)) {
      if (files.anyMatch(file -> !file.endsWith("lost+found") && !file.endsWith(NEXT_MANIFEST))) {
        throw new InvalidArgumentException(
            path + " holds files and is not a store; name a new or an empty folder");
      }
    }
  }

  /** Returns the loaded graph's fingerprint. The key is optional, and an older store lacks it. */
  public Optional<GraphFingerprint> fingerprint() {
    return GraphFingerprint.parse(
        TextFiles.properties(path.resolve(MANIFEST)).getProperty("dataset", ""));
  }

  void markLoading() throws IOException {
    writeManifest("loaded=false\n");
  }

  void markLoaded(GraphFingerprint fingerprint) throws IOException {
    // The key loaded comes last, so that a file that is cut short shows as damaged.
    writeManifest("dataset=" + fingerprint + "\nloaded=true\n");
  }

  private void writeManifest(String state) throws IOException {
    Path next = path.resolve(NEXT_MANIFEST);
    String text = "formatVersion=" + FORMAT_VERSION + "\n" + state;
    Files.writeString(next, text, CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
    Files.move(next, path.resolve(MANIFEST), StandardCopyOption.ATOMIC_MOVE);
    syncNames();
  }

  private static void create(Path folder) throws IOException {
    Path parent = folder.getParent();
    if (parent != null && !Files.isDirectory(folder)) {
      create(parent);
      Files.createDirectories(folder);
      syncNames(parent);
    }
  }

  void syncNames() throws IOException {
    syncNames(path);
  }

  /** A new name is durable only once its folder is synced, and Windows has no such call. */
  private static void syncNames(Path folder) throws IOException {
    if (File.separatorChar == '/') {
      try (FileChannel channel = FileChannel.open(folder)) {
        channel.force(true);
      }
    }
  }

  InvalidArgumentException damagedLoad(String problem, @Nullable Throwable cause) {
    return damaged(problem, "remove it and load it again", cause);
  }

  InvalidArgumentException damagedCommits(String problem, Throwable cause) {
    return damaged(
        problem, "give up every commit with: snbkit reset --target embedded:" + path, cause);
  }

  private InvalidArgumentException damaged(
      String problem, String remedy, @Nullable Throwable cause) {
    return new InvalidArgumentException(
        "the store %s is damaged (%s); restore it from a copy, or %s"
            .formatted(path, problem, remedy),
        cause);
  }
}
