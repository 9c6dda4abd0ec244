package io.snbkit.cli;

import io.snbkit.audit.answers.CheckedRehearsal;
import io.snbkit.audit.answers.RehearsalJournal;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.MixOptions;
import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.cli.output.OutputKind;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.report.WorkloadReport;
import java.nio.file.Path;
import java.util.List;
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
      "The updates change the backend, so it must be freshly loaded."
    },
    footer =
        "%nExamples:%n  snbkit bench --data data/sample --target embedded:data/sample --out"
            + " results%n  snbkit bench --data data/sample --target http://127.0.0.1:10000 --out"
            + " results --tcr 0.0001")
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
      description = "How many operations to run before the measurement (default: 0).")
  private long warmup;

  @Option(
      names = "--skip",
      paramLabel = "N",
      description =
          "How many operations to skip, because the backend has already seen them (default: 0).")
  private long skip;

  @Option(
      names = {"--readers", "--threads"},
      paramLabel = "N",
      description = "The number of threads for the reads (default: 4).")
  private @Nullable Integer readers;

  @Option(
      names = "--writers",
      paramLabel = "N",
      description = "The number of threads for the updates (default: one for each stream file).")
  private @Nullable Integer writers;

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
    Dataset dataset = dataset();
    Workload workload = workload(dataset);
    // The folder is made first, since --json and --junit may name files in it.
    TextFiles.createFolder(folder);
    outputs().protect(RunFiles.rehearsal(folder).all());
    if (journal != null) {
      outputs().claim(journal, OutputKind.JOURNAL);
    }
    reports.prepare();
    SubjectRecorder recorder = new SubjectRecorder().target(target);
    RehearsalJournal answers = new RehearsalJournal(files(), journal, dataset, progress());
    try (Interruption unused = new Interruption()) {
      WorkloadResult result = measure(dataset, workload, recorder, answers);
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
      int exitCode = reports.conclude(checked.check(), subject);
      return result
          .failure()
          .filter(failure -> checked.verdict() != Verdict.FAIL)
          .map(failure -> ExitCode.of(failure.code()))
          .orElse(exitCode);
    }
  }

  /** A given number of writers share the merged streams, so the partitions do not matter then. */
  private Dataset dataset() {
    Dataset dataset = updates.open(data);
    StreamChoice choice = StreamChoice.of(dataset);
    if (!mix.isCustom() && mix.writes(leftOut())) {
      int threads = (writers == null ? choice.settled() : choice.chosen()).writeThreads();
      if (threads > 0) {
        out().println(choice.describe(writers == null ? threads : writers));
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
      Dataset dataset, Workload workload, SubjectRecorder subject, RehearsalJournal answers) {
    try (Backend backend = backends.open(target)) {
      subject.backend(backend).dataset(dataset, progress());
      outputs().earlier().setAside(folder, files()::owns);
      try {
        if (journal != null) {
          outputs().setAside(journal);
        }
        Function<Backend, WorkloadResult> run = own -> workload.run(own, folder, progress());
        return noVerify
            ? answers.runUnchecked(backend, run, "--no-verify was given")
            : answers.run(backend, leftOut(), skip > 0, run);
      } finally {
        if (!files().hasLog()) {
          outputs().earlier().putBack();
        }
      }
    }
  }

  private Set<OperationType> leftOut() {
    return without.stream().map(OperationType::parse).collect(Collectors.toSet());
  }

  private Workload workload(Dataset dataset) {
    Workload workload =
        mix.applyTo(Workload.of(dataset)).warmup(warmup).skip(skip).without(leftOut());
    workload = operations == null ? workload : workload.operations(operations);
    workload = ratio == null ? workload : workload.timeCompressionRatio(ratio);
    workload = readers == null ? workload : workload.readers(readers);
    workload = writers == null ? workload : workload.writers(writers);
    workload = scaleFactor == null ? workload : workload.scaleFactor(scaleFactor);
    workload = interleave == null ? workload : workload.updateInterleave(interleave);
    return dissipation == null ? workload : workload.dissipation(dissipation);
  }
}
