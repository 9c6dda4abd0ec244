package io.snbkit.cli;

import io.snbkit.cli.output.JUnitXml;
import io.snbkit.cli.output.OutputKind;
import io.snbkit.cli.output.Outputs;
import io.snbkit.files.TextFiles;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/**
 * The {@code --json} and {@code --junit} files. A command without a {@code --replace} of its own
 * uses {@link ReportFiles}.
 */
class VerdictFiles {
  @Option(names = "--json", paramLabel = "FILE", description = "Also write the result as JSON.")
  private @Nullable Path json;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the result as JUnit XML.")
  private @Nullable Path junit;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  private final SubjectRecorder subject = new SubjectRecorder();

  /** Claims and empties the files before the check. */
  final void prepare() {
    prepare(List.of());
  }

  /** Also protects what the command reads beyond the paths in its options. */
  final void prepare(List<Path> inputs) {
    prepare(inputs, Map.of());
  }

  /** Also claims and empties the command's other files that hold a verdict. */
  final void prepare(List<Path> inputs, Map<Path, OutputKind> others) {
    List<Map.Entry<Path, OutputKind>> files = new ArrayList<>(others.entrySet());
    files.addAll(files());
    outputs().protect(inputs);
    files.forEach(file -> outputs().claim(file.getKey(), file.getValue()));
    files.forEach(file -> outputs().empty(file.getKey()));
  }

  private Outputs outputs() {
    return subcommand().outputs();
  }

  private Subcommand subcommand() {
    return (Subcommand) command.userObject();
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

  final int conclude(CheckReport check) {
    return conclude(check, subject.finish());
  }

  /** Prints the check's summary, if it has one, writes its files, and returns its exit code. */
  final int conclude(CheckReport check, ResultSubject about) {
    return conclude(subcommand().checkName(), check, about);
  }

  /** Names the result after its check, for a command that can make several. */
  final int conclude(String name, CheckReport check, ResultSubject about) {
    if (!check.summary().isEmpty()) {
      command.commandLine().getOut().println(check.summary());
    }
    write(check.json(name, about), Map.of(name, check));
    return ExitCode.of(check.verdict());
  }

  final void write(Record result, Map<String, CheckReport> checks) {
    if (json != null) {
      JsonFiles.write(json, result);
    }
    if (junit != null) {
      TextFiles.write(junit, JUnitXml.of(checks) + "\n");
    }
  }
}
