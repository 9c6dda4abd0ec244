package io.snbkit.queries;

import static java.lang.String.CASE_INSENSITIVE_ORDER;

import io.snbkit.files.process.ShellCommand;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Holds what a project says of one node of its database. */
public final class ProjectNode {
  /** The setting that opens a project on one of its nodes. */
  public static final String SETTING = "node";

  /** The variable that tells a command which node it is for. */
  public static final String VARIABLE = "SNBKIT_NODE";

  static final String ONLY = "n1";

  // Of two names that differ in a number, such as n2 and n10, the shorter has the lower one.
  private static final Comparator<String> BY_NUMBER =
      Comparator.comparing((String name) -> name.replaceAll("[0-9]+", "0"), CASE_INSENSITIVE_ORDER)
          .thenComparing(String::length)
          .thenComparing(CASE_INSENSITIVE_ORDER);

  private final String name;
  private final ProjectKeys keys;
  private final Function<String, ShellCommand> shell;

  ProjectNode(String name, ProjectKeys keys, Function<String, ShellCommand> shell) {
    this.name = name;
    this.keys = keys;
    this.shell = shell;
  }

  /** Returns the names of the nodes, each of which has been checked to have a URL. */
  static List<String> namesIn(ProjectKeys keys) {
    Set<String> names = new TreeSet<>(BY_NUMBER);
    keys.asMap().keySet().stream()
        .sorted()
        .forEach(key -> NodeKey.nodeIn(key).ifPresent(names::add));
    for (String name : names) {
      if (keys.get(NodeKey.URL.of(name)).isEmpty()) {
        throw keys.refusal(
            NodeKey.URL.of(name), "it is missing; add it, or correct the name in the node's keys");
      }
    }
    return List.copyOf(names);
  }

  public String name() {
    return name;
  }

  public boolean readOnly() {
    return keys.get(spelled(NodeKey.READ_ONLY), Conventions::flag).orElse(false);
  }

  public Optional<ShellCommand> command(NodeKey key) {
    return keys.get(spelled(key)).map(line -> shell.apply(line).with(VARIABLE, name));
  }

  /**
   * Returns the file that names the node's process. Its key may hold {@code $SNBKIT_NODE} and
   * {@code $SNBKIT_DISK}.
   */
  public Optional<Path> pidFile() {
    return command(NodeKey.PID_FILE).map(this::pathIn);
  }

  private Path pathIn(ShellCommand typed) {
    String path = typed.line().replace("${" + VARIABLE + "}", name).replace("$" + VARIABLE, name);
    return typed.folder().resolve(new ProjectDisk(typed.variables()).expand(path, typed.folder()));
  }

  private String spelled(NodeKey key) {
    // The only node of a project is started and killed by the project's own keys.
    boolean isOnly = keys.get(NodeKey.URL.of(name)).isEmpty();
    return Stream.of(key.of(name), key.ofAll(), isOnly ? key.word : key.ofAll())
        .filter(spelling -> keys.get(spelling).isPresent())
        .findFirst()
        .orElse(key.ofAll());
  }
}
