package io.snbkit.cli;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.journal.Journal;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectRecorder;
import io.snbkit.report.internal.RunFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.internal.ResultFiles;
import io.snbkit.workload.internal.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "bench",
    description = {
      "Runs the benchmark's mix, as a rehearsal for the official driver.",
      "The updates change the backend, so it must be freshly loaded."
    },
    footer =
        "%nExamples:%n  snbkit bench --data data/sample --target embedded:data/sample --out"
            + " results%n  snbkit bench --data data/sample --target http://127.0.0.1:10000 --out"
            + " results --tcr 0.0001")
final class BenchCommand extends Subcommand {
  @Option(names = "--data", required = true, paramLabel = "DATA", description = DATA)
  private Path data;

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
          "How many to measure (default: "
              + Settings.DEFAULT_OPERATIONS
              + ", or until the updates end).")
  private @Nullable Long operations;

  @Option(
      names = "--tcr",
      paramLabel = "X",
      description =
          "Follow the schedule at this time compression ratio; smaller is faster (default: flat"
              + " out).")
  private @Nullable Double ratio;

  @Option(
      names = "--warmup",
      paramLabel = "N",
      description = "Operations to run first, unmeasured (default: 0).")
  private long warmup;

  @Option(
      names = "--skip",
      paramLabel = "N",
      description =
          "Operations to leave out at the start, which the backend has already seen (default: 0).")
  private long skip;

  @Option(
      names = {"--readers", "--threads"},
      paramLabel = "N",
      description = "Threads for the reads (default: 4).")
  private @Nullable Integer readers;

  @Option(
      names = "--writers",
      paramLabel = "N",
      description = "Threads for the updates (default: one for each stream file).")
  private @Nullable Integer writers;

  @Option(
      names = "--scale-factor",
      paramLabel = "SF",
      description = "Whose read frequencies to use (default: the one nearest to the data set).")
  private @Nullable String scaleFactor;

  @Option(
      names = "--update-interleave",
      paramLabel = "MILLIS",
      description = "In place of the value in the data set's updateStream.properties.")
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
      description = "Leave these out, as in IC13,IC14.")
  private List<String> without = List.of();

  @Option(
      names = "--journal",
      paramLabel = "FILE",
      description = "Record the acknowledged updates in this file, for 'snbkit durability'.")
  private @Nullable Path journal;

  @Mixin private BackendOptions backends;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    Dataset dataset = Dataset.open(data);
    Workload workload = workload(dataset);
    // First, since the reports may be meant to go there too.
    TextFiles.createFolder(folder);
    outputs().protect(ResultFiles.allOfRun(folder, ResultFiles.NAME));
    if (journal != null) {
      outputs().claim(journal, OutputKind.JOURNAL);
    }
    reports.prepare();
    try (Backend backend = backends.open(target);
        Interruption unused = new Interruption()) {
      SubjectRecorder recorder =
          new SubjectRecorder().target(target).backend(backend).dataset(dataset, progress());
      WorkloadResult result = run(workload, backend);
      CheckReport check = CheckReport.of(result);
      ResultSubject subject = recorder.finish().covering(check.covered());
      RunFiles.named(folder, ResultFiles.NAME).record(subject);

      BenchPrinter.print(result, out());
      if (result.total() > 0) {
        out().println("The result files are in " + folder);
      }
      out().println(BenchPrinter.summary(result));
      reports.write("bench", check, subject);
      return result
          .failure()
          .map(failure -> ExitCode.of(failure.code()))
          .orElse(ExitCode.of(result.verdict()));
    }
  }

  private WorkloadResult run(Workload workload, Backend opened) {
    outputs().earlier().setAside(folder, ResultFiles.ofRun(ResultFiles.NAME));
    try {
      if (journal == null) {
        return workload.run(opened, folder, progress());
      }
      outputs().setAside(journal);
      try (Backend journaled = Journal.record(opened, journal)) {
        return workload.run(journaled, folder, progress());
      }
    } finally {
      if (!Files.exists(ResultFiles.measured(folder).file(ResultFiles.LOG))
          && !Files.exists(ResultFiles.warmup(folder).file(ResultFiles.LOG))) {
        outputs().earlier().putBack();
      }
    }
  }

  private Workload workload(Dataset dataset) {
    Workload workload =
        Workload.of(dataset)
            .warmup(warmup)
            .skip(skip)
            .without(without.stream().map(OperationType::parse).collect(Collectors.toSet()));
    workload = operations == null ? workload : workload.operations(operations);
    workload = ratio == null ? workload : workload.timeCompressionRatio(ratio);
    workload = readers == null ? workload : workload.readers(readers);
    workload = writers == null ? workload : workload.writers(writers);
    workload = scaleFactor == null ? workload : workload.scaleFactor(scaleFactor);
    workload = interleave == null ? workload : workload.updateInterleave(interleave);
    return dissipation == null ? workload : workload.dissipation(dissipation);
  }
}
