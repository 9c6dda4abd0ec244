package io.snbkit.cli;

import io.snbkit.audit.demo.Demo;
import io.snbkit.cli.options.SemanticsOption;
import io.snbkit.cli.output.Outputs;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = {
      "Runs every check on a sample, and writes a report.",
      "It serves the sample, validates all 29 operations and runs the ACID suite over HTTP and"
          + " gRPC, runs a short workload, and crashes the server once."
    },
    footer = "%nExample:%n  snbkit demo")
final class DemoCommand extends Subcommand {
  private static final Path USUAL_FOLDER = Path.of("results", "demo");

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Where the report and the result files go (default: results/demo). Those of an earlier"
              + " demo move to DIR/earlier/.")
  private @Nullable Path given;

  @Mixin private SemanticsOption engine;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    Path folder = folder();
    TextFiles.createFolder(folder);
    reports.prepare(RunFiles.rehearsal(folder).all());
    Demo.Result demo;
    try (Interruption unused = new Interruption()) {
      demo =
          Demo.run(
              engine.semantics,
              folder,
              () -> setAsideEarlierDemo(folder),
              out(),
              err(),
              progress());
    }
    demo.checks().forEach((name, check) -> out().printf("%-13s  %s%n", name, check.summary()));
    out().println(ResultFiles.NOTICE);
    out().println("The report is " + folder.resolve(Demo.REPORT).toAbsolutePath());
    out().println(demo.json().verdict());
    reports.write(demo.json(), demo.checks());
    return ExitCode.of(demo.json().verdict());
  }

  /** An empty file holds nothing to keep, and may be this run's own --json. */
  private void setAsideEarlierDemo(Path folder) {
    Predicate<String> pages =
        name ->
            List.of(Demo.REPORT, Demo.CHECKS).contains(name)
                && Outputs.hasContent(folder.resolve(name));
    outputs().earlier().setAside(folder, pages.or(RunFiles.rehearsal(folder)::owns));
  }

  /** The demo is also run from a folder that cannot be written, as in the container. */
  private Path folder() {
    if (given != null) {
      return given;
    }
    return Files.isWritable(Path.of(".")) ? USUAL_FOLDER : ScratchFolder.create();
  }
}
