package io.snbkit.queries.statements;

import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The statement files of a project or a pack, found by their names in any letter case. */
public final class QueryFolder {
  /** A folder without files. */
  public static final QueryFolder EMPTY = new QueryFolder("", Map.of());

  /** The names of the BI workload's files start with this, and its reads are {@code bi/bi1} on. */
  public static final String BI = "bi/";

  private static final Pattern BI_READ = Pattern.compile("(bi/)?bi[-_]?0?(?=[0-9]{1,2}$)");
  private static final String PROBES = "probes/";
  private static final List<String> SUBFOLDERS = List.of("probes", "acid", "graph", "bi");
  private static final Pattern OPERATION =
      Pattern.compile(
          "(?<folder>(?:probes/)?)(?:i(?<letter>[csu])[-_]?|interactive-(?<kind>complex|short|update)-)0?(?<number>[0-9]{1,2})(?<part>-add-[a-z-]+)?");

  private record QueryFile(
      String place, String path, String text, Language language, boolean isPart) {}

  private final Map<String, List<QueryFile>> files = new HashMap<>();
  private final Map<String, List<Statement>> parsed = new ConcurrentHashMap<>();

  /**
   * Holds texts by their paths below the folder, with forward slashes.
   *
   * @param place what stands before such a path in a message
   */
  public QueryFolder(String place, Map<String, String> texts) {
    texts.forEach(
        (path, text) -> languageOf(path).ifPresent(known -> add(place, path, text, known)));
  }

  /** Returns these files, and those of the other folder for the names that have none here. */
  public QueryFolder over(QueryFolder other) {
    QueryFolder merged = new QueryFolder("", Map.of());
    merged.files.putAll(other.files);
    merged.files.putAll(files);
    return merged;
  }

  /** Reads the statement files in a folder, and in those of its subfolders that have a meaning. */
  public static QueryFolder read(Path folder) {
    Map<String, String> texts = new TreeMap<>();
    for (Path child : Folders.children(folder)) {
      String name = child.getFileName().toString();
      boolean isSubfolder =
          SUBFOLDERS.contains(name.toLowerCase(Locale.ROOT)) && Files.isDirectory(child);
      for (Path file : isSubfolder ? Folders.children(child) : List.of(child)) {
        String path = isSubfolder ? name + "/" + file.getFileName() : name;
        // An editor's lock files and macOS's shadow files start with a dot, and are not text.
        if (languageOf(path).isPresent() && !Folders.name(file).startsWith(".")) {
          texts.put(path, TextFiles.read(file));
        }
      }
    }
    return new QueryFolder(folder + File.separator, texts);
  }

  private static Optional<Language> languageOf(String path) {
    int dot = path.lastIndexOf('.');
    return dot < 0
        ? Optional.empty()
        : Language.ofExtension(path.substring(dot + 1).toLowerCase(Locale.ROOT));
  }

  private void add(String place, String path, String text, Language language) {
    String name = path.substring(0, path.lastIndexOf('.')).toLowerCase(Locale.ROOT);
    Matcher read = BI_READ.matcher(name);
    if (read.lookingAt()) {
      name = read.replaceFirst("$1bi");
    }
    Matcher operation = OPERATION.matcher(name);
    boolean isPart = false;
    if (operation.matches()) {
      String kind = Objects.requireNonNullElse(operation.group("letter"), operation.group("kind"));
      name = operation.group("folder") + "i" + kind.charAt(0) + operation.group("number");
      isPart = operation.group("part") != null;
    }
    files
        .computeIfAbsent(name, unused -> new ArrayList<>())
        .add(new QueryFile(place, path, text, language, isPart));
  }

  /** Tells whether the folder has a file for the operation, even one with only comments. */
  public boolean hasFileFor(OperationType type) {
    return files.containsKey(EnumNames.id(type));
  }

  /** Tells whether there is a file such as {@code bi/BI1}, even one with only comments. */
  public boolean hasFile(String name) {
    return files.containsKey(name.toLowerCase(Locale.ROOT));
  }

  /** Tells whether the folder has files, and all of them are in {@code bi/}. */
  public boolean hasOnlyBi() {
    return !files.isEmpty() && biNames().size() == files.size();
  }

  /** Returns the names of the files in {@code bi/} in order, also of those with only comments. */
  public List<String> biNames() {
    return files.keySet().stream().filter(name -> name.startsWith(BI)).sorted().toList();
  }

  /** Tells whether a file such as {@code bi-1.sql} lies outside {@code bi/}. */
  public boolean hasMisplacedBiReads() {
    return files.keySet().stream().anyMatch(name -> name.matches("bi[0-9]{1,2}"));
  }

  public List<Statement> operation(OperationType type) {
    return statements(EnumNames.id(type));
  }

  public List<Statement> probe(OperationType type) {
    return statements(PROBES + EnumNames.id(type));
  }

  /** Tells whether a file such as {@code graph/load} exists, and has a statement. */
  public boolean has(String name) {
    return !statements(name).isEmpty();
  }

  /** Returns the statements of a file such as {@code acid/read}, or none if it is missing. */
  public List<Statement> statements(String name) {
    return parsed.computeIfAbsent(name, this::parse);
  }

  /** Returns the statements of a file that takes no parameters. */
  public List<Statement> script(String name) {
    List<Statement> statements = statements(name);
    for (Statement statement : statements) {
      if (!statement.placeholders().isEmpty()) {
        throw statement.unknown(statement.placeholders().get(0), "none in this file");
      }
    }
    return statements;
  }

  /** LDBC splits an update into files whose names extend that of the main one, which goes first. */
  private List<Statement> parse(String name) {
    Map<QueryFile, List<Statement>> written = new LinkedHashMap<>();
    files.getOrDefault(name, List.of()).stream()
        .sorted(Comparator.comparingInt(file -> file.path().length()))
        .forEach(file -> written.put(file, parse(file)));
    written.values().removeIf(List::isEmpty);
    if (written.size() > 1 && !written.keySet().stream().allMatch(QueryFile::isPart)) {
      List<QueryFile> twins = List.copyOf(written.keySet());
      throw new InvalidArgumentException(
          "%s%s and %s are two files for one query; remove one of them"
              .formatted(twins.get(0).place(), twins.get(0).path(), twins.get(1).path()));
    }
    return written.values().stream().flatMap(List::stream).toList();
  }

  private List<Statement> parse(QueryFile file) {
    return StatementParser.parse(file.place() + file.path(), file.text(), file.language());
  }
}
