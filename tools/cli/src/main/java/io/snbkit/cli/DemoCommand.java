package io.snbkit.cli;

import io.snbkit.audit.check.Check;
import io.snbkit.audit.check.CheckConsole;
import io.snbkit.audit.demo.Demo;
import io.snbkit.cli.options.SemanticsOption;
import io.snbkit.files.ScratchFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = {
      "Runs every check on a sample, and writes a report.",
      "It is 'snbkit check' on the reference server. Validation and the ACID suite run over both"
          + " HTTP and gRPC."
    },
    footer = "%nExample:%n  snbkit demo")
final class DemoCommand extends Subcommand {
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
    Path folder = given == null ? usualFolder("demo") : given;
    CheckCommand.prepare(folder, reports);
    try (Interruption unused = new Interruption()) {
      Check.Result result =
          Demo.run(
              engine.semantics,
              folder,
              () -> CheckCommand.setAsideEarlierCheck(this, folder),
              new CheckConsole(out(), err(), progress()));
      return CheckCommand.conclude(this, result, folder, reports);
    }
  }

  /** A demo is also run from a folder that cannot be written, as in the container. */
  static Path usualFolder(String name) {
    return Files.isWritable(Path.of(".")) ? Path.of("results", name) : ScratchFolder.create();
  }
}
