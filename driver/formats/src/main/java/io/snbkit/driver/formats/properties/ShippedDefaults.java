package io.snbkit.driver.formats.properties;

import io.snbkit.dataset.layout.CompanionFolders;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.files.Folders;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Tells the values of the data sets' files in {@code properties/} from those that a user has
 * chosen. Such a value says only which data set is meant, so snbkit looks for that data set. Once
 * the value is edited, or the file has another name, the value is the user's own.
 */
final class ShippedDefaults {
  static final List<String> KEYS =
      List.of(
          DriverKeys.PARAMETERS_DIR,
          DriverKeys.UPDATES_DIR,
          DriverKeys.INTERLEAVE,
          DriverKeys.VALIDATION_FILE);

  private final DriverProperties keys;
  private final Path here;

  ShippedDefaults(DriverProperties keys, Path here) {
    this.here = here;
    this.keys = keys;
  }

  /** Tells whether the key has the value that its file was shipped with. */
  boolean has(String key) {
    String value = keys.asMap().get(key);
    if (value == null) {
      return false;
    }
    if (fileOf(key).equals("sample.properties")) {
      return value.equals("data/sample/" + DatasetFolder.NETWORK);
    }
    return scaleFactorOf(key).filter(factor -> value.equals(shipped(key, factor))).isPresent();
  }

  /** Tells whether the key has its shipped value, and that value already leads to this path. */
  boolean leadsTo(String key, Path path) {
    return has(key)
        && Folders.real(here.resolve(keys.path(key).orElseThrow())).equals(Folders.real(path));
  }

  private String fileOf(String key) {
    return new File(keys.source(key)).getName();
  }

  private Optional<ScaleFactor> scaleFactorOf(String key) {
    return Arrays.stream(ScaleFactor.values())
        .filter(factor -> fileOf(key).equals("sf" + factor.label + ".properties"))
        .findFirst();
  }

  private static String shipped(String key, ScaleFactor factor) {
    return switch (key) {
      case DriverKeys.PARAMETERS_DIR -> "data/substitution_parameters-sf" + factor.label;
      case DriverKeys.UPDATES_DIR -> "data/social_network-sf" + factor.label + "-numpart-1";
      case DriverKeys.VALIDATION_FILE -> "data/validation_params-sf" + factor.label + ".csv";
      default -> String.valueOf(factor.updateInterleave);
    };
  }

  private Optional<String> label() {
    return KEYS.stream()
        .filter(this::has)
        .flatMap(key -> scaleFactorOf(key).stream())
        .map(factor -> factor.label)
        .findFirst();
  }

  /**
   * Finds the graph that a scale factor's file means, in {@code data/sfN} or else in {@code data}.
   * Without the graph's files, returns the place that they would have beside the parameters.
   */
  Optional<Path> network() {
    return label().flatMap(this::network);
  }

  private Optional<Path> network(String label) {
    Path data = here.resolve("data");
    Path own = data.resolve("sf" + label);
    Stream<Path> graphs =
        Stream.concat(
            DatasetFolder.networksIn(own).stream()
                .filter(graph -> labelOf(graph).orElse(label).equals(label)),
            DatasetFolder.networksIn(data).stream()
                .filter(graph -> labelOf(graph).equals(Optional.of(label))));
    Stream<Path> absent =
        Stream.of(own, data)
            .map(home -> home.resolve(DatasetFolder.NETWORK + "-sf" + label))
            .filter(graph -> new CompanionFolders(graph).parameters().isPresent());
    return graphs.findFirst().or(absent::findFirst);
  }

  private static Optional<String> labelOf(Path graph) {
    return new CompanionFolders(graph).scaleFactor();
  }

  /** Finds the scale factor's validation file, which may also have no label beside its graph. */
  Optional<Path> validationFile(Path network) {
    CompanionFolders companions = new CompanionFolders(network);
    List<String> names =
        List.of("validation_params-sf" + label().orElse("") + ".csv", "validation_params.csv");
    return companions.homes().stream()
        .map(companions::validationFilesIn)
        .flatMap(
            files ->
                names.stream()
                    .flatMap(name -> files.stream().filter(f -> Folders.plainName(f).equals(name))))
        .findFirst();
  }
}
