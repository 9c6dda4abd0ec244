package io.snbkit.dataset.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a data set's files, whatever their letter case and however many parts they have. */
public final class DatasetFolder {
  static final String NETWORK = "social_network";
  static final String PARAMETERS = "substitution_parameters";

  private static final String HALVES = "static|dynamic";
  private static final String STREAM = "updatestream.*_(person|forum)";
  private static final int LEVELS_SEARCHED = 2;

  private final Path network;
  private final List<Path> files;

  private DatasetFolder(Path network) {
    this.network = network;
    files =
        PackedFiles.withoutTwins(
            Stream.concat(Stream.of(network), Folders.subfolders(network, HALVES))
                .flatMap(folder -> Folders.children(folder).stream())
                .toList());
  }

  /** Takes the network's folder or one above it. LDBC's archives add a suffix to its name. */
  public static DatasetFolder find(Path folder) {
    List<Path> found = Files.isDirectory(folder) ? networks(folder, LEVELS_SEARCHED) : List.of();
    if (found.size() > 1) {
      throw new InvalidArgumentException(
          "%s holds several networks, %s; name one of them".formatted(folder, found));
    }
    if (found.isEmpty()) {
      OtherWorkloads.refuseIfForeignOrPacked(folder);
      throw new InvalidArgumentException(
          Files.isDirectory(folder)
              ? "%s holds no Datagen files, such as dynamic/person_0_0.csv; name the folder that holds %s/"
                  .formatted(folder, NETWORK)
              : "%s is not a folder; name the one that holds %s/".formatted(folder, NETWORK));
    }
    Path network = found.get(0);
    return new DatasetFolder(
        Folders.name(network).matches(HALVES)
            ? requireNonNull(network.toAbsolutePath().getParent())
            : network);
  }

  private static List<Path> networks(Path folder, int levels) {
    for (String name : List.of(NETWORK, NETWORK + ".+")) {
      List<Path> named = networks(Folders.subfolders(folder, name), levels);
      if (!named.isEmpty()) {
        return named;
      }
    }
    return new DatasetFolder(folder).matching("(person|place)(_[0-9]+)*").isEmpty()
        ? networks(Folders.searchable(folder), levels)
        : List.of(folder);
  }

  private static List<Path> networks(Stream<Path> folders, int levels) {
    return levels == 0
        ? List.of()
        : folders.flatMap(folder -> networks(folder, levels - 1).stream()).toList();
  }

  /** The graph in exactly this folder, if its persons are there. */
  static Optional<DatasetFolder> ifAny(Path network) {
    return Optional.of(network)
        .filter(Files::isDirectory)
        .map(DatasetFolder::new)
        .filter(found -> !found.matching("person(_[0-9]+)*").isEmpty());
  }

  /**
   * The data set that a folder of streams or parameters belongs to, if its graph is in that folder
   * or near it.
   *
   * @param companion finds such a folder for a graph
   */
  public static Optional<Dataset> owning(Path folder, Function<DatasetFolder, Path> companion) {
    Path wanted = folder.toAbsolutePath().normalize();
    for (Path home : Stream.of(wanted, wanted.getParent()).filter(Objects::nonNull).toList()) {
      try {
        DatasetFolder found = find(home);
        if (companion.apply(found).toAbsolutePath().normalize().equals(wanted)) {
          return Optional.of(Dataset.open(found.network));
        }
      } catch (InvalidArgumentException e) {
        // There is no graph here, or there are several.
      }
    }
    return Optional.empty();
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
    List<Path> filled = parts.stream().filter(file -> !TextFiles.isEmpty(file)).toList();
    return filled.isEmpty() ? parts : filled;
  }

  /** The network's own, unless only a folder beside it has streams, as LDBC publishes them. */
  public Path streamFolder() {
    if (!matching(STREAM).isEmpty()) {
      return network;
    }
    // Those of another graph are not this one's.
    return new Companions(network)
        .find(
            NETWORK + ".*|update.?streams?.*",
            folder ->
                ifAny(folder).isEmpty() && !new DatasetFolder(folder).matching(STREAM).isEmpty())
        .orElse(network);
  }

  /** Person streams come first, so that at equal times a person precedes what refers to them. */
  public List<Path> updateStreams() {
    return streamsIn(streamFolder());
  }

  /** The update streams in exactly this folder, which need not hold a graph. */
  public static List<Path> streamsIn(Path folder) {
    return new DatasetFolder(folder)
        .matching(STREAM).stream()
            .sorted(Comparator.comparing(file -> !UpdateStreams.holdsPersons(file)))
            .toList();
  }

  /** The parameters' folder, beside the network's or inside it. */
  public Path parameters() {
    Companions companions = new Companions(network);
    return companions
        .find(PARAMETERS, ParameterFiles::anyIn)
        .or(() -> companions.find(PARAMETERS + ".+", ParameterFiles::anyIn))
        .orElseThrow(
            () -> {
              companions
                  .named("(substitution_)?parameters.*")
                  .forEach(OtherWorkloads::refuseIfForeignOrPacked);
              return new InvalidArgumentException(
                  "%s is missing; put the data set's parameter files there"
                      .formatted(network.toAbsolutePath().normalize().resolveSibling(PARAMETERS)));
            });
  }

  /**
   * A file in a packing that cannot be read is among them, since leaving it out would lose rows.
   */
  private List<Path> matching(String stem) {
    Pattern wanted = Pattern.compile(stem + "\\.csv");
    return files.stream()
        .filter(file -> wanted.matcher(Folders.plainName(file)).matches())
        .toList();
  }
}
