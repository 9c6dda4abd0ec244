package io.snbkit.cli;

import io.snbkit.audit.internal.Demo;
import io.snbkit.sdk.Verdict;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.internal.JsonReport;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "demo",
    description =
        "Generates the sample, serves it, and validates all 29 operations over HTTP and gRPC.",
    footer = "%nExample:%n  snbkit demo")
final class DemoCommand extends Subcommand {
  @Mixin private SemanticsOption semantics;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    reports.prepare();
    Map<String, ValidationResult> checks = Demo.run(semantics.value, err()::println, progress());
    checks.values().forEach(result -> ValidationPrinter.mismatches(result, out()));
    ValidationPrinter.coverage(checks, out());
    checks.forEach(
        (name, result) -> out().println(name + "  " + ValidationPrinter.summary(result)));
    Verdict verdict =
        checks.values().stream().map(ValidationResult::verdict).reduce(Verdict::and).orElseThrow();
    out().println(verdict);
    reports.write(JsonReport.of(verdict, checks), checks);
    return ExitCode.of(verdict);
  }
}
