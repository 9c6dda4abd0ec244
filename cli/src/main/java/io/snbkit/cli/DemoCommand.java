package io.snbkit.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.audit.internal.Demo;
import io.snbkit.dataset.internal.ScratchFolder;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.report.internal.Evidence;
import io.snbkit.report.internal.Report;
import io.snbkit.report.internal.Run;
import io.snbkit.report.internal.SystemDescription;
import io.snbkit.report.internal.page.Page;
import io.snbkit.sdk.Verdict;
import io.snbkit.validation.ValidationResult;
import io.snbkit.workload.internal.ResultFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
  private static final String REPORT = "report.html";
  private static final String CHECKS = "checks.json";

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description =
          "Where the report and the result files go (default: results/demo). An earlier demo's move"
              + " to DIR/earlier/.")
  private @Nullable Path given;

  @Mixin private SemanticsOption engine;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    Path folder = folder();
    TextFiles.createFolder(folder);
    reports.prepare(ResultFiles.allOfRun(folder, ResultFiles.NAME).toArray(Path[]::new));
    Map<String, ValidationResult> validations = new LinkedHashMap<>();
    Map<String, CheckReport> checks = new LinkedHashMap<>();
    List<String> summaries = new ArrayList<>();
    Demo.Result demo;
    try (Interruption unused = new Interruption()) {
      demo =
          Demo.run(
              engine.semantics,
              folder,
              () -> setAsideEarlierDemo(folder),
              err()::println,
              progress());
    }
    demo.checks()
        .forEach(
            (via, found) -> {
              ValidationPrinter.mismatches(found.validation().result(), out());
              AcidPrinter.witnesses(found.acid().result().tests(), out());
              validations.put("validate-" + via.id(), found.validation().result());
              checks.put(
                  "validate-" + via.id(),
                  CheckReport.of(found.validation().result()).about(found.validation().subject()));
              checks.put(
                  "acid-" + via.id(),
                  CheckReport.of(found.acid().result()).about(found.acid().subject()));
              summaries.add(
                  "validate-%s  %s"
                      .formatted(via.id(), ValidationPrinter.summary(found.validation().result())));
              summaries.add(
                  "acid-%s      %s"
                      .formatted(via.id(), AcidPrinter.summary(found.acid().result())));
            });
    checks.put("bench", CheckReport.of(demo.workload().result()).about(demo.workload().subject()));
    summaries.add("bench          " + BenchPrinter.summary(demo.workload().result()));
    DurabilityPrinter.losses(demo.crash().result(), out());
    checks.put("durability", CheckReport.of(demo.crash().result()).about(demo.crash().subject()));
    summaries.add("durability     " + DurabilityPrinter.summary(demo.crash().result()));
    ValidationPrinter.coverage(validations, out());
    summaries.forEach(out()::println);
    out().println(ResultFiles.NOTICE);
    Verdict verdict = CheckReport.verdict(checks);
    ObjectNode json = CheckReport.json(checks, demo.workload().subject());
    out().println("The report is " + writeReport(demo.run(), json, folder));
    out().println(verdict);
    reports.write(json, checks);
    return ExitCode.of(verdict);
  }

  /** An empty file holds nothing to keep, and may be this run's own --json. */
  private void setAsideEarlierDemo(Path folder) {
    Predicate<String> pages =
        name -> List.of(REPORT, CHECKS).contains(name) && Outputs.hasContent(folder.resolve(name));
    outputs().earlier().setAside(folder, ResultFiles.ofRun(ResultFiles.NAME).or(pages));
  }

  /** The demo is also run from a folder that cannot be written, as in the container. */
  private Path folder() {
    if (given != null) {
      return given;
    }
    try {
      return Files.isWritable(Path.of("."))
          ? USUAL_FOLDER
          : Files.createTempDirectory("snbkit-demo");
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }

  private static Path writeReport(Run run, ObjectNode checks, Path folder) {
    SystemDescription system =
        SystemDescription.read(
            Optional.empty(),
            Map.of(
                SystemDescription.NAME,
                "snbkit's reference server on the sample",
                "data.generator",
                "snbkit generate"));
    Report report = new Report(run, Evidence.from(checks), system, true, Optional.empty());
    Path file = folder.resolve(REPORT).toAbsolutePath();
    TextFiles.write(folder.resolve(CHECKS), checks.toPrettyString() + "\n");
    TextFiles.write(file, Page.HTML.render(report));
    return file;
  }
}
