package io.snbkit.workload.internal;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.snbkit.protocol.http.internal.JsonCodec;
import io.snbkit.sdk.internal.TestCase;
import io.snbkit.workload.OperationResult;
import io.snbkit.workload.WorkloadResult;
import java.util.List;
import java.util.Locale;

/** A run's result as the report files need it. */
public final class WorkloadReport {
  private WorkloadReport() {}

  public static ObjectNode json(WorkloadResult result) {
    ObjectNode report =
        JsonNodeFactory.instance
            .objectNode()
            .put("rehearsal", true)
            .put("scaleFactor", result.scaleFactor())
            .put("scheduled", result.timeCompressionRatio().isPresent());
    result.timeCompressionRatio().ifPresent(ratio -> report.put("timeCompressionRatio", ratio));
    report
        .put("readers", result.readers())
        .put("writers", result.writers())
        .put("total", result.total())
        .put("throughput", result.throughput())
        .put("late", result.late())
        .put("onTimeShare", result.onTimeShare());
    result.warnings().forEach(report.putArray("warnings")::add);
    ObjectNode operations = report.putObject("operations");
    result.operations().forEach((type, own) -> operations.set(type.name(), json(own)));
    return report;
  }

  public static ObjectNode json(OperationResult result) {
    ObjectNode entry =
        JsonNodeFactory.instance
            .objectNode()
            .put("count", result.count())
            .put("late", result.late());
    entry.set("serviceMicros", JsonCodec.toTree(result.service()));
    entry.set("waitingMicros", JsonCodec.toTree(result.waiting()));
    return entry;
  }

  public static List<TestCase> cases(WorkloadResult result) {
    return TestCase.withDoubts(
        List.of(
            new TestCase(
                "workload",
                TestCase.Status.of(result.verdict()),
                figures(result),
                String.join("\n", result.warnings()))),
        result.doubts());
  }

  public static String figures(WorkloadResult result) {
    // Rounded down, so that a run just short of the rule does not appear to meet it.
    double percent = Math.floor(result.onTimeShare() * 10_000) / 100;
    return String.format(
        Locale.ROOT,
        "%d operations in %.1f s, %.0f a second, %s",
        result.total(),
        result.duration().toMillis() / 1000.0,
        result.throughput(),
        result.timeCompressionRatio().isPresent() ? percent + "% on time" : "flat out");
  }
}
