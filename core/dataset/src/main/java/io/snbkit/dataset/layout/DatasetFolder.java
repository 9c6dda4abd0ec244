package io.snbkit.dataset.layout;

import static java.util.Objects.requireNonNull;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.streams.StreamSet;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherFormats;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

  DatasetFolder(Path network) {
    this.network = network;
    files =
        CompressedFiles.oneFormOfEach(
            Stream.concat(Stream.of(network), Folders.subfolders(network, GRAPH_SUBFOLDERS))
                .flatMap(folder -> Folders.children(folder).stream())
                .toList());
  }

  /** Takes the network's folder or a folder above it. LDBC's archives add a suffix to its name. */
  public static DatasetFolder find(Path folder) {
    List<Path> found = networksIn(folder);
    if (found.size() > 1) {
      throw new InvalidArgumentException(
          "%s holds several networks, %s; name one of them".formatted(folder, found));
    }
    if (found.isEmpty()) {
      if (StreamChoice.holdsOnlyStreams(folder)) {
        throw new InvalidArgumentException(
            "%s holds update streams but no graph; name the graph's folder, such as %s-sf1-CsvBasic-LongDateFormatter"
                .formatted(folder, NETWORK));
      }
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

  /** Lists the graphs in a folder or below it. */
  public static List<Path> networksIn(Path folder) {
    return Files.isDirectory(folder)
        ? Folders.distinct(networks(folder, LEVELS_SEARCHED).stream())
        : List.of();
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

  /** Also counts a graph that snbkit cannot read, such as one in Turtle. */
  static boolean holdsAnyGraph(Path folder) {
    return Folders.children(folder).stream()
        .map(Folders::plainName)
        .anyMatch(name -> name.matches(GRAPH_SUBFOLDERS + "|person(_[0-9]+)*\\.csv|.*\\.ttl"));
  }

  /** Finds the data set whose graph is in this folder of streams or near it, with these streams. */
  public static Optional<Dataset> owningStreams(Path folder) {
    Optional<Dataset> owner =
        owning(
            folder,
            network ->
                Stream.concat(
                    Stream.of(network),
                    StreamChoice.near(network).fitting().stream().map(StreamSet::folder)));
    return StreamSet.in(folder).isEmpty() ? owner : owner.map(graph -> graph.withUpdates(folder));
  }

  /** Finds the data set whose graph is near this folder of parameters. */
  public static Optional<Dataset> owningParameters(Path folder) {
    return owning(folder, network -> new CompanionFolders(network).parameters().stream());
  }

  private static Optional<Dataset> owning(Path folder, Function<Path, Stream<Path>> companions) {
    String wrappers = CompanionFolders.STREAM_FOLDERS + "|" + PARAMETERS + ".*";
    Path wanted = Folders.real(folder);
    for (Path home : CompanionFolders.upFrom(folder.toAbsolutePath().normalize(), wrappers)) {
      try {
        List<Path> owners =
            networksIn(home).stream()
                .filter(
                    graph -> companions.apply(graph).map(Folders::real).anyMatch(wanted::equals))
                .toList();
        if (owners.size() == 1 || areLayoutsOfOneGraph(owners)) {
          return Optional.of(Dataset.open(owners.get(0)));
        }
      } catch (InvalidArgumentException e) {
        // A folder here cannot be read, or several could go with a graph.
      }
    }
    return Optional.empty();
  }

  private static boolean areLayoutsOfOneGraph(List<Path> networks) {
    return networks.stream().allMatch(graph -> Folders.name(graph).matches(NETWORK + "-sf.*-csv.*"))
        && networks.stream().map(NamedScaleFactor::of).distinct().count() == 1;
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

  public Optional<Path> parametersIfAny() {
    return new CompanionFolders(network).parameters();
  }

  /** Finds the parameters' folder, beside the network's folder or inside it. */
  public Path parameters() {
    Optional<Path> found = parametersIfAny();
    if (found.isPresent()) {
      return found.get();
    }
    new CompanionFolders(network)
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
