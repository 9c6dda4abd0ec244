package io.snbkit.report.evidence;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.Folders;
import io.snbkit.files.TextFiles;
import io.snbkit.results.json.ChecksJson;
import io.snbkit.results.json.DriverJson;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The results of snbkit's other commands, from the files that their {@code --json} wrote. */
public final class SuppliedResults {
  /** The table of a {@code check} or a {@code demo}. An older demo has no steps. */
  public record Overview(String summary, List<ChecksJson.Step> steps) {}

  private final ResultKinds kinds;
  private final Set<ResultJson<Overview>> overviews = new LinkedHashSet<>();
  private final List<SuppliedResult<?>> results = new ArrayList<>();
  private final Set<Path> files = new LinkedHashSet<>();
  private final List<String> unreadable = new ArrayList<>();

  private SuppliedResults(ResultKinds kinds) {
    this.kinds = kinds;
  }

  /** Reads these files for an Interactive report, and no other beside them. */
  public static SuppliedResults read(Path... files) {
    SuppliedResults supplied = new SuppliedResults(ResultKinds.INTERACTIVE);
    Stream.of(files).forEach(file -> supplied.addNamed(file, false));
    return supplied;
  }

  /**
   * Reads the results for a report.
   *
   * @param folders the run's folder, or those of the sweeps, in which every JSON file is looked at
   * @param named further files, which must be results
   * @param vouched further results, for which the user vouches
   * @param outputs the files that this report will write, and that are therefore no inputs
   */
  public static SuppliedResults gather(
      ResultKinds kinds,
      List<Path> folders,
      List<Path> named,
      List<Path> vouched,
      List<Path> outputs) {
    SuppliedResults supplied = new SuppliedResults(kinds);
    Set<Path> taken = new HashSet<>();
    Stream.concat(vouched.stream(), named.stream())
        .filter(file -> taken.add(canonical(file)))
        .forEach(file -> supplied.addNamed(file, vouched.contains(file)));
    // An output that holds a result stays an input, so that the command refuses to overwrite it.
    outputs.stream()
        .filter(file -> file.toFile().length() == 0)
        .forEach(file -> taken.add(canonical(file)));
    for (Path file : folders.stream().map(CompressedFiles::in).flatMap(List::stream).toList()) {
      if (Folders.plainName(file).endsWith(".json")
          && !Files.isDirectory(file)
          && !RunFiles.isSummaryOfARun(file)
          && taken.add(canonical(file))) {
        supplied.add(file, false);
      }
    }
    return supplied;
  }

  private static Path canonical(Path file) {
    try {
      return file.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  private void addNamed(Path file, boolean vouched) {
    if (!Files.exists(file) || Files.isDirectory(file)) {
      throw new InvalidArgumentException(
          "%s is not a file; name one that another command's --json wrote".formatted(file));
    }
    if (!add(file, vouched)) {
      throw new InvalidArgumentException(
          "%s is nothing that a report shows; give what --json wrote for %s"
              .formatted(file, kinds.names));
    }
  }

  /** Returns false for a sound file of another kind. An unreadable file may have held a failure. */
  private boolean add(Path file, boolean vouched) {
    try {
      JsonFiles.resultsIn(file).forEach((source, json) -> add(file, source, json, vouched));
    } catch (InvalidArgumentException e) {
      unreadable.add(e.getMessage());
      return true;
    }
    return files.contains(file);
  }

  private void add(Path file, String source, JsonNode json, boolean vouched) {
    if (kinds == ResultKinds.INTERACTIVE && json.has("steps") && json.has("checks")) {
      overviews.add(JsonFiles.result(file, json, Overview.class));
      files.add(file);
    }
    for (Map.Entry<String, Class<?>> command : kinds.commands()) {
      if (command.getKey().equals(JsonFiles.checkOf(json))) {
        ResultJson<?> result;
        try {
          result = JsonFiles.result(file, json, command.getValue());
        } catch (InvalidArgumentException e) {
          // A damaged result must not be overwritten, nor hide the later results of its file.
          unreadable.add(e.getMessage());
          files.add(file);
          return;
        }
        // Of the driver's modes, only the validation has anything to add to its result files.
        if (!(result.fields() instanceof DriverJson driver)
            || driver.mode().equals(DriverKeys.VALIDATION)) {
          results.add(new SuppliedResult<>(source, result, json, vouched));
          files.add(file);
        }
      }
    }
  }

  /** Returns the results whose fields are of this type, in the order in which they were read. */
  @SuppressWarnings("unchecked") // The filter has checked the type.
  public <F> List<SuppliedResult<F>> of(Class<F> fields) {
    return results.stream()
        .filter(result -> fields.isInstance(result.fields()))
        .map(result -> (SuppliedResult<F>) result)
        .toList();
  }

  public List<ResultJson<Overview>> overviews() {
    return List.copyOf(overviews);
  }

  public List<SuppliedResult<?>> all() {
    return List.copyOf(results);
  }

  /** Returns the results as they were written, under each command's name. */
  public Map<String, List<JsonNode>> byCommand() {
    Map<String, List<JsonNode>> written = new LinkedHashMap<>();
    for (Map.Entry<String, Class<?>> command : kinds.commands()) {
      Stream<SuppliedResult<?>> own =
          results.stream().filter(result -> result.command().equals(command.getKey()));
      written.put(command.getKey(), own.map(SuppliedResult::json).toList());
    }
    return written;
  }

  /** Returns the files that held a result, which the report must not overwrite. */
  public List<Path> files() {
    return List.copyOf(files);
  }

  /** Says what is wrong with each file that could not be read. */
  public List<String> unreadable() {
    return List.copyOf(unreadable);
  }
}
