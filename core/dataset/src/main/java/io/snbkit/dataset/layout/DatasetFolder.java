package io.snbkit.dataset.layout;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherFormats;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds a data set's files, whatever their letter case and however many parts they have. */
public final class DatasetFolder {
  public static final String NETWORK = "social_network";
  public static final String PARAMETERS = "substitution_parameters";

  private static final String GRAPH_SUBFOLDERS = "static|dynamic";
  private static final int LEVELS_SEARCHED = 2;

  private final Path network;
  private final List<Path> files;

  private DatasetFolder(Path network) {
    this.network = network;
    files =
        CompressedFiles.oneFormOfEach(
            Stream.concat(Stream.of(network), Folders.subfolders(network, GRAPH_SUBFOLDERS))
                .flatMap(folder -> Folders.children(folder).stream())
                .toList());
  }

  /** Takes the network's folder or a folder above it. LDBC's archives add a suffix to its name. */
  public static DatasetFolder find(Path folder) {
    List<Path> found = Files.isDirectory(folder) ? networks(folder, LEVELS_SEARCHED) : List.of();
    if (found.size() > 1) {
      throw new InvalidArgumentException(
          "%s holds several networks, %s; name one of them".formatted(folder, found));
    }
    if (found.isEmpty()) {
      OtherWorkloads.refuseIfForeignOrArchive(folder);
      OtherFormats.refuseGraph(folder);
      throw new InvalidArgumentException(
          Files.isDirectory(folder)
              ? "%s holds no Datagen files, such as dynamic/person_0_0.csv; name the folder that holds %s/"
                  .formatted(folder, NETWORK)
              : "%s is not a folder; name the one that holds %s/".formatted(folder, NETWORK));
    }
    Path network = found.get(0);
    return new DatasetFolder(
        Folders.name(network).matches(GRAPH_SUBFOLDERS)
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
    return new DatasetFolder(folder).allParts("(person|place)").isEmpty()
        ? networks(Folders.searchable(folder), levels)
        : List.of(folder);
  }

  private static List<Path> networks(Stream<Path> folders, int levels) {
    return levels == 0
        ? List.of()
        : folders.flatMap(folder -> networks(folder, levels - 1).stream()).toList();
  }

  /**
   * Finds the data set that a folder of streams or parameters belongs to, if its graph is in that
   * folder or near it.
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

  /** Lists the parts of one table, without the empty parts that Hadoop can leave beside them. */
  public List<Path> parts(String folder, String table) {
    List<Path> parts = allParts(table);
    if (parts.isEmpty()) {
      // Only Spark Datagen tells cities from other places in the names of its files.
      List<Path> sparks = allParts("person_isLocatedIn_city");
      throw new InvalidArgumentException(
          sparks.isEmpty()
              ? new GraphFileNames(network, files).missing(folder, table)
              : OtherWorkloads.belongsTo(sparks.get(0), OtherWorkloads.SPARK));
    }
    List<Path> filled = parts.stream().filter(file -> !TextFiles.isEmpty(file)).toList();
    return filled.isEmpty() ? parts : filled;
  }

  /**
   * Returns the network's folder, unless only a folder beside it has streams, as LDBC ships them.
   */
  public Path streamFolder() {
    return streamsIn(network).isEmpty()
        ? new CompanionFolders(network)
            .find(NETWORK + ".*|update.?streams?.*", DatasetFolder::holdsStreamsButNoGraph)
            .orElse(network)
        : network;
  }

  /** Streams that lie beside another graph belong to that graph. */
  private static boolean holdsStreamsButNoGraph(Path folder) {
    return new DatasetFolder(folder).allParts("person").isEmpty() && !streamsIn(folder).isEmpty();
  }

  /** Person streams come first, so that at equal times a person precedes what refers to them. */
  public List<Path> updateStreams() {
    return streamsIn(streamFolder());
  }

  /** Lists the update streams in exactly this folder, which need not hold a graph. */
  private static List<Path> streamsIn(Path folder) {
    return new DatasetFolder(folder)
        .files.stream()
            .filter(StreamNames::isStreamOfDataset)
            .sorted(Comparator.comparing(file -> !UpdateStreams.holdsPersons(file)))
            .toList();
  }

  public Optional<Path> parametersIfAny() {
    CompanionFolders companions = new CompanionFolders(network);
    return companions
        .find(PARAMETERS, ParameterFiles::anyIn)
        .or(() -> companions.find(PARAMETERS + ".+", ParameterFiles::anyIn));
  }

  /** Finds the parameters' folder, beside the network's folder or inside it. */
  public Path parameters() {
    CompanionFolders companions = new CompanionFolders(network);
    Optional<Path> found =
        companions
            .find(PARAMETERS, ParameterFiles::anyIn)
            .or(() -> companions.find(PARAMETERS + ".+", ParameterFiles::anyIn));
    if (found.isPresent()) {
      return found.get();
    }
    companions
        .named("(substitution_)?parameters.*")
        .forEach(OtherWorkloads::refuseIfForeignOrArchive);
    throw new InvalidArgumentException(
        "%s is missing; put the data set's parameter files there, %s"
            .formatted(
                network.toAbsolutePath().normalize().resolveSibling(PARAMETERS),
                ParameterFiles.OR_CHOOSE_THEM));
  }

  public boolean has(String table) {
    return !allParts(table).isEmpty();
  }

  /** Finds the header of a table, if that is kept in a file of its own. */
  public Optional<Path> header(String table) {
    return new GraphFileNames(network, files).header(table);
  }

  private List<Path> allParts(String table) {
    return new GraphFileNames(network, files).parts(table);
  }
}
