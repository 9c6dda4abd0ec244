package io.snbkit.cli;

import io.snbkit.audit.internal.Demo;
import io.snbkit.sdk.Verdict;
import io.snbkit.validation.ValidationResult;
import io.snbkit.workload.WorkloadResult;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "demo",
    description =
        "Generates the sample and serves it. It validates all 29 operations and runs the ACID suite"
            + " over HTTP and gRPC, runs a short workload, and crashes a durable server once.",
    footer = "%nExample:%n  snbkit demo")
final class DemoCommand extends Subcommand {
  @Mixin private SemanticsOption engine;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    reports.prepare();
    Map<String, ValidationResult> validations = new LinkedHashMap<>();
    Map<String, CheckReport> checks = new LinkedHashMap<>();
    List<String> summaries = new ArrayList<>();
    Demo.Result demo;
    try (Interruption unused = new Interruption()) {
      demo = Demo.run(engine.semantics, err()::println, progress());
    }
    demo.checks()
        .forEach(
            (via, found) -> {
              ValidationPrinter.mismatches(found.validation(), out());
              AcidPrinter.witnesses(found.acid().tests(), out());
              validations.put("validate-" + via.id(), found.validation());
              checks.put("validate-" + via.id(), CheckReport.of(found.validation()));
              checks.put("acid-" + via.id(), CheckReport.of(found.acid()));
              summaries.add(
                  "validate-%s  %s"
                      .formatted(via.id(), ValidationPrinter.summary(found.validation())));
              summaries.add(
                  "acid-%s      %s".formatted(via.id(), AcidPrinter.summary(found.acid())));
            });
    checks.put("bench", CheckReport.of(demo.workload()));
    summaries.add("bench          " + BenchPrinter.summary(demo.workload()));
    DurabilityPrinter.losses(demo.crash(), out());
    checks.put("durability", CheckReport.of(demo.crash()));
    summaries.add("durability     " + DurabilityPrinter.summary(demo.crash()));
    ValidationPrinter.coverage(validations, out());
    summaries.forEach(out()::println);
    out().println(WorkloadResult.REHEARSAL);
    Verdict verdict = CheckReport.verdict(checks);
    out().println(verdict);
    reports.write(CheckReport.json(checks), checks);
    return ExitCode.of(verdict);
  }
}
