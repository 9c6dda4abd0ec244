package io.snbkit.audit.answers;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.ScheduledUpdate;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.Slow;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalJournalTest {
  private static Dataset generate(Path folder, long seed) {
    new Generator(30, seed, Layout.COMPOSITE, DateStyle.TEXT).write(folder, Progress.NONE);
    return Dataset.open(folder);
  }

  private static CheckedRehearsal afterOwnLoad(
      Dataset dataset, Workload workload, Backend backend, Path folder) {
    Workload chosen =
        workload.scaleFactor("1").operations(300).withoutDatasetCheck().justLoaded(true);
    RehearsalJournal journal =
        new RehearsalJournal(RunFiles.rehearsal(folder), null, dataset, Progress.NONE);
    WorkloadResult run =
        journal.run(backend, Set.of(), false, own -> chosen.run(own, folder, Progress.NONE));
    return journal.judge(run, new SubjectRecorder().finish(), true);
  }

  @Slow
  @Test
  void answersThatFitNothingInTheDataSetFailTheRun(@TempDir Path folder) {
    Dataset other = generate(folder.resolve("other"), 2);
    Backend engine = EmbeddedBackend.load(other, Semantics.AUDIT, Progress.NONE);
    Workload reads = Workload.of(other).without(Set.copyOf(OperationType.Kind.UPDATE.types()));
    CheckedRehearsal checked =
        afterOwnLoad(
            generate(folder.resolve("data"), 1),
            reads,
            FakeBackends.answering(engine::execute),
            folder);
    assertThat(checked.verdict()).isEqualTo(Verdict.FAIL);
  }

  @Slow
  @Test
  void noReloadIsAdvisedAfterTheCommandsOwnLoad(@TempDir Path folder) {
    Dataset dataset = generate(folder, 1);
    Backend used = EmbeddedBackend.load(dataset, Semantics.AUDIT, Progress.NONE);
    try (Stream<ScheduledUpdate> rows = dataset.updates()) {
      rows.forEach(row -> used.execute(row.update()));
    }
    CheckedRehearsal checked = afterOwnLoad(dataset, Workload.of(dataset), used, folder);
    assertThat(List.of(checked.run().doubts().get(0), checked.answers().json().notChecked()))
        .allMatch(text -> text.contains("has just been loaded") && !text.contains("reload"));
  }

  @Test
  void aLossThatWasFoundBeforeAnInterruptStillFailsTheRun(@TempDir Path folder) {
    Dataset dataset = generate(folder, 1);
    EmbeddedBackend engine = EmbeddedBackend.load(dataset, Semantics.AUDIT, Progress.NONE);
    Backend forgetful = FakeBackends.probing(engine, update -> Presence.ABSENT);
    Workload workload = Workload.of(dataset).scaleFactor("1").operations(200);
    RehearsalJournal journal =
        new RehearsalJournal(RunFiles.rehearsal(folder), null, dataset, Progress.NONE);
    WorkloadResult run =
        journal.run(forgetful, Set.of(), false, own -> workload.run(own, folder, Progress.NONE));
    ResultSubject subject = new SubjectRecorder().finish();

    Thread.currentThread().interrupt();
    try {
      CheckedRehearsal checked = journal.judge(run, subject, false);

      assertThat(checked.verdict()).isEqualTo(Verdict.FAIL);
      assertThat(checked.answers().json().notChecked()).contains("interrupted");
    } finally {
      Thread.interrupted();
    }
  }
}
