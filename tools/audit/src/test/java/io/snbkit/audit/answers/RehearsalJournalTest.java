package io.snbkit.audit.answers;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalJournalTest {
  @Test
  void aLossThatWasFoundBeforeAnInterruptStillFailsTheRun(@TempDir Path folder) {
    new Generator(20, 1, Layout.COMPOSITE, DateStyle.TEXT).write(folder, Progress.NONE);
    Dataset dataset = Dataset.open(folder);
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
      CheckedRehearsal checked = journal.judge(run, subject);

      assertThat(checked.verdict()).isEqualTo(Verdict.FAIL);
      assertThat(checked.answers().json().notChecked()).contains("interrupted");
    } finally {
      Thread.interrupted();
    }
  }
}
