package io.snbkit.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The reports that every check can write. */
final class ReportFiles {
  @Option(names = "--json", paramLabel = "FILE", description = "Also write the result as JSON.")
  private @Nullable Path json;

  @Option(names = "--junit", paramLabel = "FILE", description = "Also write it as JUnit XML.")
  private @Nullable Path junit;

  /**
   * Empties the files before the check. A wrong path then costs no run, and an earlier run's
   * verdict cannot be taken for this one's.
   */
  void prepare(Path... inputs) {
    requireApart(List.of(inputs), files());
    files().forEach(file -> write(file, () -> ""));
  }

  /** Refuses an output that is an input or another output, also through a link. */
  static void requireApart(List<Path> inputs, List<Path> outputs) {
    Set<Path> inUse =
        inputs.stream().map(ReportFiles::real).collect(Collectors.toCollection(HashSet::new));
    for (Path file : outputs) {
      if (!inUse.add(real(file))) {
        throw new InvalidArgumentException(
            file + " is named twice; give each output a file of its own");
      }
    }
  }

  private static Path real(Path file) {
    try {
      return file.toFile().getCanonicalFile().toPath();
    } catch (IOException e) {
      throw TextFiles.unreadable(file, e);
    }
  }

  List<Path> files() {
    return Stream.of(json, junit).filter(Objects::nonNull).toList();
  }

  void write(String name, CheckReport check) {
    write(check.json(name), Map.of(name, check));
  }

  void write(JsonNode jsonReport, Map<String, CheckReport> checks) {
    write(json, () -> jsonReport.toPrettyString() + "\n");
    write(junit, () -> JUnitXml.of(checks) + "\n");
  }

  private static void write(@Nullable Path file, Supplier<String> text) {
    if (file != null) {
      TextFiles.write(file, text.get());
    }
  }
}
