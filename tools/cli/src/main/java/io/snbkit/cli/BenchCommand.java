package io.snbkit.cli;

import io.snbkit.audit.answers.CheckedRehearsal;
import io.snbkit.audit.answers.RehearsalJournal;
import io.snbkit.audit.sweep.PointRuns;
import io.snbkit.audit.sweep.Sweep;
import io.snbkit.audit.sweep.SweepPoint;
import io.snbkit.audit.sweep.SweepTarget;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.MixOptions;
import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.cli.output.OutputKind;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.report.SweepReport;
import io.snbkit.report.SweepResult;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.results.json.SweepJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.providers.SyncSetting;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.report.WorkloadReport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "bench",
    description = {
      "Runs the benchmark's mix, as a rehearsal for the official driver, and checks its answers.",
      "The updates change the backend, so it must be freshly loaded. A sweep makes a run for each"
          + " number of readers and writers, and resets the backend before each."
    },
    footer =
        "%nExamples:%n  snbkit bench --data data/sample --target embedded:data/sample --out"
            + " results%n  snbkit bench --data data/sample --target http://127.0.0.1:10000 --out"
            + " results --tcr 0.0001%n  snbkit bench --data data/sample --target"
            + " embedded:data/store --out sweep \\%n    --readers 1,2,4,8 --writers 1,4 --sync"
            + " on,off")
final class BenchCommand extends Subcommand {
  @Option(names = "--data", required = true, paramLabel = "DATA", description = DATA)
  private Path data;

  @Mixin private UpdatesOption updates;

