package io.snbkit.cli;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectRecorder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The {@code --json} and {@code --junit} files, for a command with a {@code --replace} of its own.
 */
class VerdictFiles {
  @Option(names = "--json", paramLabel = "FILE", description = "Also write the result as JSON.")
  private @Nullable Path json;

  @Option(names = "--junit", paramLabel = "FILE", description = "Also write it as JUnit XML.")
  private @Nullable Path junit;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  private final SubjectRecorder subject = new SubjectRecorder();

  /**
   * Claims and empties the files before the check.
   *
   * @param inputs what the command reads, beyond the paths in its options
   */
  final void prepare(Path... inputs) {
    prepare(List.of(inputs), Map.of());
  }

  /** Also claims and empties the command's other files that hold a verdict. */
  final void prepare(List<Path> inputs, Map<Path, OutputKind> others) {
    List<Map.Entry<Path, OutputKind>> files = new ArrayList<>(others.entrySet());
    files.addAll(files());
    Optional<Path> history =
        Optional.ofNullable(command.findOption("--save-history"))
            .map(option -> option.<Path>getValue());
    history.ifPresent(file -> files.add(Map.entry(file, OutputKind.HISTORY)));
    outputs().protect(inputs.stream().filter(file -> !history.equals(Optional.of(file))).toList());
    files.forEach(file -> outputs().claim(file.getKey(), file.getValue()));
    files.forEach(file -> outputs().empty(file.getKey()));
  }

  private Outputs outputs() {
    return ((Subcommand) command.userObject()).outputs();
  }

  final List<Map.Entry<Path, OutputKind>> files() {
    return Stream.concat(
            Stream.ofNullable(json).map(file -> Map.entry(file, OutputKind.JSON)),
            Stream.ofNullable(junit).map(file -> Map.entry(file, OutputKind.JUNIT)))
        .toList();
  }

  /** Adds to the result's subject, unless no file will hold it, since a fingerprint takes time. */
  final void describe(Consumer<SubjectRecorder> facts) {
    if (json != null) {
      facts.accept(subject);
    }
  }

  final void write(String name, CheckReport check) {
    write(name, check, subject.finish());
  }

  final void write(String name, CheckReport check, ResultSubject about) {
    write(check.about(about).json(name), Map.of(name, check));
  }

  final void write(JsonNode jsonReport, Map<String, CheckReport> checks) {
    if (json != null) {
      TextFiles.write(json, jsonReport.toPrettyString() + "\n");
    }
    if (junit != null) {
      TextFiles.write(junit, JUnitXml.of(checks) + "\n");
    }
  }
}
