package io.snbkit.queries;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
import io.snbkit.files.process.ShellCommand;
import io.snbkit.queries.internal.project.LoadRecord;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.providers.VendorJars;
import io.snbkit.sdk.secrets.Secrets;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A user's folder with {@code snbkit.properties}. Reading it reaches no database. */
public final class Project {
  /** The name of the file that makes a folder a project. */
  public static final String FILE = "snbkit.properties";

  /** The variable that tells the commands where the data set is. */
  public static final String DATA_VARIABLE = "SNBKIT_DATA";

  private static final String SCHEME = Providers.PROJECT + ":";
  // These URLs go on with a path. A second word with a colon, such as mem:, names no file.
  private static final Pattern BEFORE_A_PATH =
      Pattern.compile(
          "(?i)(embedded:|ldbc:|jdbc:(?:duckdb:|derby:|hsqldb:file:|(?:sqlite|h2):(?:file:)?+))(?![/~:?;]|\\w*:|$)");

  private final Path folder;
  private final ProjectKeys keys;
  private final String url;
  private final Optional<Path> data;
  private final List<String> nodeNames;
  private final Optional<String> node;
  private final ProjectDisk disk;

  private Project(
      Path folder, ProjectKeys keys, Optional<Path> data, Optional<String> node, ProjectDisk disk) {
    this.disk = disk;
    this.folder = folder;
    this.keys = keys;
    this.data = data;
    this.node = node;
    nodeNames = ProjectNode.namesIn(keys);
    nodeNames.forEach(name -> urlOf(NodeKey.URL.of(name)));
    List<String> writers =
        nodes().stream().filter(one -> !one.readOnly()).map(ProjectNode::name).toList();
    if (writers.isEmpty()) {
      String first = nodes().get(0).name();
      throw keys.refusal(
          NodeKey.READ_ONLY.of(first), "every node is read-only; take that key from the primary");
    }
    boolean ofNode = namesNodes() && (node.isPresent() || keys.get(ProjectKeys.URL).isEmpty());
    String key = ofNode ? NodeKey.URL.of(node.orElse(writers.get(0))) : ProjectKeys.URL;
    url = disk.urlOfCopy().orElse(urlOf(key));
  }

  private String urlOf(String key) {
    String typed =
        keys.get(key)
            .map(written -> disk.expand(written, absolute()))
            .orElseThrow(
                () ->
                    keys.refusal(
                        key, "it is missing; add a line such as url=jdbc:duckdb:snb.duckdb"));
    if (!typed.matches("(?s)[A-Za-z][\\w+.-]+:.*") || hasScheme(typed)) {
      throw keys.refusal(
          key,
          "'%s' is not a database's URL; start it with jdbc:, bolt:, exec: or another scheme, without quotes"
              .formatted(Secrets.url(typed)));
    }
    Matcher start = BEFORE_A_PATH.matcher(typed);
    return start.lookingAt()
        ? start.group() + absolute() + File.separator + typed.substring(start.end())
        : typed;
  }

  /**
   * Reads the project that a target names, by its folder or its file. A URL names none.
   *
   * @throws InvalidArgumentException if the project's file is missing or wrong
   */
  public static Optional<Project> at(String target) {
    File named = new File(hasScheme(target) ? target.substring(SCHEME.length()) : target);
    if (!named.exists() && !hasScheme(target)) {
      return Optional.empty();
    }
    Path file = named.getName().equals(FILE) ? named.toPath() : named.toPath().resolve(FILE);
    if (!Files.exists(file)) {
      throw new InvalidArgumentException(
          "%1$s is neither a URL nor a folder with %2$s; write a project with 'snbkit init DIR --url URL', or name a data set or a store as embedded:%1$s"
              .formatted(named, FILE));
    }
    Path folder = Objects.requireNonNullElse(file.getParent(), Path.of("."));
    return Optional.of(parse(folder, TextFiles.read(file)));
  }

  /** Returns the project that this text makes of a folder, which need not exist yet. */
  public static Project parse(Path folder, String properties) {
    return new Project(
        folder,
        ProjectKeys.parse(folder.resolve(FILE), properties),
        Optional.empty(),
        Optional.empty(),
        ProjectDisk.USUAL);
  }

  private static boolean hasScheme(String target) {
    return target.regionMatches(true, 0, SCHEME, 0, SCHEME.length());
  }

  /** Returns the names of all the keys that a project may have. */
  public static List<String> keyNames() {
    return ProjectKeys.ALL;
  }

  public Path folder() {
    return folder;
  }

  private Path absolute() {
    return folder.toAbsolutePath().normalize();
  }

  /** Returns the database's URL, in which a relative path has been made absolute. */
  public String url() {
    return url;
  }

  /** Returns the file's keys as they were written. */
  public Map<String, String> properties() {
    return keys.asMap();
  }

  /** Adds the project's class path and login to a command's settings, which go first. */
  public Map<String, String> settings(Map<String, String> given) {
    Map<String, String> settings = new HashMap<>(given);
    for (String key : ProjectKeys.SETTINGS) {
      keys.get(key).ifPresent(value -> settings.putIfAbsent(key, value));
    }
    keys.get(Providers.CLASS_PATH, this::classPath)
        .ifPresent(
            own ->
                settings.merge(
                    Providers.CLASS_PATH, own, (first, more) -> first + File.pathSeparator + more));
    return settings;
  }

