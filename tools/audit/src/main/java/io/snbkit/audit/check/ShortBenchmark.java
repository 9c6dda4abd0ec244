package io.snbkit.audit.check;

import static java.util.function.Predicate.not;

import io.snbkit.audit.answers.CheckedRehearsal;
import io.snbkit.audit.answers.RehearsalJournal;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.results.CheckReport;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.Figures;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.planning.PhasePlanner;
import io.snbkit.workload.report.WorkloadReport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A few seconds of the benchmark's mix. Pilot runs find out how many operations those hold, and
 * warm the backend up. The run is unthrottled, so no backend fails for being slow. Its answers are
 * checked as those of {@code bench} are.
 */
record ShortBenchmark(CheckRun run) {
  private static final int FIRST_PILOT = 100;
  private static final int PILOT_GROWTH = 3;
  private static final Duration PILOT_TIME = Duration.ofSeconds(1);
  private static final int FEWEST_OPERATIONS = 200;
  private static final int SECONDS = 4;

  void measure() {
    String name = CheckStep.BENCH.toString();
    run.step(
        name,
        () -> {
          run.data.requireWorkload();
          try (ScratchFolder scratch = new ScratchFolder()) {
            OptionalDouble ratio = run.settings.timeCompressionRatio;
            if (ratio.isEmpty() || !attempt(name, ratio, scratch.path.resolve("scheduled"))) {
              attempt(name, OptionalDouble.empty(), scratch.path.resolve("unthrottled"));
            }
          }
        });
  }

  /** Returns false if the run does not count, because it fell behind its schedule. */
  private boolean attempt(String name, OptionalDouble ratio, Path drafts) {
    Dataset dataset = run.data.dataset();
    run.database.useFresh(dataset);
    TextFiles.createFolder(drafts);
    RunFiles files = RunFiles.rehearsal(drafts);
    RehearsalJournal journal = new RehearsalJournal(files, null, dataset, run.console.progress());
    Set<OperationType> left;
    WorkloadResult result;
    ResultSubject measured;
    try (Backend backend = run.open(run.mainRoute())) {
      SubjectRecorder subject = run.subject(backend, run.mainRoute(), dataset);
      left = leftOut();
      // The pilots are journaled too, since the run's answers depend on their updates.
      result = journal.run(backend, left, false, own -> pilotAndRun(own, left, ratio, drafts));
      measured = subject.finish().covering(new WorkloadReport(result).check().covered());
    }
    CheckedRehearsal checked = journal.judge(result, measured, run.database.canLoad());
    if (result.verdict() == Verdict.FAIL && checked.answers().verdict() != Verdict.FAIL) {
      return false;
    }
    checked.answers().print(run.console.out());
    files.record(measured);
    Check.copy(drafts, files::owns, run.folder);
    CheckReport report = checked.check();
    if (!left.isEmpty()) {
      report = report.withRemark("without " + Figures.names(left));
    }
    run.results.add(name, name, report, measured);
    return true;
  }

  /** The planner follows the runs, so that each starts exactly where the last one has ended. */
  private WorkloadResult pilotAndRun(
      Backend backend, Set<OperationType> left, OptionalDouble ratio, Path drafts) {
    Dataset dataset = run.data.dataset();
    Progress progress = run.console.progress();
    RunSettings settings = new RunSettings();
    settings.scaleFactor = run.settings.scaleFactor;
    settings.enabled =
        settings.enabled.stream().filter(not(left::contains)).collect(Collectors.toSet());
    Mix mix = Mix.of(dataset, settings);
    // The step "load" has compared the data, and a wrong answer is no reason not to measure.
    Workload workload =
        Workload.of(dataset)
            .scaleFactor(mix.scaleFactor().label)
            .without(left)
            .justLoaded(run.database.canLoad())
            .withoutDatasetCheck();
    long room = operationsUntilTheUpdatesEnd(mix);
    try (PhasePlanner planner = new PhasePlanner(mix, Progress.NONE)) {
      long count = Math.max(1, Math.min(FIRST_PILOT, room / 4));
      WorkloadResult pilot;
      do {
        Path files = drafts.resolve("pilot-" + count);
        pilot = workload.skip(planner.counted()).operations(count).run(backend, files, progress);
        if (pilot.verdict() != Verdict.PASS) {
          // A wrong answer may have ended the pilot, so it takes the run's place and is judged.
          Check.copy(files, RunFiles.rehearsal(files)::owns, drafts);
          return pilot;
        }
        planner.cutAt(planner.counted() + count, () -> true);
        count *= PILOT_GROWTH;
      } while (pilot.duration().compareTo(PILOT_TIME) < 0 && planner.counted() + count <= room / 4);

      long done = planner.counted();
      long end = done + Math.max(FEWEST_OPERATIONS, (long) (pilot.throughput() * SECONDS));
      long begin = planner.nextTime();
      planner.cutAt(
          Math.min(end, room),
          () -> (planner.nextTime() - begin) * ratio.orElse(0) < SECONDS * 1000);
      workload = workload.skip(done).operations(Math.max(1, planner.counted() - done));
    }
    return (ratio.isPresent() ? workload.timeCompressionRatio(ratio.getAsDouble()) : workload)
        .run(backend, drafts, progress);
  }

  private static long operationsUntilTheUpdatesEnd(Mix mix) {
    try (PhasePlanner planner = new PhasePlanner(mix, Progress.NONE)) {
      planner.cutAt(RunSettings.DEFAULT_OPERATIONS, () -> !planner.hasRunOutOfUpdates());
      return planner.counted();
    }
  }

  /** The updates build on each other, so they run all or not at all. */
  private Set<OperationType> leftOut() {
    Set<OperationType> left = run.missingOperations();
    left.addAll(run.watchdog.hungReads());
    if (!Collections.disjoint(left, OperationType.Kind.UPDATE.types())) {
      left.addAll(OperationType.Kind.UPDATE.types());
    }
    if (left.containsAll(OperationType.Kind.COMPLEX_READ.types())
        && left.containsAll(OperationType.Kind.UPDATE.types())) {
      throw new CannotRun("it needs a complex read, or all eight updates");
    }
    return left;
  }
}
