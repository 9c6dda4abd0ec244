package io.snbkit.dataset.layout;

import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the folders and files that go with a graph. LDBC publishes the graph, the streams, the
 * parameters and the validation files in separate archives, and labels each with its scale factor.
 */
public final class CompanionFolders {
  /** LDBC's script packs the streams inside a folder {@code datagen-graphs}. */
  static final String STREAM_FOLDERS =
      DatasetFolder.NETWORK + ".*|.*(update|stream|numpart).*|datagen-graphs";

  private static final String VALIDATION_FILE = "validation_params(?!.*unfinished).*\\.csv";
  private static final int LEVELS_INSIDE = 2;

  private final Path network;
  private final List<Path> homes;
  private final Optional<String> scaleFactor;

  /** The graph's folder need not exist, since a machine that only drives a run may lack it. */
  public CompanionFolders(Path network) {
    this.network = network;
    homes =
        Stream.of(network.toAbsolutePath().normalize(), Folders.real(network))
            .flatMap(graph -> upFrom(graph, DatasetFolder.NETWORK + ".*").stream())
            .distinct()
            .toList();
    scaleFactor =
        homes.stream()
            .filter(
                home ->
                    home.equals(homes.get(0))
                        || Folders.name(home).startsWith(DatasetFolder.NETWORK))
            .flatMap(home -> NamedScaleFactor.of(home).stream())
            .findFirst();
  }

  /**
   * Lists a folder and those above it, up to the first that has no such name. An archive is often
   * unpacked into a folder of its own name.
   */
  static List<Path> upFrom(Path folder, String wrapper) {
    List<Path> folders = new ArrayList<>(List.of(folder));
    for (Path above = folder.getParent(); above != null; above = above.getParent()) {
      folders.add(above);
      if (!Folders.name(above).matches(wrapper)) {
        break;
      }
    }
    return folders;
  }

  /** Returns the scale factor with which the graph is labelled, such as {@code 0.1}. */
  public Optional<String> scaleFactor() {
    return scaleFactor;
  }

  /** Finds the parameters' folder, beside the graph's folder or inside it. */
  public Optional<Path> parameters() {
    return nearestParameters(DatasetFolder.PARAMETERS)
        .or(() -> nearestParameters(DatasetFolder.PARAMETERS + ".+"));
  }

  private Optional<Path> nearestParameters(String name) {
    for (Path home : homes) {
      List<Path> found = Folders.distinct(holding(named(home, name), ParameterFiles::anyIn));
      if (found.size() > 1) {
        throw several("folders of parameters", found, "move all but one of them away");
      }
      if (found.size() == 1) {
        return Optional.of(found.get(0));
      }
    }
    return Optional.empty();
  }

  /**
   * Lists the validation files in a folder, the plainest name first. One archive holds those of
   * five scale factors, and only the graph's own are of any use.
   */
  public List<Path> validationFilesIn(Path folder) {
    List<Path> files =
        Stream.concat(Stream.of(folder), Folders.subfolders(folder, "validation_param.*"))
            .map(home -> CompressedFiles.in(home).stream().filter(this::isValidationFile).toList())
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElse(List.of());
    if (files.stream().flatMap(file -> NamedScaleFactor.of(file).stream()).distinct().count() > 1) {
      throw several("validation files", files, "name the right one with --params");
    }
    return files.stream()
        .sorted(Comparator.comparing(file -> Folders.plainName(file).length()))
        .toList();
  }

  private boolean isValidationFile(Path file) {
    return Folders.plainName(file).matches(VALIDATION_FILE) && fits(file);
  }

  /** Lists the graph's folder and the folders in which its companions may lie, nearest first. */
  public List<Path> homes() {
    return homes.stream().filter(Files::isReadable).toList();
  }

  private InvalidArgumentException several(String what, List<Path> found, String remedy) {
    return new InvalidArgumentException(
        "several %s could go with %s, %s; %s%s"
            .formatted(
                what,
                network,
                found,
                remedy,
                scaleFactor.isPresent()
                    ? ""
                    : ", or end the name of the graph's folder with its scale factor, as in -sf1"));
  }

  /** Lists the wanted folders that have such a name, or lie in one that has. */
  List<Path> all(String name, Predicate<Path> wanted) {
    return Folders.distinct(holding(named(name), wanted));
  }

  /** Returns those of the folders that are wanted, and searches inside the others. */
  Stream<Path> holding(Stream<Path> folders, Predicate<Path> wanted) {
    return folders.flatMap(folder -> holding(folder, wanted, LEVELS_INSIDE));
  }

  private Stream<Path> holding(Path folder, Predicate<Path> wanted, int levels) {
    if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
      return Stream.empty();
    }
    if (wanted.test(folder)) {
      return Stream.of(folder);
    }
    return levels == 0 || DatasetFolder.holdsAnyGraph(folder)
        ? Stream.empty()
        : Folders.searchable(folder)
            .filter(this::fits)
            .flatMap(inner -> holding(inner, wanted, levels - 1));
  }

  /** Lists the files and folders of such a name, the nearest first. */
  Stream<Path> named(String name) {
    return homes.stream().flatMap(home -> named(home, name));
  }

  private Stream<Path> named(Path home, String name) {
    return Stream.of(home)
        .filter(Files::isReadable)
        .flatMap(folder -> Folders.children(folder).stream())
        .filter(child -> Folders.name(child).matches(name) && fits(child));
  }

  private boolean fits(Path other) {
    return NamedScaleFactor.allows(scaleFactor, other);
  }
}