  private String classPath(String typed) {
    String entries =
        Arrays.stream(typed.split(File.pathSeparator))
            .filter(entry -> !entry.isBlank())
            .map(entry -> new File(entry.strip()))
            .map(
                entry ->
                    entry.isAbsolute() ? entry : new File(absolute().toFile(), entry.getPath()))
            .map(File::getPath)
            .collect(Collectors.joining(File.pathSeparator));
    // A jar that is missing is reported here, with the file and the key that name it.
    VendorJars.entries(entries);
    return entries;
  }

  /** Returns this project with commands that get this data set. */
  public Project withData(Dataset dataset) {
    return new Project(folder, keys, Optional.of(dataFolder(dataset)), node, disk);
  }

  /** Returns the folder that a command gets for this data set. */
  public static Path dataFolder(Dataset dataset) {
    Path graph = dataset.folder().toAbsolutePath().normalize();
    // The parent of a folder with another name may hold a second graph.
    boolean usual = Folders.name(graph).equals("social_network");
    return usual ? requireNonNull(graph.getParent()) : graph;
  }

  /** Returns this project on the scratch disk that the settings name, if they name one. */
  public Project onDiskOf(Map<String, String> settings) {
    return new Project(folder, keys, data, node, new ProjectDisk(settings));
  }

  /** Tells whether the database is on a scratch disk, and so will not outlast the check. */
  public boolean isOnScratchDisk() {
    return disk.isScratch();
  }

  /** Tells whether the URL or the start command puts the data where {@code $SNBKIT_DISK} says. */
  public boolean followsDisk() {
    return Stream.concat(
            keys.get(ProjectKeys.URL).stream(), startCommand().map(ShellCommand::line).stream())
        .anyMatch(ProjectDisk::isMentionedIn);
  }

  /** Returns the data set for the commands: the given one, or else that of the last load. */
  public Optional<Path> data() {
    return data.or(() -> LoadRecord.in(folder).map(LoadRecord::data));
  }

  public Optional<ShellCommand> loadCommand() {
    return command(ProjectKeys.LOAD);
  }

  public Optional<ShellCommand> resetCommand() {
    return command(ProjectKeys.RESET);
  }

  /** Returns the command that replaces the BI graph with a snapshot. */
  public Optional<ShellCommand> biLoadCommand() {
    return command(ProjectKeys.BI_LOAD);
  }

  /** Returns the command that applies one of BI's daily batches. */
  public Optional<ShellCommand> biBatchCommand() {
    return command(ProjectKeys.BI_BATCH);
  }

  /** Returns where the database sees the root of a BI data set, if not where snbkit does. */
  public Optional<String> biDataRoot() {
    return keys.get(ProjectKeys.BI_DATA_ROOT);
  }

  /** Returns the command that starts the database, which may be made of every node's. */
  public Optional<ShellCommand> startCommand() {
    return command(ProjectKeys.START).or(() -> onEveryNode(NodeKey.START));
  }

  /** Returns the command that kills the database, which may be made of every node's. */
  public Optional<ShellCommand> killCommand() {
    return command(ProjectKeys.KILL).or(() -> onEveryNode(NodeKey.KILL));
  }

  /** Tells whether one command starts all the named nodes, as a cluster's bootstrap may need. */
  public boolean startsNodesJointly() {
    return namesNodes() && command(ProjectKeys.START).isPresent();
  }

  private Optional<ShellCommand> onEveryNode(NodeKey key) {
    List<ShellCommand> own = nodes().stream().flatMap(one -> one.command(key).stream()).toList();
    return own.size() == nodes().size()
        ? Optional.of(ShellCommand.together(own))
        : Optional.empty();
  }

  private Optional<ShellCommand> command(String key) {
    return keys.get(key).map(this::shell);
  }

  private ShellCommand shell(String line) {
    return new ShellCommand(line, absolute(), variables());
  }

  /** Tells whether the project has keys such as {@code node.n1.url}. */
  public boolean namesNodes() {
    return !nodeNames.isEmpty();
  }

  /** Returns the named nodes in the order of their names, or else the one node of the URL. */
  public List<ProjectNode> nodes() {
    return (namesNodes() ? nodeNames : List.of(ProjectNode.ONLY))
        .stream().map(name -> new ProjectNode(name, keys, this::shell)).toList();
  }

  /** Returns this project with the URL of the node that {@link ProjectNode#SETTING} names. */
  public Project onNodeOf(Map<String, String> settings) {
    Optional<String> named = Optional.ofNullable(settings.get(ProjectNode.SETTING));
    return named.isEmpty() ? this : new Project(folder, keys, data, named, disk);
  }

  private Map<String, String> variables() {
    Map<String, String> variables = disk.variables(absolute(), keys);
    data().ifPresent(path -> variables.putIfAbsent(DATA_VARIABLE, path.toString()));
    return variables;
  }

  /** Returns the folder of the project's own query files, if it has one. */
  public Optional<Path> queriesFolder() {
    Path queries = folder.resolve(keys.get(ProjectKeys.QUERIES).orElse(ProjectKeys.QUERIES));
    if (Files.isDirectory(queries)) {
      return Optional.of(queries);
    }
    if (keys.get(ProjectKeys.QUERIES).isPresent()) {
      throw keys.refusal(
          ProjectKeys.QUERIES,
          queries + " is not a folder; a relative path starts from the project's");
    }
    return Optional.empty();
  }

  /** Tells whether the pack supplies each file and key that the project lacks. */
  public boolean extendsPack() {
    return keys.get(ProjectKeys.EXTENDS_PACK, Conventions::flag).orElse(false);
  }

  ProjectKeys keys() {
    return keys;
  }
}
