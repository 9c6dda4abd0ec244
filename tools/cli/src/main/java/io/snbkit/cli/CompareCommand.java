package io.snbkit.cli;

import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.LoopOptions;
import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.dataset.Dataset;
import io.snbkit.embedded.GraphMemory;
import io.snbkit.results.CheckReport;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.secrets.Secrets;
import io.snbkit.validation.Comparer;
import io.snbkit.validation.Recorder;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.report.MismatchPrinter;
import io.snbkit.validation.report.ValidationReport;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "compare",
    description = {
      "Gives two backends the same operations, and explains each difference.",
      "The updates change both, so they must be freshly loaded with DATA."
    },
    footer =
        "%nExample:%n  snbkit compare --data data/sample --target http://127.0.0.1:10000 --against"
            + " embedded:data/sample")
final class CompareCommand extends Subcommand {
  @Option(names = "--data", required = true, paramLabel = "DATA", description = DATA)
  private Path data;

  @Mixin private UpdatesOption updates;

  @Option(names = "--target", required = true, paramLabel = "URL", description = TARGET)
  private String target;

  @Option(
      names = "--against",
      required = true,
      paramLabel = "URL",
      description =
          "The backend whose answers are expected; embedded:DATA is the reference engine.")
  private String against;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "The number of operations (default: ${DEFAULT-VALUE}).")
  private int count = Recorder.DEFAULT_COUNT;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed that picks the reads (default: ${DEFAULT-VALUE}).")
  private long seed = 1;

  @Mixin private LoopOptions loop;

  @Option(
      names = "--read-only",
      description = "Leave the updates out, so that the backends stay as they are.")
  private boolean readOnly;

  @Mixin private BackendOptions backends;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    reports.prepare();
    Dataset dataset = announce(updates.open(data));
    MismatchPrinter printer = mismatchPrinter(loop.showsRows());
    Comparer comparer =
        Comparer.of(dataset)
            .seed(seed)
            .count(count)
            .only(loop.only())
            .options(loop.options(printer));
    if (readOnly) {
      comparer = comparer.readOnly();
    }

    try (Backend judged = loop.watched(open("--target", target, dataset), printer);
        Backend expected = loop.watched(open("--against", against, dataset), printer);
        Interruption unused = new Interruption()) {
      reports.describe(
          subject -> subject.target(target).backend(judged).dataset(dataset, progress()));
      String expectedName = new SubjectRecorder().backend(expected).soFar().backend();
      // The comparer refuses one backend on both sides, with a report like any other run's.
      // Two folders of queries may share a database, unless both would send it each update.
      boolean same =
          ServerUrls.same(target, against, backends.settings())
              || (!readOnly
                  && ServerUrls.same(
                      ServerUrls.database(target),
                      ServerUrls.database(against),
                      backends.settings()));
      ValidationResult result = comparer.run(judged, same ? judged : expected, progress());
      ValidationReport report = new ValidationReport(result, expectedName);
      report.print(out(), printer);
      CheckReport check = report.check();
      String covered = check.covered() + ", against " + Secrets.url(against);
      return reports.conclude(check.withTexts(covered, check.summary()));
    }
  }

  private Backend open(String option, String url, Dataset dataset) {
    if (url.startsWith("embedded:") && !GraphMemory.of(dataset).fitsBesideOthers()) {
      warn(
          option
              + " holds the graph in memory, and the machine has too little of that free; the"
              + " system may kill this command or the database");
    }
    try {
      return ServerUrls.isServer(target) && ServerUrls.isServer(against)
          ? backends.access.openOneOfTwo(() -> backends.open(url))
          : backends.open(url);
    } catch (SnbException e) {
      throw e.code().exception(option + ": " + e.getMessage(), e);
    }
  }
}
