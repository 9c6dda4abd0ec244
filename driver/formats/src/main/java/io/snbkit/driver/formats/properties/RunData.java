package io.snbkit.driver.formats.properties;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.layout.CompanionFolders;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.dataset.streams.StreamSet;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.sdk.operation.OperationType;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Points a run's properties at its data. The streams are those of {@code --updates}, else those of
 * the user's own {@code updates_dir}, and else those that {@link StreamChoice} finds near the
 * graph.
 */
public final class RunData {
  private final DriverProperties overrides;
  private final DriverProperties stated;
  private final ShippedDefaults shipped;
  private final Optional<Dataset> dataset;
  private final Optional<Path> network;
  private final List<String> warnings = new ArrayList<>();
  private final Optional<StreamChoice> streams;
  private DriverProperties keys;

  /**
   * Takes the keys of {@code -p} and of {@code -P}, and the values of {@code --data} and {@code
   * --updates}. The shipped files' paths start from {@code here}.
   */
  public RunData(
      DriverProperties overrides,
      DriverProperties files,
      Optional<Dataset> dataset,
      Optional<Path> updates,
      Path here) {
    this.overrides = overrides;
    this.dataset = dataset;
    stated = overrides.over(files);
    keys = stated;
    shipped = new ShippedDefaults(stated, here);
    network = dataset.map(Dataset::folder).or(shipped::network);
    streams = updates.isPresent() ? Optional.of(given(updates.get())) : ownOrNearStreams();
    streams.ifPresent(choice -> warnings.addAll(choice.warnings()));
    if (dataset.isPresent() || updates.isPresent() || shipped.has(DriverKeys.INTERLEAVE)) {
      takeInterleave();
    }
    network.ifPresent(this::locateCompanions);
    if (dataset.isPresent()) {
      keys = keys.over(DriverRun.defaults(interleave()));
    }
  }

  private StreamChoice given(Path folder) {
    StreamSet set = StreamChoice.streamsAt(network.orElse(folder), folder);
    locate(DriverKeys.UPDATES_DIR, set.folder());
    return StreamChoice.given(network, set, "given with --updates");
  }

  private Optional<StreamChoice> ownOrNearStreams() {
    String key = DriverKeys.UPDATES_DIR;
    if (stated.asMap().containsKey(key) && !shipped.has(key)) {
      File folder = new File(stated.asMap().getOrDefault(key, ""));
      Optional<StreamChoice> own =
          Optional.of(folder)
              .filter(File::isDirectory)
              .map(found -> StreamSet.in(found.toPath()))
              .map(set -> StreamChoice.given(network, set, "updates_dir in " + stated.source(key)));
      if (dataset.isEmpty() || overrides.asMap().containsKey(key) || isAChoice(folder, own)) {
        return own;
      }
      if (!folder.getPath().isEmpty()) {
        warnings.add(
            "%s is %s, which %s, so --data replaces it"
                .formatted(
                    stated.locate(key),
                    folder,
                    own.isEmpty() ? "is not a folder" : "belongs to another data set"));
      }
    }
    Optional<StreamChoice> near = network.map(StreamChoice::near);
    near.map(StreamChoice::chosen)
        .filter(set -> dataset.isPresent() || !set.isEmpty())
        .ifPresent(set -> locate(key, set.folder()));
    return near;
  }

  /**
   * {@code --data} lets a file that was written for one data set serve another. So a path that
   * leads nowhere, or to another graph, is left over. One that names its partitions never is.
   */
  private static boolean isAChoice(File folder, Optional<StreamChoice> found) {
    return folder.getName().contains("numpart")
        || found
            .filter(
                choice ->
                    choice.warnings().isEmpty()
                        || DatasetFolder.networksIn(choice.chosen().folder()).isEmpty())
            .isPresent();
  }

  private Optional<Path> streamFolder() {
    return streams.map(choice -> choice.chosen().folder()).filter(f -> f.toFile().isDirectory());
  }

  private OptionalLong interleave() {
    return Mix.firstInterleave(
        Stream.concat(streamFolder().stream(), dataset.map(Dataset::folder).stream()));
  }

  private void takeInterleave() {
    if (!overrides.asMap().containsKey(DriverKeys.INTERLEAVE)) {
      interleave().ifPresent(millis -> set(DriverKeys.INTERLEAVE, millis, StreamNames.PROPERTIES));
    }
  }

