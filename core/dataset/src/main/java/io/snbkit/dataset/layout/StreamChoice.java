package io.snbkit.dataset.layout;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.streams.StreamSet;
import io.snbkit.files.Folders;
import io.snbkit.files.OtherWorkloads;
import io.snbkit.sdk.InvalidArgumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Which update streams go with a graph. LDBC's graphs hold a set in one partition, and the same
 * updates in more partitions come in archives of their own. Any of these sets gives the merged
 * order, but the partitions decide how many threads write in a benchmark.
 *
 * @param chosen has no files if the graph has no streams
 * @param reason why it is this set, or empty if there was no other
 * @param fitting every set that belongs to the graph, the chosen one included
 * @param question what the user must decide before a run that depends on the partitions
 */
public record StreamChoice(
    StreamSet chosen,
    String reason,
    List<StreamSet> fitting,
    Optional<String> question,
    List<String> warnings) {
  private static final String ARCHIVE = ".*numpart-[0-9]+\\.(tar|tzst|tgz|zip).*";

  /** The user's choice always wins. */
  public static StreamChoice of(Dataset dataset) {
    return dataset
        .givenUpdates()
        .map(folder -> given(Optional.of(dataset.folder()), StreamSet.in(folder), "as given"))
        .orElseGet(() -> near(dataset.folder()));
  }

  /** Takes the user's set, and warns if it does not go with the graph. */
  public static StreamChoice given(Optional<Path> network, StreamSet set, String reason) {
    List<String> warnings = network.flatMap(graph -> difference(graph, set)).stream().toList();
    return new StreamChoice(set, reason, List.of(set), Optional.empty(), warnings);
  }

  /** Chooses among the graph's own streams and those in the folders beside it. */
  public static StreamChoice near(Path network) {
    CompanionFolders companions = new CompanionFolders(network);
    StreamSet own = StreamSet.in(network);
    List<StreamSet> fitting = new ArrayList<>(own.isEmpty() ? List.of() : List.of(own));
    List<String> foreign = new ArrayList<>();
    List<String> mislabelled = new ArrayList<>();
    for (Path folder :
        companions.all(CompanionFolders.STREAM_FOLDERS, StreamChoice::holdsOnlyStreams)) {
      StreamSet set = StreamSet.in(network.isAbsolute() ? folder : fromHere(folder));
      Optional<String> difference = difference(network, set);
      if (difference.isEmpty()) {
        fitting.add(set);
      } else if (companions.scaleFactor().isPresent() && NamedScaleFactor.of(folder).isPresent()) {
        mislabelled.add(difference.get());
      } else {
        foreign.add(difference.get());
      }
    }
    fitting.sort(Comparator.comparingInt(StreamSet::partitions));
    List<String> warnings =
        Stream.of(mislabelled, foreign, packed(companions, fitting)).flatMap(List::stream).toList();
    List<StreamSet> rivals = fitting.stream().filter(set -> isRival(set, own)).toList();
    if (rivals.size() > 1) {
      String question = "several sets of update streams go with the graph" + options(fitting);
      String reason = "one of %s sets with the same updates".formatted(fitting.size());
      return new StreamChoice(fitting.get(0), reason, fitting, Optional.of(question), warnings);
    }
    StreamSet chosen = rivals.isEmpty() ? own : rivals.get(0);
    if (!chosen.equals(own)) {
      String reason =
          "the only set beside the graph" + (own.isEmpty() ? "" : ", whose own has 1 partition");
      return new StreamChoice(chosen, reason, fitting, Optional.empty(), warnings);
    }
    // Whoever has unpacked a set for this scale factor does not expect a run on the graph's own.
    Optional<String> question =
        (own.isEmpty()
                ? Stream.concat(mislabelled.stream(), foreign.stream())
                : mislabelled.stream())
            .findFirst()
            .map(
                difference ->
                    difference
                        + "; unpack the graph's streams in its place"
                        + (own.isEmpty() ? "" : ", or give --updates " + network));
    String reason = fitting.size() > 1 || !warnings.isEmpty() ? "the graph's own" : "";
    return new StreamChoice(own, reason, fitting, question, warnings);
  }

  /**
   * The graph's own set gives way if it has one partition. A folder that offers no other number of
   * partitions, and does not have LDBC's name, may be a mere backup of that set.
   */
  private static boolean isRival(StreamSet set, StreamSet own) {
    return set.equals(own)
        ? own.partitions() > 1
        : set.partitions() != own.partitions() || Folders.name(set.folder()).contains("numpart");
  }

  private static Path fromHere(Path folder) {
    Path here = Path.of("").toAbsolutePath();
    return folder.startsWith(here) && !folder.equals(here) ? here.relativize(folder) : folder;
  }

  /** Finds the streams in a folder that the user has named, or in the one folder inside it. */
  public static StreamSet streamsAt(Path network, Path folder) {
    List<StreamSet> inside =
        new CompanionFolders(network)
            .holding(Stream.of(folder), inner -> !StreamSet.in(inner).isEmpty())
            .map(StreamSet::in)
            .sorted(Comparator.comparingInt(StreamSet::partitions))
            .toList();
    if (inside.size() > 1) {
      throw new InvalidArgumentException(
          folder + " holds several sets of update streams" + options(inside));
    }
    if (inside.isEmpty()) {
      OtherWorkloads.refuseIfForeignOrArchive(folder);
      throw new InvalidArgumentException(
          "%s %s; name the folder that holds updateStream_0_0_forum.csv"
              .formatted(
                  folder,
                  Files.isDirectory(folder) ? "holds no update streams" : "is not a folder"));
    }
    return inside.get(0);
  }

  /** Returns the chosen set for a run that depends on the partitions, or asks which is meant. */
  public StreamSet settled() {
    if (question.isPresent()) {
      throw new InvalidArgumentException(question.get());
    }
    return chosen;
  }

  /** Says which set was chosen and why, for a command that reads the streams in merged order. */
  public String describe() {
    return withReason(chosen.describe());
  }

  /** Says which set was chosen and why, for a run with this many write threads. */
  public String describe(int writers) {
    return withReason(chosen.describe(writers));
  }

  private String withReason(String set) {
    return "Update streams: " + set + (reason.isEmpty() ? "" : ", " + reason);
  }

  /** Tells whether the set has streams, and nothing shows that they are another graph's. */
  public static boolean fits(Path network, StreamSet set) {
    return !set.isEmpty() && StreamOrigin.difference(network, set).isEmpty();
  }

  /** Streams that lie beside another graph belong to that graph. */
  static boolean holdsOnlyStreams(Path folder) {
    return !StreamSet.in(folder).isEmpty() && !DatasetFolder.holdsAnyGraph(folder);
  }

  private static Optional<String> difference(Path network, StreamSet set) {
    return StreamOrigin.difference(network, set)
        .map(sign -> "%s does not go with %s, since %s".formatted(set.folder(), network, sign));
  }

  private static String options(List<StreamSet> sets) {
    return sets.stream()
        .map(set -> "\n  " + set.describe(set.writeThreads()))
        .collect(Collectors.joining("", "; choose with --updates DIR:", ""));
  }

  /** Names the archives of streams that have been downloaded, but not unpacked. */
  private static List<String> packed(CompanionFolders companions, List<StreamSet> fitting) {
    List<String> archives =
        companions
            .named(ARCHIVE)
            .filter(Files::isRegularFile)
            .map(Folders::name)
            .filter(
                name ->
                    fitting.stream()
                        .noneMatch(set -> name.contains("numpart-" + set.partitions() + ".")))
            .distinct()
            .toList();
    return archives.isEmpty()
        ? List.of()
        : List.of("streams that are still packed are not used: " + String.join(", ", archives));
  }
}
