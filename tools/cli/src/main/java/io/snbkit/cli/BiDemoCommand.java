package io.snbkit.cli;

import io.snbkit.bi.demo.BiDemo;
import io.snbkit.files.TextFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description = {
      "Validates and runs the embedded DuckDB on a sample, and writes a report.",
      "It needs no download. The run takes seconds, so it is too short for a throughput score."
    },
    footer = "%nExample:%n  snbkit bi demo")
final class BiDemoCommand extends Subcommand {
  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Where the report and the result files go (default: results/bi-demo). Those of an earlier"
              + " demo move to DIR/earlier/.")
  private @Nullable Path given;

  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    Path folder = given == null ? DemoCommand.usualFolder("bi-demo") : given;
    TextFiles.createFolder(folder);
    outputs().protect(BiDemo.files(folder));
    reports.prepare();
    BiDemo.Result result;
    try (Interruption unused = new Interruption()) {
      result = new BiDemo(this::printOverBar, progress()).run(folder, outputs().earlier());
    }
    out().println();
    result
        .steps()
        .forEach(
            (step, check) ->
                out()
                    .printf(
                        "%-10s%s%n", step, check.summary().replace("\n", "\n" + " ".repeat(8))));
    out().println("The report is " + folder.resolve(BiDemo.REPORT).toAbsolutePath());
    out().println(result.summary());
    out()
        .printf("%nNext, to test your own database:%n  snbkit init mydb --workload bi --url URL%n");
    reports.write(result.json(), result.steps());
    return ExitCode.of(result.verdict());
  }
}
