package io.snbkit.cli;

import io.snbkit.audit.internal.Demo;
import io.snbkit.sdk.Verdict;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "demo",
    description =
        "Generates the sample and serves it. Then it validates all 29 operations and runs the ACID"
            + " suite, over HTTP and gRPC.",
    footer = "%nExample:%n  snbkit demo")
final class DemoCommand extends Subcommand {
  @Mixin private SemanticsOption semantics;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    reports.prepare();
    Demo.Results results = Demo.run(semantics.value, err()::println, progress());
    results.validations().values().forEach(result -> ValidationPrinter.mismatches(result, out()));
    results.acidRuns().values().forEach(result -> AcidPrinter.witnesses(result.tests(), out()));
    ValidationPrinter.coverage(results.validations(), out());
    Map<String, CheckReport> checks = new LinkedHashMap<>();
    results
        .validations()
        .forEach(
            (name, result) -> {
              out().println(name + "  " + ValidationPrinter.summary(result));
              checks.put(name, CheckReport.of(result));
            });
    results
        .acidRuns()
        .forEach(
            (name, result) -> {
              out().println(name + "      " + AcidPrinter.summary(result));
              checks.put(name, CheckReport.of(result));
            });
    Verdict verdict = CheckReport.verdict(checks);
    out().println(verdict);
    reports.write(CheckReport.json(checks), checks);
    return ExitCode.of(verdict);
  }
}