  private void locateCompanions(Path graph) {
    String parameters = DriverKeys.PARAMETERS_DIR;
    if (dataset.isPresent() && !overrides.asMap().containsKey(parameters)) {
      locate(parameters, DatasetFolder.find(graph).parameters());
    } else if (shipped.has(parameters)) {
      new CompanionFolders(graph).parameters().ifPresent(folder -> locate(parameters, folder));
    }
    if (shipped.has(DriverKeys.VALIDATION_FILE) && hasMode(DriverKeys.VALIDATION)) {
      shipped.validationFile(graph).ifPresent(file -> locate(DriverKeys.VALIDATION_FILE, file));
    }
  }

  /** A shipped path that is right stays as it is, so that it does not count as replaced. */
  private void locate(String key, Path path) {
    if (dataset.isPresent() || !shipped.leadsTo(key, path)) {
      set(key, path.toAbsolutePath().normalize(), "the data set");
    }
  }

  private void set(String key, Object value, String source) {
    keys = DriverProperties.of(Map.of(key, value.toString()), source).over(keys);
  }

  /** Reads the mode without judging it, since the command reports a wrong one in its own way. */
  private boolean hasMode(String mode) {
    return stated.asMap().getOrDefault(DriverKeys.MODE, DriverKeys.BENCHMARK).equals(mode);
  }

  /** Returns the properties of a run in any mode. Only a benchmark depends on the partitions. */
  public DriverProperties keys() {
    return hasMode(DriverKeys.BENCHMARK) ? benchmarkKeys() : keys;
  }

  /** Returns the properties of a benchmark, or asks which streams its updates are to come from. */
  public DriverProperties benchmarkKeys() {
    if (writers() > 0 || streams.filter(choice -> choice.chosen().isEmpty()).isPresent()) {
      streams.ifPresent(StreamChoice::settled);
    }
    return keys;
  }

  /** The driver opens only the kinds of stream that hold an enabled update. */
  private int writers() {
    Map<String, String> values = keys.asMap();
    List<OperationType> enabled =
        OperationType.Kind.UPDATE.types().stream()
            .filter(type -> Boolean.parseBoolean(values.get(DriverKeys.enable(type))))
            .toList();
    return streamFolder()
        .map(folder -> StreamSet.writeThreads(PlayedStreams.in(folder, enabled)))
        .orElse(0);
  }

  /** Says which streams the run plays and why, unless it plays none. */
  public Optional<String> describeStreams() {
    return streams
        .filter(choice -> !choice.chosen().isEmpty())
        .filter(choice -> !hasMode(DriverKeys.VALIDATION) && writers() > 0)
        .map(
            choice ->
                hasMode(DriverKeys.CREATION) ? choice.describe() : choice.describe(writers()));
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Says how the scale factor was guessed, if no property gives it. */
  public Optional<String> scaleFactorGuess() {
    String key = DriverKeys.SCALE_FACTOR;
    if (stated.asMap().containsKey(key) || !keys.asMap().containsKey(key)) {
      return Optional.empty();
    }
    String guess = keys.text(key).orElseThrow();
    Optional<String> label = network.flatMap(graph -> new CompanionFolders(graph).scaleFactor());
    return Optional.of(
        "Scale factor: %s, guessed from the pace of the updates (one in %s ms)%s. It sets the reads' frequencies; to choose it, add -p %s %s"
            .formatted(
                guess,
                interleave().orElseThrow(),
                label
                    .filter(named -> !named.equals(guess))
                    .map(named -> ", although the graph is labelled sf" + named)
                    .orElse(""),
                key,
                label.orElse("SF")));
  }

  /** Returns the arguments that lead a driver to the same data, if the shipped files do not. */
  public Optional<String> argumentsForADirectRun() {
    Map<String, String> before = stated.asMap();
    Map<String, String> after = keys.asMap();
    String arguments =
        ShippedDefaults.KEYS.stream()
            .filter(key -> shipped.has(key) && !after.getOrDefault(key, "").equals(before.get(key)))
            .map(key -> "-p %s %s".formatted(key, after.get(key)))
            .collect(Collectors.joining(" "));
    return Optional.of(arguments).filter(text -> !text.isEmpty());
  }
}
