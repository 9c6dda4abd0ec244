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
 * @param queries the folder of the workload's query files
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
      Path folder,
      String url,
      String classPath,
      boolean stubs,
      Optional<Language> language,
      WorkloadFiles workload) {
    private boolean hasSubfolder() {
      return !workload.subfolder().isEmpty();
    }
  }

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
    if (request.hasSubfolder()) {
      throw new InvalidArgumentException(
          "%s runs no query files, which this workload needs; give a jdbc:, bolt:, neo4j: or exec: URL"
              .formatted(Secrets.url(request.url())));
    }
    NewProject plain =
        of(request.folder(), keys, false, Content.NO_QUERIES, request.folder(), Map.of());
    if (request.stubs() || request.language().isPresent()) {
      throw new InvalidArgumentException(
          "%s answers the operations itself, and runs no query files; leave out --stubs and --language"
              .formatted(Secrets.url(request.url())));
    }
    return plain;
  }

  private static NewProject withQueries(Request request, Map<String, String> keys) {
    Path folder = request.folder();
    WorkloadFiles workload = request.workload();
    Optional<Project> joined = projectToJoin(request, keys);
    String place =
        joined.isPresent()
            ? setting(joined.get(), QueryTemplates.FOLDER).orElse(QueryTemplates.FOLDER)
            : placeOfQueries(request, keys);
    Path all = place.equals(".") ? folder : folder.resolve(place);
    Path queries = all.resolve(workload.subfolder());
    Optional<Pack> pack = workload.pack(request.url());
    Optional<Pack> ofEngine = Pack.forUrl(request.url());
    Language language = language(request, pack.or(() -> ofEngine).isPresent(), all, queries);
    // Interactive's keys are always set, so that its files can be added later.
    ofEngine.ifPresent(own -> own.properties().forEach(keys::putIfAbsent));
    pack.ifPresent(
        own ->
            own.properties()
                .forEach((key, value) -> keys.putIfAbsent(ownKey(workload, key), value)));
    Optional<Map<String, String>> copy =
        pack.filter(unused -> !request.stubs())
            .map(own -> QueryTemplates.of(own, workload, place, language));
    List<String> present = namesIn(all, workload);
    // A pack's queries and schema fit only each other, so they are never mixed with a user's.
    if (copy.isPresent() && !hasOwnStatements(request, place, present, copy.get(), language)) {
      return of(folder, keys, joined.isPresent(), Content.PACK, queries, copy.get());
    }
    // The pack's keys describe its engine, but this one is a promise of its own statements.
    keys.remove("requireWrites");
    // In a project that extends its pack, a stub would switch the pack's file off.
    boolean packServes = copy.isPresent() && joined.filter(Project::extendsPack).isPresent();
    List<String> missing =
        workload.names().stream().filter(name -> !packServes && !present.contains(name)).toList();
    Content content = present.isEmpty() ? Content.STUBS : Content.OWN_QUERIES;
    Map<String, String> stubs = QueryTemplates.stubs(workload, missing, place, language);
    return of(folder, keys, joined.isPresent(), content, queries, stubs);
  }

  /** Returns a workload's own form of a key, such as {@code bi.dates}, if it has one. */
  private static String ownKey(WorkloadFiles workload, String key) {
    String own = workload.subfolder() + "." + key;
    return Project.keyNames().contains(own) ? own : key;
  }

  /** Query files that lie in the project's folder itself stay there. */
  private static String placeOfQueries(Request request, Map<String, String> keys) {
    if (isTaken(request.folder().resolve(QueryTemplates.FOLDER))
        || namesIn(request.folder(), request.workload()).isEmpty()) {
      return QueryTemplates.FOLDER;
    }
    keys.put(QueryTemplates.FOLDER, ".");
    return ".";
  }

  /** Finds the project that is already in the folder, if the workload can be added to it. */
  private static Optional<Project> projectToJoin(Request request, Map<String, String> keys) {
    Path file = request.folder().resolve(Project.FILE);
    if (!request.hasSubfolder() || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    Project existing = Project.parse(request.folder(), TextFiles.read(file));
    Project asked = Project.parse(request.folder(), PropertiesTemplate.fill(keys, true));
    if (!existing.url().equals(asked.url())) {
      throw new InvalidArgumentException(
          "%s is for %s, so nothing was written; give that URL, or choose another folder"
              .formatted(file, Secrets.url(setting(existing, "url").orElse(existing.url()))));
    }
    Optional<String> jars = setting(asked, Providers.CLASS_PATH);
    if (jars.isPresent() && !jars.equals(setting(existing, Providers.CLASS_PATH))) {
      throw new InvalidArgumentException(
          "%s already exists and is never changed; name the jars in its line classpath=, and leave out --classpath"
              .formatted(file));
    }
    return Optional.of(existing);
  }

  private static Optional<String> setting(Project project, String key) {
    return project.properties().entrySet().stream()
        .filter(entry -> entry.getKey().equalsIgnoreCase(key) && !entry.getValue().isBlank())
        .map(entry -> entry.getValue().strip())
        .findFirst();
  }

  /** A project that the workload joins keeps its properties. */
  private static NewProject of(
      Path folder,
      Map<String, String> keys,
      boolean joins,
      Content content,
      Path queries,
      Map<String, String> files) {
    Path file = folder.resolve(Project.FILE);
    String properties =
        joins ? TextFiles.read(file) : PropertiesTemplate.fill(keys, content != Content.NO_QUERIES);
    Project project = Project.parse(folder, properties);
    if (!joins && isTaken(file) && !holds(file, properties) && !addsOnlyBiKeys(file, project)) {
      throw new InvalidArgumentException(
          "%s already exists, so nothing was written; edit it, move it away, or choose another folder"
              .formatted(file));
    }
    return new NewProject(project, properties, content, queries, files);
  }

  /** Tells whether the file is that of the same project, which was started for BI. */
  private static boolean addsOnlyBiKeys(Path file, Project planned) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    Map<String, String> present = TextFiles.asMap(TextFiles.properties(file));
    return present.keySet().removeIf(key -> key.startsWith("bi."))
        && present.equals(planned.properties());
  }

  private static Language language(Request request, boolean hasPack, Path... queries) {
    boolean isJdbc = request.url().matches("(?is)jdbc:.*");
    Language usual = isJdbc ? Language.SQL : Language.CYPHER;
    if (!hasPack) {
      // An SQL engine mostly has a JDBC driver, so a program is taken for a graph database.
      boolean hasSql =
          Stream.of(queries)
              .flatMap(NewProject::filesIn)
              .anyMatch(file -> Folders.name(file).endsWith(".sql"));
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
  private static List<String> namesIn(Path queries, WorkloadFiles workload) {
    String prefix = workload.subfolder().isEmpty() ? "" : workload.subfolder() + "/";
    QueryFolder names =
        new QueryFolder(
            "",
            filesIn(queries.resolve(prefix))
                .collect(toMap(file -> prefix + Folders.name(file), file -> "", (a, b) -> a)));
    return workload.names().stream().filter(name -> names.hasFile(name)).toList();
  }

  /** Files that are exactly the pack's come from an earlier run, which may have been cut short. */
  private static boolean hasOwnStatements(
      Request request,
      String place,
      List<String> present,
      Map<String, String> ofPack,
      Language language) {
    Path folder = request.folder();
    Stream<String> loaders =
        request.workload().loaders().stream()
            .map(name -> QueryTemplates.path(place, name, language))
            .filter(path -> isTaken(folder.resolve(path)));
    return Stream.concat(
            present.stream().map(name -> QueryTemplates.path(place, name, language)), loaders)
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
