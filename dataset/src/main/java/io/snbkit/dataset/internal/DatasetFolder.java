package io.snbkit.dataset.internal;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a data set's files, whatever their letter case and however many parts they have. */
public final class DatasetFolder {
  static final String NETWORK = "social_network";
  static final String PARAMETERS = "substitution_parameters";

  private static final Pattern PART = Pattern.compile("([a-z_]+?)(_[0-9]+)*\\.csv");
  private static final Pattern STREAM = Pattern.compile("updatestream.*_(person|forum)\\.csv");

  private final Path network;
  private final List<Path> files;

  private DatasetFolder(Path network) {
    this.network = network;
    files =
        Stream.concat(Stream.of(network), subfolders(network, "static|dynamic"))
            .flatMap(folder -> children(folder).stream())
            .toList();
  }

  /** Takes the network's folder or the one above it. LDBC's archives add a suffix to its name. */
  public static DatasetFolder find(Path folder) {
    if (!Files.isDirectory(folder)) {
      throw new InvalidArgumentException(
          "%s is not a folder; name the one that holds %s/".formatted(folder, NETWORK));
    }
    List<Path> exact = subfolders(folder, NETWORK).toList();
    List<Path> found = exact.isEmpty() ? subfolders(folder, NETWORK + ".*").toList() : exact;
    if (found.size() > 1) {
      throw new InvalidArgumentException(
          "%s holds several networks, %s; name one of them".formatted(folder, found));
    }
    DatasetFolder dataset = new DatasetFolder(found.isEmpty() ? folder : found.get(0));
    if (dataset.files.stream()
        .noneMatch(file -> name(file).matches("(person|place)(_[0-9]+)*\\.csv.*"))) {
      throw new InvalidArgumentException(
          "%s holds no Datagen files, such as dynamic/person_0_0.csv; name the folder that holds %s/"
              .formatted(dataset.network, NETWORK));
    }
    return dataset;
  }

  public Path network() {
    return network;
  }

  /** The parts of one table. Hadoop can leave parts of no bytes beside the others. */
  List<Path> parts(String folder, String table) {
    List<Path> parts =
        files.stream()
            .filter(
                file -> {
                  Matcher part = PART.matcher(name(file));
                  return part.matches() && part.group(1).equalsIgnoreCase(table);
                })
            .toList();
    if (parts.isEmpty()) {
      throw new InvalidArgumentException(
          "%s is missing; restore it from the data set, or unpack it if it is compressed"
              .formatted(network.resolve(folder).resolve(table + "_0_0.csv")));
    }
    List<Path> filled = parts.stream().filter(file -> file.toFile().length() > 0).toList();
    return filled.isEmpty() ? parts : filled;
  }

  /** Person streams come first, so that at equal times a person precedes what refers to them. */
  public List<Path> updateStreams() {
    return files.stream()
        .filter(file -> STREAM.matcher(name(file)).matches())
        .sorted(Comparator.comparing(file -> name(file).endsWith("_forum.csv")))
        .toList();
  }

  /** The parameters' folder, beside the network's or inside it. */
  public Path parameters() {
    Path above = network.toAbsolutePath().normalize().resolveSibling(".").normalize();
    for (String pattern : List.of(PARAMETERS, PARAMETERS + ".*")) {
      List<Path> found =
          Stream.concat(subfolders(above, pattern), subfolders(network, pattern)).toList();
      if (found.size() == 1) {
        return found.get(0);
      }
    }
    throw new InvalidArgumentException(
        "%s is missing; put the data set's parameter files there"
            .formatted(above.resolve(PARAMETERS)));
  }

  private static Stream<Path> subfolders(Path folder, String pattern) {
    return children(folder).stream()
        .filter(child -> name(child).matches(pattern) && Files.isDirectory(child));
  }

  private static List<Path> children(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (IOException e) {
      throw TextFiles.unreadable(folder, e);
    }
  }

  private static String name(Path file) {
    return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
  }
}
