package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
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
    Set<Path> inUse = new HashSet<>();
    List<Path> reports = Stream.of(json, junit).filter(Objects::nonNull).toList();
    for (Path file : Stream.concat(Arrays.stream(inputs), reports.stream()).toList()) {
      if (!inUse.add(file.toAbsolutePath().normalize())) {
        throw new InvalidArgumentException(
            file + " is named twice; give each report a file of its own");
      }
    }
    reports.forEach(file -> write(file, () -> ""));
  }

  void write(String name, CheckReport check) {
    write(check.json(), Map.of(name, check));
  }

  void write(JsonNode jsonReport, Map<String, CheckReport> checks) {
    write(json, () -> jsonReport.toPrettyString() + "\n");
    write(junit, () -> JUnitXml.of(checks) + "\n");
  }

  private static void write(@Nullable Path file, Supplier<String> text) {
    if (file != null) {
      try {
        Files.write(file, text.get().getBytes(UTF_8));
      } catch (IOException e) {
        throw TextFiles.unwritable(file, e);
      }
    }
  }
}
