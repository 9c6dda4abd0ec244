package io.snbkit.dataset.internal;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a data set's files, whatever their letter case and however many parts they have. */
public final class DatasetFolder {
  static final String NETWORK = "social_network";
  static final String PARAMETERS = "substitution_parameters";

  private static final String PACKED = "\\.(gz|zst|bz2|xz|zip|lz4|snappy|deflate)$";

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

  /** The graph in exactly this folder, if its persons are there and are not packed. */
  static Optional<DatasetFolder> ifAny(Path network) {
    return Optional.of(network)
        .filter(Files::isDirectory)
        .map(DatasetFolder::new)
        .filter(
            found ->
                found.files.stream()
                    .anyMatch(file -> name(file).matches("person(_[0-9]+)*\\.csv")));
  }

  public Path network() {
    return network;
  }

  /** The parts of one table. Hadoop can leave parts of no bytes beside the others. */
  List<Path> parts(String folder, String table) {
    List<Path> parts = matching(table.toLowerCase(Locale.ROOT) + "(_[0-9]+)*");
    if (parts.isEmpty()) {
      throw new InvalidArgumentException(
          "%s is missing; restore it from the data set"
              .formatted(network.resolve(folder).resolve(table + "_0_0.csv")));
    }
    List<Path> filled = parts.stream().filter(file -> file.toFile().length() > 0).toList();
    return filled.isEmpty() ? parts : filled;
  }

  /** Person streams come first, so that at equal times a person precedes what refers to them. */
  public List<Path> updateStreams() {
    return matching("updatestream.*_(person|forum)").stream()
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

  /** A file that is there only in packed form is refused, since leaving it out would lose rows. */
  private List<Path> matching(String stem) {
    Predicate<String> wanted = Pattern.compile(stem + "\\.csv").asMatchPredicate();
    List<Path> found = files.stream().filter(file -> wanted.test(name(file))).toList();
    for (Path file : files) {
      String unpacked = name(file).replaceFirst(PACKED, "");
      if (!unpacked.equals(name(file))
          && wanted.test(unpacked)
          && found.stream().map(DatasetFolder::name).noneMatch(unpacked::equals)) {
        throw new InvalidArgumentException(file + " is compressed; unpack it");
      }
    }
    return found;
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
