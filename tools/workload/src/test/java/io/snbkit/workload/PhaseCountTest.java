package io.snbkit.workload;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.workload.report.WorkloadReport;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run says why it had more or fewer operations than were asked for. */
class PhaseCountTest {
  @TempDir private static Path shared;
  private static Workload workload;

  @TempDir private Path folder;

  @BeforeAll
  static void generate() {
    Generator.SAMPLE.write(shared, Progress.NONE);
    workload = Workload.of(Dataset.open(shared)).withoutDatasetCheck().readers(1);
  }

  private String printed(Workload settings, Backend backend) {
    StringWriter out = new StringWriter();
    new WorkloadReport(settings.run(backend, folder, Progress.NONE)).print(new PrintWriter(out));
    return out.toString();
  }

  @Test
  void shortReadsWithoutAnIdAreCountedInBothPhases() {
    Workload onlyIc5 =
        workload.without(
            Set.copyOf(
                OperationType.Kind.COMPLEX_READ.types().stream()
                    .filter(type -> type != OperationType.IC5)
                    .toList()));
    WorkloadResult result =
        onlyIc5.warmup(100).operations(600).run(FakeBackends.canned(), folder, Progress.NONE);

    assertThat(result.counts()).map(PhaseCount::asked).isEqualTo(List.of(100L, 600L));
    assertThat(result.counts().get(1).ran()).isEqualTo(result.total());
    assertThat(result.counts())
        .allMatch(count -> count.reason().contains("no id for " + (count.planned() - count.ran())));
  }

  @Test
  void aDifferenceIsPrintedWithItsCause() {
    Workload updates = workload.without(Set.copyOf(OperationType.Kind.COMPLEX_READ.types()));
    assertThat(printed(updates.operations(600), FakeBackends.canned()))
        .doesNotContain("in place of");
    assertThat(printed(updates.operations(60_000), FakeBackends.canned()))
        .contains("in place of 60000: the updates ended");
    assertThat(
            printed(
                workload.without(Set.copyOf(OperationType.Kind.UPDATE.types())).operations(1),
                FakeBackends.canned()))
        .contains("in place of 1: the last chain of short reads");
  }
}
