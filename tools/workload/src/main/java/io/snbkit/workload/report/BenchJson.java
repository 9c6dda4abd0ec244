package io.snbkit.workload.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.json.ResultFields;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.CustomMix;
import io.snbkit.workload.Latency;
import io.snbkit.workload.PhaseCount;
import io.snbkit.workload.WorkloadResult;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * The fields of {@code bench}. An unthrottled run has no time compression ratio, and a custom mix
 * no scale factor.
 */
record BenchJson(
    boolean rehearsal,
    boolean officialMix,
    @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Custom customMix,
    @Nullable String scaleFactor,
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

  record Share(double asked, double ran) {}

  record Custom(
      String id,
      String description,
      String keys,
      long seed,
      @Nullable Double rate,
      Map<OperationType, Share> shares) {
    static Custom of(CustomMix mix, WorkloadResult result) {
      Map<OperationType, Share> shares = new EnumMap<>(OperationType.class);
      mix.shares()
          .forEach(
              (type, asked) ->
                  shares.put(type, new Share(asked, WorkloadReport.shareOf(type, result))));
      Double rate = mix.rate().isPresent() ? mix.rate().getAsDouble() : null;
      return new Custom(mix.id(), mix.description(), mix.keys(), mix.seed(), rate, shares);
    }
  }

  static BenchJson of(WorkloadResult result, @Nullable AnswersJson answers) {
    OptionalDouble ratio = result.timeCompressionRatio();
    return new BenchJson(
        true,
        result.customMix().isEmpty(),
        result.customMix().map(mix -> Custom.of(mix, result)).orElse(null),
        result.customMix().isEmpty() ? result.scaleFactor() : null,
        result.scheduled(),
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
