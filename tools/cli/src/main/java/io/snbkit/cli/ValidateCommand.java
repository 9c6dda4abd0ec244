package io.snbkit.cli;

import io.snbkit.audit.reference.BackgroundOpener;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.LoopOptions;
import io.snbkit.dataset.Dataset;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.RunOptions;
import io.snbkit.validation.Validator;
import io.snbkit.validation.report.MismatchPrinter;
import io.snbkit.validation.report.ValidationReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "validate",
    description = {
      "Checks a backend's answers against a validation file.",
      "The file's updates change the backend, so it must be freshly loaded."
    },
    footer =
        "%nExamples:%n  snbkit validate --params validation_params.csv --target"
            + " http://127.0.0.1:10000%n  snbkit validate --params validation_params.csv --data"
            + " data/sample --via grpc")
final class ValidateCommand extends Subcommand {
  private static final int OWN_ENGINE_THREADS = 4;

  @Option(
      names = "--params",
      required = true,
      paramLabel = "FILE",
      description = "A validation file, from the LDBC driver or from 'snbkit record'.")
  private Path file;

  @Option(names = "--target", paramLabel = "URL", description = TARGET)
  private @Nullable String target;

  @Option(
      names = "--data",
      paramLabel = "DATA",
      description = "Check the reference engine on this data set instead.")
  private @Nullable Path data;

  @Option(
      names = "--via",
      paramLabel = "TRANSPORT",
      description =
          "With --data: start a server, and go through http, http-lean, grpc or grpc-stream.")
  private ReferenceRoute via = ReferenceRoute.DIRECT;

  @Mixin private LoopOptions loop;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description =
          "How many of the reads between two updates may run at once (default: 1 with --target, "
              + OWN_ENGINE_THREADS
              + " with --data).")
  private @Nullable Integer threads;

  @Option(
      names = "--overlap",
      paramLabel = "N",
      description =
          "After the last line, send reads of every type again, N at once, to find answers that"
              + " are wrong only under concurrency.")
  private int overlap = 1;

  @Mixin private BackendOptions backends;
  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    reports.prepare();
    Supplier<Backend> backend = backend();
    Set<OperationType> selected = loop.only();
    MismatchPrinter printer = mismatchPrinter(loop.showsRows());
    RunOptions options = loop.options(printer);

    // A data set loads while the file is checked.
    try (BackgroundOpener opening =
        new BackgroundOpener(() -> loop.watched(backend.get(), printer))) {
      Validator validator =
          Validator.of(file)
              .only(selected)
              .options(options)
              .overlap(overlap)
              .threads(Objects.requireNonNullElse(threads, data == null ? 1 : OWN_ENGINE_THREADS));
      reports.describe(subject -> describeFile(subject, file));
      Backend opened = opening.get();
      reports.describe(
          subject -> subject.target(target == null ? "embedded:" + data : target).backend(opened));
      try (Interruption unused = new Interruption()) {
        ValidationReport report = new ValidationReport(validator.run(opened, progress()));
        report.print(out(), printer);
        return reports.conclude(report.check());
      }
    }
  }

  /**
   * Records a validation file and its first update. A pipe is not read, since that would empty it.
   */
  static void describeFile(SubjectRecorder subject, Path file) {
    subject.input(List.of(file));
    if (Files.isRegularFile(file)) {
      subject.ifReadable(() -> ValidationFormat.read(file, line -> !recordsUpdate(subject, line)));
    }
  }

  private static boolean recordsUpdate(SubjectRecorder subject, ValidationLine line) {
    if (line.operation() instanceof Update update) {
      subject.firstUpdate(update);
      return true;
    }
    return false;
  }

  private Supplier<Backend> backend() {
    if (data != null && target == null) {
      Dataset dataset = Dataset.open(data);
      return () -> via.load(dataset, backends.semantics, progress());
    }
    if (target == null || data != null) {
      throw wrongUsage("give either --target URL or --data DATA");
    }
    if (via != ReferenceRoute.DIRECT) {
      throw wrongUsage("--via goes with --data; a target's URL already names its protocol");
    }
    String url = target;
    return () -> backends.open(url);
  }
}
