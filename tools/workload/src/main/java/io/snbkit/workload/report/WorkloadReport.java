package io.snbkit.workload.report;

import io.snbkit.driver.formats.mix.Punctuality;
import io.snbkit.driver.formats.results.MixMark;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.results.CheckReport;
import io.snbkit.results.TestCase;
import io.snbkit.results.TextTable;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.ResultFields;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.Latency;
import io.snbkit.workload.OperationResult;
import io.snbkit.workload.PhaseCount;
import io.snbkit.workload.WorkloadResult;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Presents a run of the workload: on the terminal, as JSON and as a test case. */
public record WorkloadReport(WorkloadResult result) {

  public CheckReport check() {
    String warnings = String.join("\n", result.warnings());
    return new CheckReport(
        result.verdict(),
        result.duration(),
        result.doubts(),
        BenchJson.of(result, null),
        TestCase.single("workload", result.verdict(), figures(), warnings, result.doubts()),
        CheckReport.coverage(result.total(), result.operations().size()),
        CheckReport.summary(result.verdict(), outcome(), result.doubts()));
  }

  /** Returns the fields of a run whose answers were to be checked. */
  public ResultFields json(AnswersJson answers) {
    return BenchJson.of(result, answers);
  }

  /** Says what the run achieved, for a verdict line. */
  public String outcome() {
    return figures() + advice();
  }

  public void print(PrintWriter out) {
    String mix =
        result
            .customMix()
            .map(custom -> "custom mix %s, seed %s".formatted(custom.description(), custom.seed()))
            .orElse("mix of scale factor " + result.scaleFactor());
    out.println(
        "The %s, with %s reading and %s writing threads. Times are in microseconds."
            .formatted(mix, result.readers(), result.writers()));
    List<String> header = new ArrayList<>(List.of("Type", "Count"));
    result.customMix().ifPresent(custom -> header.addAll(List.of("Asked %", "Ran %")));
    header.addAll(List.of("Late", "Mean", "p50", "p99", "Max", "Wait p50", "Wait p99"));
    TextTable table = new TextTable(header);
    result.operations().forEach((type, own) -> table.add(row(type, own)));
    if (result.total() > 0) {
      table.print(out);
    }
    for (PhaseCount count : result.counts()) {
      if (count.ran() != count.asked()) {
        out.println(
            "The %s ran %s operations in place of %s: %s."
                .formatted(count.phase(), count.ran(), count.asked(), count.reason()));
      }
    }
    result.warnings().forEach(warning -> out.println("Warning: " + warning));
    out.println(result.customMix().isPresent() ? MixMark.NOTICE : ResultFiles.NOTICE);
  }

  /** Returns the share of the measured operations that had this type, from 0 to 1. */
  static double shareOf(OperationType type, WorkloadResult result) {
    OperationResult own = result.operations().get(type);
    return own == null ? 0 : (double) own.count() / result.total();
  }

  private List<Object> row(OperationType type, OperationResult own) {
    Latency call = own.service();
    Latency wait = own.waiting();
    List<Object> row = new ArrayList<>(List.of(type, own.count()));
    result.customMix().stream()
        .flatMap(mix -> Stream.of(mix.shares().getOrDefault(type, 0.0), shareOf(type, result)))
        .forEach(share -> row.add(TextTable.decimal(100 * share, 2)));
    row.add(own.late());
    Stream.of(call.mean(), call.p50(), call.p99(), call.max(), wait.p50(), wait.p99())
        .forEach(micros -> row.add(TextTable.decimal(micros, 1)));
    return row;
  }

  private String figures() {
    // The share is rounded down, so that a run just short of the rule does not appear to meet it.
    long hundredths = 10_000 * (result.total() - result.late()) / Math.max(1, result.total());
    double percent = hundredths / 100.0;
    return String.format(
        Locale.ROOT,
        "%d operations%s in %.1f s, %.0f a second, %s",
        result.total(),
        result.customMix().isPresent() ? " of a custom mix, not the benchmark's," : "",
        ResultJson.seconds(result.duration()),
        result.throughput(),
        result.scheduled() ? percent + "% on time" : "unthrottled");
  }

  private String advice() {
    if (result.verdict() != Verdict.FAIL) {
      return "";
    }
    if (result.customMix().isPresent()) {
      return "; "
          + new Punctuality(result.total(), result.late(), 0).reason()
          + ", so lower the rate";
    }
    Punctuality punctuality =
        Punctuality.of(result.operations(), OperationResult::count, OperationResult::late);
    return "; " + punctuality.reason() + ", so raise the ratio";
  }
}
