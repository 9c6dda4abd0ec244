package io.snbkit.cli;

import io.snbkit.report.internal.Figures;
import io.snbkit.report.internal.Phase;
import io.snbkit.report.internal.Regressions;
import io.snbkit.report.internal.Report;
import io.snbkit.report.internal.Rule;
import io.snbkit.sdk.internal.Display;
import io.snbkit.sdk.internal.Names;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A report's verdicts and findings, for a terminal. */
final class ReportPrinter {
  private ReportPrinter() {}

  static void print(Report report, List<Path> written, PrintWriter out) {
    Phase measured = report.run().measured();
    out.println(
        "%s operations in %s, %s a second, %s"
            .formatted(
                Figures.count(measured.total()),
                Figures.duration(measured.duration()),
                Figures.decimal(measured.throughput(), 2),
                report.run().isScheduled() ? measured.onTimeText() + " on time" : "flat out"));
    Table rules = new Table(List.of("Rule", "Verdict", "Found"));
    for (Rule rule : report.rules()) {
      String remark =
          rule.status() == Rule.Status.FAIL ? " (required: " + rule.id().requirement + ")" : "";
      rules.add(List.of(rule.id().title, report.label(rule), rule.found() + remark));
      rule.driver().ifPresent(own -> rules.add(List.of("  by the driver's rule", "", own)));
    }
    rules.print(out);
    report.findings().forEach(one -> out.println("- " + Display.withoutControls(one.message())));
    report.regressions().ifPresent(both -> print(both, out));
    out.println(report.run().origin());
    out.println(Report.NOT_AN_AUDIT);
    written.forEach(file -> out.println("Wrote " + file));
    if (written.isEmpty()) {
      out.println("For the whole report, add --out report.html");
    }
    out.println(
        CheckReport.summary(
            report.verdict(),
            report.regressions().map(Regressions::summary).orElseGet(report::rulesSummary),
            report.doubts()));
  }

  private static void print(Regressions both, PrintWriter out) {
    Table table =
        new Table(List.of("Figure", "Unit", "Baseline", "This run", "Change, %", "Outcome"));
    for (Regressions.Change change : both.changes()) {
      table.add(
          List.of(
              change.name(),
              change.unit(),
              number(change.before()),
              number(change.now()),
              number(change.percent()),
              Names.id(change.outcome())));
    }
    table.print(out);
    both.warnings().forEach(warning -> out.println("Warning: " + warning));
  }

  private static Object number(Optional<Double> value) {
    return value.<Object>map(present -> Table.decimal(present, 1)).orElse(Table.NO_NUMBER);
  }
}
