package io.snbkit.workload;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;

class WorkloadResultTest {
  private static final Latency ANY = new Latency(1, 1, 1, 1, 1, 1, 1, 1, 0);

  private static WorkloadResult scheduled(long lateOf1000ComplexReads, long shortReadsOfEachType) {
    Map<OperationType, OperationResult> ran = new EnumMap<>(OperationType.class);
    ran.put(OperationType.IC2, new OperationResult(1000, lateOf1000ComplexReads, ANY, ANY));
    OperationType.Kind.SHORT_READ
        .types()
        .forEach(type -> ran.put(type, new OperationResult(shortReadsOfEachType, 0, ANY, ANY)));
    return new WorkloadResult(
        "1",
        OptionalDouble.of(1),
        1,
        0,
        Duration.ofSeconds(1),
        ran,
        List.of(),
        Optional.empty(),
        List.of());
  }

  @Test
  void surplusShortReadsDoNotHideLateComplexReads() {
    WorkloadResult diluted = scheduled(1000, 9000);
    assertThat(diluted.onTimeShare()).isGreaterThan(0.98);
    assertThat(diluted.verdict()).isEqualTo(Verdict.FAIL);
    assertThat(scheduled(100, 9000).verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void theBenchmarksOwnShortReadsAllCount() {
    assertThat(scheduled(490, 1258).verdict()).isEqualTo(Verdict.PASS);
    assertThat(scheduled(491, 1258).verdict()).isEqualTo(Verdict.FAIL);
  }
}
