package io.snbkit.audit.sweep;

import io.snbkit.audit.answers.CheckedRehearsal;
import io.snbkit.audit.answers.RehearsalJournal;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.results.json.SweepJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.workload.CustomMix;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.report.WorkloadReport;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Makes each run of a sweep as {@code bench} makes a single one, in a folder of its own.
 *
 * @param out gets a run's wrong answers and lost updates
 */
public record PointRuns(
    SweepTarget target, Workload workload, Recording recording, PrintWriter out, Progress progress)
    implements Sweep.Bench {
  /** Runs the workload so that the journal sees it. */
  @FunctionalInterface
  public interface Recording {
    WorkloadResult run(Workload workload, Backend backend, RehearsalJournal answers, Path folder);
  }

  @Override
  public String restore() {
    return target.restoreInWords();
  }

  @Override
  public String disk() {
    return target.disk();
  }

  @Override
  public Sweep.Outcome run(SweepPoint point, long unmeasured, Path folder) {
    TextFiles.createFolder(folder);
    RunFiles files = RunFiles.rehearsal(folder);
    RehearsalJournal answers = new RehearsalJournal(files, null, target.dataset, progress);
    SubjectRecorder recorder = new SubjectRecorder().target(target.url);
    Workload own = point.applyTo(workload).warmup(unmeasured).justLoaded(target.getsUpdates);
    WorkloadResult result;
    // An embedded backend is closed first, and leaves its memory to the check.
    try (Backend backend = target.openRestored(point, folder)) {
      recorder.backend(backend).dataset(target.dataset, progress);
      result = recording.run(own, backend, answers, folder);
    }
    ResultSubject subject =
        recorder.finish().covering(new WorkloadReport(result).check().covered());
    files.record(subject);
    CheckedRehearsal checked = answers.judge(result, subject, target.getsUpdates);
    checked.answers().print(out);
    out.flush();
    boolean sound =
        result.verdict() != Verdict.INCONCLUSIVE
            && checked.verdict() != Verdict.INCONCLUSIVE
            && checked.answers().verdict() != Verdict.FAIL
            && !Thread.currentThread().isInterrupted();
    PointFigures figures = new PointFigures();
    List<String> warnings = new ArrayList<>(result.warnings());
    if (sound) {
      warnings.addAll(checked.answers().check().doubts());
      figures.read(files.log(), progress);
    }
    SweepJson.Point json =
        new SweepJson.Point(
            String.valueOf(folder.getFileName()),
            subject.backend(),
            sync(point, subject),
            result.readers(),
            result.writers(),
            checked.verdict(),
            sound,
            checked.answers().verdict() != Verdict.INCONCLUSIVE,
            checked.check().summary(),
            figures.all.json(),
            figures.reads.json(),
            figures.updates.json());
    return new Sweep.Outcome(
        json,
        subject,
        warnings,
        result.customMix().map(CustomMix::description).orElse(""),
        result.failure());
  }

  /**
   * A backend that does not report its syncing as off may just not know. It is on only for one that
   * has shown both states for {@code --sync}, and for a store that calls itself durable.
   */
  private static SweepJson.Sync sync(SweepPoint point, ResultSubject subject) {
    if (subject.unsynced()) {
      return SweepJson.Sync.OFF;
    }
    boolean isStore = subject.backend().startsWith(InstanceIds.REFERENCE_ENGINE);
    return point.sync().isPresent() || (isStore && subject.backend().contains(", durable"))
        ? SweepJson.Sync.ON
        : SweepJson.Sync.UNKNOWN;
  }
}
