package io.snbkit.cli.output;

import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.files.AtomicFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
import io.snbkit.queries.Project;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.providers.Providers;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The files and folders that a command reads, which none of its outputs may overwrite. */
public final class CommandInputs {
  /** These options name outputs. Every other option that takes a path names an input. */
  private static final Set<String> NOT_INPUTS =
      Set.of("--out", "--json", "--junit", "--journal", "--save-history", "--report", "--sync-dir");

  private static final Set<String> URL_OPTIONS = Set.of("--target", "--replica", "--against");
  private static final Pattern URL_OF_A_PATH =
      Pattern.compile("(?is)(?:embedded|ldbc|jdbc:duckdb|jdbc:sqlite):(.+?)(?:[?;]\\w+=.*)?");
  private static final Pattern RESULT_NAME = Pattern.compile("(?i).*\\.(jsonl?|xml|html?|md)");
  private static final int FOLDER_LEVELS = 3;

  private final List<Path> paths = new ArrayList<>();
  private final List<Path> propertyFiles = new ArrayList<>();

  /** Takes the inputs that the options name. */
  public CommandInputs(CommandSpec command) {
    for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
      if (variable.getKey().matches("SNBKIT_\\w+_FILE") && new File(variable.getValue()).isFile()) {
        paths.add(Path.of(variable.getValue()));
      }
    }
    for (OptionSpec option : command.options()) {
      Object value = option.getValue();
      for (Object one :
          value instanceof Collection<?> several ? several : Collections.singleton(value)) {
        if (one instanceof Path path && !NOT_INPUTS.contains(option.longestName())) {
          (option.longestName().equals("-P") ? propertyFiles : paths).add(path);
        } else if (one instanceof String text) {
          pathsIn(option.longestName(), text)
              .map(File::new)
              .filter(File::exists)
              .map(File::toPath)
              .forEach(paths::add);
        }
      }
    }
  }

  private static Stream<String> pathsIn(String option, String text) {
    if (option.equals("--classpath")) {
      return Stream.of(text.split(File.pathSeparator, -1))
          .filter(entry -> new File(entry).isFile());
    }
    if (option.endsWith("-file")) {
      return Stream.of(text);
    }
    return URL_OPTIONS.contains(option)
        ? Stream.concat(pathIn(text), pathsOfProject(text))
        : Stream.of();
  }

  private static Stream<String> pathIn(String url) {
    Matcher parts = URL_OF_A_PATH.matcher(url);
    return parts.matches() ? Stream.of(parts.group(1)) : Stream.of();
  }

  /** The project's folder itself is no input, since it may hold results too. */
  private static Stream<String> pathsOfProject(String target) {
    List<String> found = new ArrayList<>(List.of(target + File.separator + Project.FILE));
    try {
      for (Project project : Project.at(target).stream().toList()) {
        found.add(project.folder().resolve(Project.FILE).toString());
        pathIn(project.url()).forEach(found::add);
        project.queriesFolder().map(Path::toString).ifPresent(found::add);
        String jars = project.settings(Map.of()).getOrDefault(Providers.CLASS_PATH, "");
        pathsIn("--classpath", jars).forEach(found::add);
      }
    } catch (InvalidArgumentException e) {
      // The command reports a wrong project when it opens it.
    }
    return found.stream();
  }

  public void addAll(Collection<Path> more) {
    paths.addAll(more);
  }

  /** Tells whether the file is one of the inputs, under any of its names. */
  public boolean contains(Path file) {
    return isPropertyFile(file)
        || paths.stream().anyMatch(input -> !Files.isDirectory(input) && isSameFile(input, file));
  }

  boolean isPropertyFile(Path file) {
    return propertyFiles.stream().anyMatch(input -> isSameFile(input, file));
  }

  /** Finds the data set's folder or the store of which this existing file is a part. */
  Optional<Path> folderThatHolds(Path file) {
    // An empty file with a result's name is what a command leaves when it dies.
    if (!Files.isRegularFile(file)
        || (file.toFile().length() == 0
            && RESULT_NAME.matcher(AtomicFiles.target(file).toString()).matches())) {
      return Optional.empty();
    }
    return paths.stream()
        .filter(Files::isDirectory)
        .flatMap(folder -> foldersRead(folder).stream())
        .filter(folder -> holds(folder, file, FOLDER_LEVELS))
        .findFirst();
  }

  /** Returns only the data set's own folders, since the folder above them may hold results too. */
  private static List<Path> foldersRead(Path given) {
    List<Path> folders = new ArrayList<>();
    try {
      DatasetFolder dataset = DatasetFolder.find(given);
      folders.add(dataset.network());
      StreamChoice.near(dataset.network()).fitting().forEach(set -> folders.add(set.folder()));
      folders.add(dataset.parameters());
    } catch (InvalidArgumentException e) {
      // The folder is a store or a part of a data set, or the data set has no parameters.
    }
    return folders.isEmpty() ? List.of(given) : folders;
  }

  /** Compares each file, since a link in the folder can lead anywhere. */
  private static boolean holds(Path folder, Path file, int levels) {
    return levels > 0
        && Files.isReadable(folder)
        && Folders.children(folder).stream()
            .anyMatch(
                child ->
                    Files.isDirectory(child)
                        ? holds(child, file, levels - 1)
                        : isSameFile(child, file));
  }

  /** Sees through symbolic and hard links, also to a file that does not exist yet. */
  public static boolean isSameFile(Path one, Path other) {
    try {
      return (Files.exists(one) && Files.exists(other))
          ? Files.isSameFile(one, other)
          : canonical(one).equals(canonical(other));
    } catch (IOException e) {
      throw TextFiles.unreadable(other, e);
    }
  }

  /** Lists the folders that the options name, and those that their data sets are read from. */
  List<Path> folders() {
    return paths.stream()
        .filter(Files::isDirectory)
        .flatMap(folder -> Stream.concat(Stream.of(folder), foldersRead(folder).stream()))
        .toList();
  }

  /** Tells whether a path is the folder or lies in it, under any name. Neither need exist. */
  static boolean isWithin(Path path, Path folder) {
    try {
      return canonical(path).toPath().startsWith(canonical(folder).toPath());
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
  }

  private static File canonical(Path file) throws IOException {
    return AtomicFiles.target(file).toFile().getCanonicalFile();
  }
}
