package io.snbkit.queries;

import static java.util.Objects.requireNonNull;

import io.snbkit.queries.statements.QueryFolder;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A project folder inside snbkit, which has the queries and the schema for one engine. */
public final class Pack {
  private static final String QUERIES = "queries/";
  private static final Map<Pattern, String> NAMES =
      Map.of(
          Pattern.compile("(?i)jdbc:postgresql:"), "postgresql",
          Pattern.compile("(?i)jdbc:duckdb:"), "duckdb",
          Pattern.compile("(?i)jdbc:mariadb:"), "mariadb",
          Pattern.compile("(?i)(bolt|neo4j)(\\+s|\\+ssc)?:"), "cypher");
  // The durability check opens a backend every few milliseconds.
  private static final Map<String, Pack> READ = new ConcurrentHashMap<>();

  private final String name;
  private final Map<String, String> files;
  private final QueryFolder queries;

  private Pack(Class<?> owner, String folder) {
    this.name = folder.substring(folder.lastIndexOf('/') + 1);
    this.files = Collections.unmodifiableMap(read(owner, folder));
    Map<String, String> statements = new TreeMap<>();
    files.forEach(
        (path, text) -> {
          if (path.startsWith(QUERIES)) {
            statements.put(path.substring(QUERIES.length()), text);
          }
        });
    this.queries = new QueryFolder("the " + name + " pack's ", statements);
  }

  /** Returns the Interactive pack for the engine that this URL names. */
  public static Optional<Pack> forUrl(String url) {
    return NAMES.entrySet().stream()
        .filter(entry -> entry.getKey().matcher(url).lookingAt())
        .findFirst()
        .map(entry -> at(Pack.class, "/io/snbkit/queries/packs/" + entry.getValue()));
  }

  /** Returns the pack in a folder of resources, whose path starts with a slash. */
  public static Pack at(Class<?> owner, String folder) {
    return READ.computeIfAbsent(folder, unused -> new Pack(owner, folder));
  }

  private static Map<String, String> read(Class<?> owner, String folder) {
    String marker = folder + "/" + Project.FILE;
    URL found = requireNonNull(owner.getResource(marker), marker);
    try {
      if (!(found.openConnection() instanceof JarURLConnection entry)) {
        return readBeside(Path.of(found.toURI()));
      }
      try (FileSystem jar = FileSystems.newFileSystem(Path.of(entry.getJarFileURL().toURI()))) {
        return readBeside(jar.getPath(entry.getEntryName()));
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot read the pack at " + found, e);
    }
  }

  private static Map<String, String> readBeside(Path marker) throws IOException {
    Path folder = requireNonNull(marker.getParent());
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        texts.put(folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
    return texts;
  }

  /** Returns the name of its folder, such as {@code postgresql}. */
  public String name() {
    return name;
  }

  /** Returns the text of each file by its path, such as {@code queries/IC1.sql}. */
  public Map<String, String> files() {
    return files;
  }

  /** Returns the keys of its {@code snbkit.properties}. */
  public Map<String, String> properties() {
    return keys().asMap();
  }

  QueryFolder queries() {
    return queries;
  }

  ProjectKeys keys() {
    return ProjectKeys.parse(Path.of(name, Project.FILE), requireNonNull(files.get(Project.FILE)));
  }
}
