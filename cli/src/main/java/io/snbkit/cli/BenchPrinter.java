package io.snbkit.cli;

import io.snbkit.sdk.Verdict;
import io.snbkit.workload.Latency;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.internal.AuditLimits;
import io.snbkit.workload.internal.ResultFiles;
import io.snbkit.workload.internal.WorkloadReport;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A run of the workload, for people to read. */
final class BenchPrinter {
  private BenchPrinter() {}

  static void print(WorkloadResult result, PrintWriter out) {
    out.println(
        "The mix of scale factor %s, with %s reading and %s writing threads. Times are in microseconds."
            .formatted(result.scaleFactor(), result.readers(), result.writers()));
    Table table =
        new Table(
            List.of("Type", "Count", "Late", "Mean", "p50", "p99", "Max", "Wait p50", "Wait p99"));
    result
        .operations()
        .forEach(
            (type, own) -> {
              Latency service = own.service();
              List<Object> row = new ArrayList<>(List.of(type, own.count(), own.late()));
              Stream.of(
                      service.mean(),
                      service.p50(),
                      service.p99(),
                      service.max(),
                      own.waiting().p50(),
                      own.waiting().p99())
                  .forEach(micros -> row.add(Table.decimal(micros, 1)));
              table.add(row);
            });
    if (result.total() > 0) {
      table.print(out);
    }
    result.warnings().forEach(warning -> out.println("Warning: " + warning));
    out.println(ResultFiles.NOTICE);
  }

  static String summary(WorkloadResult result) {
    String advice = "";
    if (result.verdict() == Verdict.FAIL) {
      advice =
          AuditLimits.isOnTime(result.late(), result.total())
              ? ", but less than 95% without the short reads that the dissipation added; raise the"
                  + " ratio"
              : "; the rules ask for 95%, so raise the ratio";
    }
    return CheckReport.summary(
        result.verdict(), WorkloadReport.figures(result) + advice, result.doubts());
  }
}
