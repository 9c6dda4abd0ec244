package io.snbkit.queries.scaffold;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
import io.snbkit.queries.Pack;
import io.snbkit.queries.Project;
import io.snbkit.queries.QueryProvider;
import io.snbkit.queries.statements.Language;
import io.snbkit.queries.statements.QueryFolder;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.sdk.text.EnumNames;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files of a new project. Planning them reaches no database, loads no jar and writes nothing,
 * so a refusal leaves the folder as it was.
 *
 * @param properties the text of {@code snbkit.properties}
 * @param queries the folder of the query files
 * @param files the other files that the project is to have, by their paths in it
 */
public record NewProject(
    Project project, String properties, Content content, Path queries, Map<String, String> files) {
  /** What a project starts with beside its properties. */
  public enum Content {
    /** The URL names a backend that answers the operations itself. */
    NO_QUERIES,
    /** The files are a copy of the URL's pack. */
    PACK,
    /** Each operation has a stub. */
    STUBS,
    /** The user's own query files stay, and each operation without one has a stub. */
    OWN_QUERIES
  }

  /**
   * What the user has asked for.
   *
   * @param classPath has paths from the current folder, which need not exist yet
   * @param stubs whether to write stubs although the URL has a pack
   */
  public record Request(
      Path folder, String url, String classPath, boolean stubs, Optional<Language> language) {}

  /** Decides on the files, and refuses a wrong URL or a folder that is another project. */
  public static NewProject plan(Request request) {
    Map<String, String> keys = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    keys.put("url", request.url());
    if (!request.classPath().isBlank()) {
      keys.put(Providers.CLASS_PATH, fromTheProject(request.classPath(), request.folder()));
    } else {
      // Only a plug-in can serve a scheme that snbkit does not know.
      Providers.of(request.url(), Map.of());
    }
    if (Providers.find(request.url(), Map.of()).orElse(null) instanceof QueryProvider) {
      return withQueries(request, keys);
    }
    NewProject plain = of(request.folder(), keys, Content.NO_QUERIES, request.folder(), Map.of());
    if (request.stubs() || request.language().isPresent()) {
      throw new InvalidArgumentException(
          "%s answers the operations itself, and runs no query files; leave out --stubs and --language"
              .formatted(Secrets.url(request.url())));
    }
    return plain;
  }

  private static NewProject withQueries(Request request, Map<String, String> keys) {
    Path folder = request.folder();
    String place = QueryTemplates.FOLDER;
    if (!isTaken(folder.resolve(place)) && !operationsIn(folder).isEmpty()) {
      place = ".";
      keys.put(QueryTemplates.FOLDER, place);
    }
    Path queries = place.equals(".") ? folder : folder.resolve(place);
    Optional<Pack> pack = Pack.forUrl(request.url());
    Language language = language(request, pack.isPresent(), queries);
    pack.ifPresent(own -> own.properties().forEach(keys::putIfAbsent));
    Optional<Map<String, String>> copy =
        pack.filter(unused -> !request.stubs()).map(own -> QueryTemplates.of(own, language));
    List<OperationType> present = operationsIn(queries);
    // A pack's queries and schema fit only each other, so they are never mixed with a user's.
    if (copy.isPresent() && !hasOwnStatements(folder, present, copy.get(), language)) {
      return of(folder, keys, Content.PACK, queries, copy.get());
    }
    // The pack's keys describe its engine, but this one is a promise of its own statements.
    keys.remove("requireWrites");
    List<OperationType> missing =
        Stream.of(OperationType.values()).filter(type -> !present.contains(type)).toList();
    Content content = present.isEmpty() ? Content.STUBS : Content.OWN_QUERIES;
    return of(folder, keys, content, queries, QueryTemplates.stubs(place, missing, language));
  }

  private static NewProject of(
      Path folder,
      Map<String, String> keys,
      Content content,
      Path queries,
      Map<String, String> files) {
    String properties = PropertiesTemplate.fill(keys, content != Content.NO_QUERIES);
    Project project = Project.parse(folder, properties);
    Path file = folder.resolve(Project.FILE);
    if (isTaken(file) && !holds(file, properties)) {
      throw new InvalidArgumentException(
          "%s already exists, so nothing was written; edit it, move it away, or choose another folder"
              .formatted(file));
    }
    return new NewProject(project, properties, content, queries, files);
  }

  private static Language language(Request request, boolean hasPack, Path queries) {
    boolean isJdbc = request.url().matches("(?is)jdbc:.*");
    Language usual = isJdbc ? Language.SQL : Language.CYPHER;
    if (!hasPack) {
      // An SQL engine mostly has a JDBC driver, so a program is taken for a graph database.
      boolean hasSql = filesIn(queries).anyMatch(file -> Folders.name(file).endsWith(".sql"));
      return request.language().orElse(hasSql ? Language.SQL : usual);
    }
    if (request.language().orElse(usual) != usual) {
      throw new InvalidArgumentException(
          "the language of %s is %s; leave out --language"
              .formatted(Secrets.url(request.url()), EnumNames.id(usual)));
    }
    return usual;
  }

  /** Goes by the names alone, since the folder may hold anything, such as a dump of many GB. */
  private static List<OperationType> operationsIn(Path folder) {
    QueryFolder names =
        new QueryFolder("", filesIn(folder).collect(toMap(Folders::name, file -> "", (a, b) -> a)));
    return Stream.of(OperationType.values()).filter(names::hasFileFor).toList();
  }

  /** Files that are exactly the pack's come from an earlier run, which may have been cut short. */
  private static boolean hasOwnStatements(
      Path folder, List<OperationType> present, Map<String, String> ofPack, Language language) {
    Stream<String> loaders =
        Stream.of("graph/schema", "graph/load")
            .map(name -> QueryTemplates.path(QueryTemplates.FOLDER, name, language))
            .filter(path -> isTaken(folder.resolve(path)));
    return Stream.concat(
            present.stream()
                .map(type -> QueryTemplates.path(QueryTemplates.FOLDER, type, language)),
            loaders)
        .anyMatch(path -> !holds(folder.resolve(path), ofPack.getOrDefault(path, "")));
  }

  private static Stream<Path> filesIn(Path folder) {
    return Files.isDirectory(folder) ? Folders.children(folder).stream() : Stream.empty();
  }

  /** A jar inside the project keeps a relative path, so that the folder can be moved. */
  private static String fromTheProject(String classPath, Path folder) {
    String inside = folder.toAbsolutePath().normalize() + File.separator;
    return Stream.of(classPath.split(File.pathSeparator))
        .filter(entry -> !entry.isBlank())
        .map(entry -> Path.of(entry).toAbsolutePath().normalize().toString())
        .map(entry -> entry.startsWith(inside) ? entry.substring(inside.length()) : entry)
        .collect(joining(File.pathSeparator));
  }

  /** A link to nothing is the user's too, and a write would follow it. */
  private static boolean isTaken(Path file) {
    return Files.exists(file, NOFOLLOW_LINKS);
  }

  private static boolean holds(Path file, String text) {
    String asBytes = new String(text.getBytes(UTF_8), ISO_8859_1);
    return Files.isRegularFile(file)
        && file.toFile().length() == asBytes.length()
        && TextFiles.readAsLatin1(file).equals(asBytes);
  }

  /** Tells whether the properties hold a password, and so are for their owner alone. */
  public boolean isPrivate() {
    return Secrets.areAmong(project.properties());
  }

  /** Writes each file that is not there yet, and returns those. */
  public List<Path> write() {
    TextFiles.createFolder(queries);
    Map<Path, String> texts = new LinkedHashMap<>();
    files.forEach((name, text) -> texts.put(project.folder().resolve(name), text));
    // The properties come last, so that only a whole folder is ever a project.
    Path last = project.folder().resolve(Project.FILE);
    texts.put(last, properties);
    texts.keySet().removeIf(NewProject::isTaken);
    texts.forEach(
        (file, text) -> {
          TextFiles.createFolder(requireNonNull(file.toAbsolutePath().getParent()));
          if (file.equals(last) && isPrivate()) {
            TextFiles.createPrivate(file);
          }
          TextFiles.write(file, text);
        });
    return List.copyOf(texts.keySet());
  }
}