  @Option(names = "--target", required = true, paramLabel = "URL", description = TARGET)
  private String target;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description =
          "Where the result files go. Those of an earlier rehearsal move to DIR/earlier/.")
  private Path folder;

  @Option(
      names = "--operations",
      paramLabel = "N",
      description =
          "How many operations to measure (default: "
              + RunSettings.DEFAULT_OPERATIONS
              + ", or until the updates end).")
  private @Nullable Long operations;

  @Option(
      names = "--tcr",
      paramLabel = "X",
      description =
          "Follow the schedule at this time compression ratio; smaller is faster (default:"
              + " unthrottled).")
  private @Nullable Double ratio;

  @Option(
      names = "--warmup",
      paramLabel = "N",
      description =
          "How many operations to run before the measurement (default: 0, or in a sweep a tenth"
              + " of a run).")
  private long warmup;

  @Option(
      names = "--skip",
      paramLabel = "N",
      description =
          "How many operations to skip, because the backend has already seen them (default: 0).")
  private long skip;

  @Mixin private SweepOptions sweeps;

  @Option(
      names = "--scale-factor",
      paramLabel = "SF",
      description =
          "Use the read frequencies of this scale factor (default: the nearest to the data set).")
  private @Nullable String scaleFactor;

  @Option(
      names = "--update-interleave",
      paramLabel = "MILLIS",
      description =
          "The mean time between updates (default: as in the data set's updateStream.properties).")
  private @Nullable Long interleave;

  @Option(
      names = "--dissipation",
      paramLabel = "X",
      description = "How soon a chain of short reads ends (default: 0.2).")
  private @Nullable Double dissipation;

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "TYPE",
      description = "Leave out these operation types, as in IC13,IC14.")
  private List<String> without = List.of();

  @Option(
      names = "--journal",
      paramLabel = "FILE",
      description =
          "Record the updates and the sample of answers in this file, for 'snbkit durability' and"
              + " 'snbkit validate'.")
  private @Nullable Path journal;

  @Option(
      names = "--no-verify",
      description = "Do not check the answers or look up the updates. The verdict then says so.")
  private boolean noVerify;

  @Mixin private MixOptions mix;
  @Mixin private BackendOptions backends;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    List<SweepPoint> points = sweeps.points();
    Dataset dataset = dataset(points);
    Workload workload = workload(dataset);
    // The folder is made first, since --json and --junit may name files in it.
    TextFiles.createFolder(folder);
    outputs().protect(RunFiles.rehearsal(folder).all());
    outputs().protect(List.of(folder.resolve(SweepResult.FILE)));
    return points.size() == 1
        ? single(dataset, workload, points.get(0))
        : sweep(dataset, workload, points);
  }

  private int single(Dataset dataset, Workload workload, SweepPoint point) {
    if (journal != null) {
      outputs().claim(journal, OutputKind.JOURNAL);
    }
    reports.prepare();
    reachProvider(List.of(point));
    SubjectRecorder recorder = new SubjectRecorder().target(target);
    RehearsalJournal answers = new RehearsalJournal(files(), journal, dataset, progress());
    try (Interruption unused = new Interruption()) {
      WorkloadResult result = measure(dataset, workload, point, recorder, answers);
      WorkloadReport report = new WorkloadReport(result);
      ResultSubject subject = recorder.finish().covering(report.check().covered());
      files().record(subject);
      report.print(out());
      out().flush();

      CheckedRehearsal checked = answers.judge(result, subject, false);
      checked.answers().print(out());
      if (result.total() > 0) {
        out().println("The result files are in " + folder);
      }
      return exitCode(reports.conclude(checked.check(), subject), result.failure());
    }
  }

  private int sweep(Dataset dataset, Workload workload, List<SweepPoint> points) {
    boolean sendsUpdates =
        mix.writes(leftOut()) && (mix.isCustom() || !UpdateStreams.files(dataset).isEmpty());
    Sweep.Plan plan = sweeps.plan(sendsUpdates);
    reports.prepare();
    reachProvider(points);
    SweepTarget restored =
        new SweepTarget(
            target,
            backends.settings(),
            sweeps.reset(),
            dataset,
            sendsUpdates,
            leftOut(),
            progress());
    Sweep sweep =
        new Sweep(
            plan,
            new PointRuns(restored, workload, this::record, out(), progress()),
            folder,
            err()::println);
    try (Interruption unused = new Interruption()) {
      outputs().earlier().setAside(folder, this::isResult);
      SweepResult result;
      try {
        result = sweep.run();
      } finally {
        if (!sweep.hasBegun()) {
          outputs().earlier().putBack();
        }
      }
      new SweepReport(List.of(result), SuppliedResults.read()).print(out());
      out().println("For the plots, run: snbkit report %s --out sweep.html".formatted(folder));
      return exitCode(
          reports.conclude(SweepJson.CHECK, result.check(), result.subject()), sweep.failure());
    }
  }

  private static int exitCode(int ofVerdict, Optional<SnbException> failure) {
    return ofVerdict == ExitCode.FAILED || failure.isEmpty()
        ? ofVerdict
        : ExitCode.of(failure.get().code());
  }

  /** Finding the provider also diverts a vendor's output, so this comes before any backend. */
  private void reachProvider(List<SweepPoint> points) {
    BackendProvider provider = backends.access.provider(target);
    List<SyncSetting> syncs = points.stream().flatMap(point -> point.sync().stream()).toList();
    if (!syncs.isEmpty()) {
      SyncSetting.requireObeyed(provider, target, backends.settings());
    }
    if (syncs.contains(SyncSetting.OFF)) {
      warn("with --sync off, a power failure loses acknowledged updates");
    }
  }

  private boolean isResult(String name) {
    return files().owns(name) || Sweep.owns(name);
  }

  /** A given number of writers share the merged streams, so the partitions do not matter then. */
  private Dataset dataset(List<SweepPoint> points) {
    Integer writers = points.get(points.size() - 1).writers().orElse(null);
    Dataset dataset = updates.open(data);
    StreamChoice choice = StreamChoice.of(dataset);
    if (!mix.isCustom() && mix.writes(leftOut())) {
      int threads = (writers == null ? choice.settled() : choice.chosen()).writeThreads();
      if (threads > 0) {
        boolean varies = !points.get(0).writers().equals(Optional.ofNullable(writers));
        out()
            .println(
                varies ? choice.describe() : choice.describe(writers == null ? threads : writers));
      }
      choice.warnings().forEach(this::warn);
    }
    return dataset;
  }

  private RunFiles files() {
    return RunFiles.rehearsal(folder);
  }

  /** The backend lives only here, so that an embedded one leaves its memory to the check. */
  private WorkloadResult measure(
      Dataset dataset,
      Workload workload,
      SweepPoint point,
      SubjectRecorder subject,
      RehearsalJournal answers) {
    try (Backend backend = Backends.open(target, point.applyTo(backends.settings()))) {
      subject.backend(backend).dataset(dataset, progress());
      outputs().earlier().setAside(folder, this::isResult);
      try {
        if (journal != null) {
          outputs().setAside(journal);
        }
        return record(point.applyTo(workload), backend, answers, folder);
      } finally {
        if (!files().hasLog()) {
          outputs().earlier().putBack();
        }
      }
    }
  }

  private WorkloadResult record(
      Workload workload, Backend backend, RehearsalJournal answers, Path into) {
    Function<Backend, WorkloadResult> run = own -> workload.run(own, into, progress());
    return noVerify
        ? answers.runUnchecked(backend, run, "--no-verify was given")
        : answers.run(backend, leftOut(), skip > 0, run);
  }

  private Set<OperationType> leftOut() {
    return without.stream().map(OperationType::parse).collect(Collectors.toSet());
  }

  private Workload workload(Dataset dataset) {
    Workload workload =
        mix.applyTo(Workload.of(dataset)).warmup(warmup).skip(skip).without(leftOut());
    workload = operations == null ? workload : workload.operations(operations);
    workload = ratio == null ? workload : workload.timeCompressionRatio(ratio);
    workload = scaleFactor == null ? workload : workload.scaleFactor(scaleFactor);
    workload = interleave == null ? workload : workload.updateInterleave(interleave);
    return dissipation == null ? workload : workload.dissipation(dissipation);
  }
}
