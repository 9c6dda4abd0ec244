package io.snbkit.audit.check;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.ScratchFolder;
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
import java.util.Collections;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A few seconds of the benchmark's mix. A pilot run finds out how many operations those hold, and
 * warms the backend up. The run is unthrottled, so no backend fails for being slow.
 */
record ShortBenchmark(CheckRun run) {
  private static final int PILOT_OPERATIONS = 200;
  private static final int FEWEST_OPERATIONS = 200;
  private static final int SECONDS = 5;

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

  /** Returns false if the run fell behind its schedule, and so does not count. */
  private boolean attempt(String name, OptionalDouble ratio, Path drafts) {
    Dataset dataset = run.data.dataset();
    Progress progress = run.console.progress();
    run.database.useFresh(dataset);
    try (Backend backend = run.open(run.mainRoute())) {
      SubjectRecorder subject = run.subject(backend, run.mainRoute(), dataset);
      Set<OperationType> left = leftOut();
      // The step "load" has compared the data, and a wrong answer is no reason not to measure.
      Workload workload = Workload.of(dataset).without(left).withoutDatasetCheck();
      long room = operationsUntilTheUpdatesEnd(dataset, left);
      long first = Math.max(1, Math.min(PILOT_OPERATIONS, room / 4));
      WorkloadResult result =
          workload.operations(first).run(backend, drafts.resolve("pilot"), progress);
      if (result.verdict() == Verdict.PASS) {
        long fitting = Math.max(FEWEST_OPERATIONS, (long) (result.throughput() * SECONDS));
        workload = workload.skip(first).operations(Math.max(1, Math.min(fitting, room - first)));
        workload =
            ratio.isPresent() ? workload.timeCompressionRatio(ratio.getAsDouble()) : workload;
        result = workload.run(backend, drafts, progress);
      }
      if (result.verdict() == Verdict.FAIL) {
        return false;
      }
      CheckReport report = new WorkloadReport(result).check();
      ResultSubject measured = subject.finish().covering(report.covered());
      RunFiles.rehearsal(drafts).record(measured);
      Check.copy(drafts, RunFiles.rehearsal(drafts)::owns, run.folder);
      if (!left.isEmpty()) {
        report = CheckRun.withRemark(report, "without " + Figures.names(left));
      }
      run.results.add(name, name, report, measured);
      return true;
    }
  }

  /** The updates build on each other, so they run all or not at all. */
  private Set<OperationType> leftOut() {
    Set<OperationType> left = run.missingOperations();
    if (!Collections.disjoint(left, OperationType.Kind.UPDATE.types())) {
      left.addAll(OperationType.Kind.UPDATE.types());
    }
    if (left.containsAll(OperationType.Kind.COMPLEX_READ.types())
        && left.containsAll(OperationType.Kind.UPDATE.types())) {
      throw new CannotRun("it needs a complex read, or all eight updates");
    }
    return left;
  }

  private static long operationsUntilTheUpdatesEnd(Dataset dataset, Set<OperationType> left) {
    RunSettings settings = new RunSettings();
    settings.enabled =
        settings.enabled.stream().filter(type -> !left.contains(type)).collect(Collectors.toSet());
    try (PhasePlanner planner = new PhasePlanner(Mix.of(dataset, settings), Progress.NONE)) {
      planner.cutAt(RunSettings.DEFAULT_OPERATIONS, () -> !planner.hasRunOutOfUpdates());
      return planner.counted();
    }
  }
}
