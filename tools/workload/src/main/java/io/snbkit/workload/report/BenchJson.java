package io.snbkit.workload.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.ResultFields;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.Latency;
import io.snbkit.workload.PhaseCount;
import io.snbkit.workload.WorkloadResult;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The fields of {@code bench}. An unthrottled run has no time compression ratio. */
record BenchJson(
    boolean rehearsal,
    String scaleFactor,
    boolean scheduled,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Double timeCompressionRatio,
    int readers,
    int writers,
    long total,
    double throughput,
    long late,
    double onTimeShare,
    List<PhaseCount> counts,
    List<String> warnings,
    Map<OperationType, Times> operations,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable AnswersJson answers)
    implements ResultFields {
  record Times(long count, long late, Latency serviceMicros, Latency waitingMicros) {}

  static BenchJson of(WorkloadResult result, @Nullable AnswersJson answers) {
    OptionalDouble ratio = result.timeCompressionRatio();
    return new BenchJson(
        true,
        result.scaleFactor(),
        ratio.isPresent(),
        ratio.isPresent() ? ratio.getAsDouble() : null,
        result.readers(),
        result.writers(),
        result.total(),
        result.throughput(),
        result.late(),
        result.onTimeShare(),
        result.counts(),
        result.warnings(),
        ResultJson.byType(
            result.operations(),
            own -> new Times(own.count(), own.late(), own.service(), own.waiting())),
        answers);
  }
}
