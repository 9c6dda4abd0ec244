package io.snbkit.cli;

import io.snbkit.audit.answers.AnswerReport;
import io.snbkit.audit.answers.JournalCheck;
import io.snbkit.audit.reference.BackgroundOpener;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.cli.options.BackendOptions;
import io.snbkit.cli.options.LoopOptions;
import io.snbkit.cli.options.UpdatesOption;
import io.snbkit.dataset.Dataset;
import io.snbkit.driver.formats.validation.ValidationFormat;
import io.snbkit.driver.formats.validation.ValidationLine;
import io.snbkit.results.json.AnswersJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.operation.Update;
import io.snbkit.validation.RunOptions;
import io.snbkit.validation.Validator;
import io.snbkit.validation.report.MismatchPrinter;
import io.snbkit.validation.report.ValidationReport;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
      "The file's updates change the backend, so it must be freshly loaded.",
      "With --journal it judges the answers that a benchmark run recorded, and changes nothing."
    },
    footer =
        "%nExamples:%n  snbkit validate --params validation_params.csv --target"
            + " http://127.0.0.1:10000%n  snbkit validate --params validation_params.csv --data"
            + " data/sample --via grpc%n  snbkit validate --journal journal.jsonl --data"
            + " data/sample")
final class ValidateCommand extends Subcommand {
  private static final String EMBEDDED = "embedded:";
  private static final int OWN_ENGINE_THREADS = 4;
  private static final List<String> PLAYBACK_OPTIONS =
      List.of(
          "--via",
          "--only",
          "--without",
          "--lines",
          "--fail-fast",
          "--timeout",
          "--threads",
          "--overlap");

  @Option(
      names = "--params",
      paramLabel = "FILE",
      description = "A validation file, from the LDBC driver or from 'snbkit record'.")
  private @Nullable Path params;

  @Option(
      names = "--journal",
      paramLabel = "FILE",
      description =
          "A benchmark's journal, to be judged on the data set of --data. With --target, its"
              + " updates are looked up there again.")
  private @Nullable Path journal;

  @Option(names = "--target", paramLabel = "URL", description = TARGET)
  private @Nullable String target;

  @Option(
      names = "--data",
      paramLabel = "DATA",
      description = "Check the reference engine on this data set instead.")
  private @Nullable Path data;

  @Mixin private UpdatesOption updates;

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
    if (params != null && journal == null) {
      return play(params);
    }
    if (params != null || journal == null) {
      throw wrongUsage("give either --params FILE or --journal FILE");
    }
    return judge(journal);
  }

  private int judge(Path file) {
    if (data == null) {
      throw wrongUsage("--journal needs --data DATA, the data set that the run began with");
    }
    for (String option : PLAYBACK_OPTIONS) {
      if (givenOptions().contains(option)) {
        throw wrongUsage(option + " goes with --params, since a journal is judged whole");
      }
    }
    JournalCheck check = new JournalCheck(file, announce(updates.open(data)), progress());
    ResultSubject subject = check.subject();
    try (Interruption unused = new Interruption()) {
      AnswerReport report = target == null ? check.judge() : judgeOn(target, check);
      report.print(out());
      return reports.conclude(AnswersJson.CHECK, report.check(), subject);
    }
  }

  private AnswerReport judgeOn(String url, JournalCheck check) {
    try (Backend backend = backends.open(url)) {
      check.lookUpIn(backend);
    }
    return check.judge();
  }

  private int play(Path file) {
    if (updates.folder().isPresent()) {
      throw wrongUsage(
          "--updates goes with --journal, since a validation file has its own updates");
    }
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
              .options(loadedHere().map(options::justLoaded).orElse(options))
              .overlap(overlap)
              .threads(Objects.requireNonNullElse(threads, data == null ? 1 : OWN_ENGINE_THREADS));
      reports.describe(subject -> describeFile(subject, file));
      Backend opened = opening.get();
      reports.describe(
          subject -> subject.target(target == null ? EMBEDDED + data : target).backend(opened));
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

  /** Returns the data set that this command loads. A store or a server has been loaded before. */
  private Optional<Dataset> loadedHere() {
    if (target == null) {
      return Optional.ofNullable(data).map(Dataset::open);
    }
    if (!target.startsWith(EMBEDDED)) {
      return Optional.empty();
    }
    try {
      return Optional.of(Dataset.open(Path.of(target.substring(EMBEDDED.length()))));
    } catch (InvalidArgumentException | InvalidPathException e) {
      // The folder is a store, or opening the backend says what is wrong with it.
      return Optional.empty();
    }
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
