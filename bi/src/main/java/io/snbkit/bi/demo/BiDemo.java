package io.snbkit.bi.demo;

import io.snbkit.bi.data.BiDataset;
import io.snbkit.bi.files.CountsFile;
import io.snbkit.bi.files.ParameterFiles;
import io.snbkit.bi.files.ResultsFile;
import io.snbkit.bi.files.TimingFiles;
import io.snbkit.bi.generator.BiGenerator;
import io.snbkit.bi.report.BiReport;
import io.snbkit.bi.report.BiRunFiles;
import io.snbkit.bi.report.BiScores;
import io.snbkit.bi.report.RecordedRun;
import io.snbkit.bi.run.BiRun;
import io.snbkit.bi.run.RunSettings;
import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.bi.validation.BiMismatchPrinter;
import io.snbkit.bi.validation.BiValidation;
import io.snbkit.bi.validation.BiValidationReport;
import io.snbkit.bi.validation.BiValidator;
import io.snbkit.dataset.Progress;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.report.evidence.ResultKinds;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.PageFormat;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.BiRunJson;
import io.snbkit.results.json.BiValidationJson;
import io.snbkit.results.json.ChecksJson;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Generates the sample, validates the embedded DuckDB on it, runs it briefly and reports. */
public final class BiDemo {
  public static final String REPORT = "report.html";

  private static final String VALIDATION = "validation.json";

  /** The verdict on both steps, and each step's own. */
  public record Result(
      Verdict verdict,
      String summary,
      ResultJson<ChecksJson> json,
      Map<String, CheckReport> steps) {}

  private final RecordedAnswers recorded;
  private final Consumer<String> lines;
  private final Progress progress;
  private final Map<String, CheckReport> steps = new LinkedHashMap<>();
  private final Map<String, ResultJson<?>> results = new LinkedHashMap<>();

  /** {@code lines} gets a line for each step, and whatever the validation finds wrong. */
  public BiDemo(Consumer<String> lines, Progress progress) {
    this(RecordedAnswers.shipped(), lines, progress);
  }

  BiDemo(RecordedAnswers recorded, Consumer<String> lines, Progress progress) {
    this.recorded = recorded;
    this.lines = lines;
    this.progress = progress;
  }

  /** Lists the files that the demo may write to this folder. */
  public static List<Path> files(Path folder) {
    return Stream.concat(
            BiRun.files(folder).stream(), Stream.of(REPORT, VALIDATION).map(folder::resolve))
        .toList();
  }

  /**
   * Runs once. The folder changes only at the end, so a demo that is cut short displaces nothing.
   */
  public Result run(Path folder, EarlierResults earlier) {
    long start = System.nanoTime();
    try (ScratchFolder sample = new ScratchFolder();
        ScratchFolder draft = new ScratchFolder();
        BiTarget target = BiTargets.open(BiTargets.EMBEDDED, Map.of(), Duration.ZERO)) {
      lines.accept("Generating a sample with %s daily batches".formatted(BiGenerator.BATCHES));
      BiGenerator.write(sample.path, BiGenerator.DEFAULT_SEED);
      ResultSubject subject;
      try (BiDataset data = BiDataset.open(sample.path)) {
        ParameterFiles parameters =
            ParameterFiles.read(sample.path.resolve(BiGenerator.PARAMETERS));
        JsonFiles.write(draft.path.resolve(VALIDATION), validate(data, parameters, target));
        subject = measure(data, parameters, target, draft.path);
      }
      writeReport(draft.path);
      Futures.requireNotInterrupted();
      publish(draft.path, folder, earlier);
      return result(subject, Duration.ofNanos(System.nanoTime() - start));
    }
  }

  private ResultJson<?> validate(BiDataset data, ParameterFiles parameters, BiTarget target) {
    lines.accept("Validating the embedded DuckDB against recorded answers and row counts");
    Path answers = data.root().resolve(ResultsFile.NAME);
    Path counts = data.root().resolve(CountsFile.NAME);
    TextFiles.write(answers, recorded.results());
    TextFiles.write(counts, recorded.counts());
    SubjectRecorder subject =
        new SubjectRecorder()
            .target(BiTargets.EMBEDDED)
            .backend(target.describe())
            .dataset(data.fingerprint());
    BiMismatchPrinter printer = new BiMismatchPrinter(lines);
    BiValidation validation =
        BiValidator.of(data)
            .expect(answers, 1)
            .parameters(parameters)
            .counts(counts)
            .onMismatch(printer)
            .run(target, progress);
    Futures.requireNotInterrupted();
    printer.finish();
    Stream.ofNullable(validation.wrongCounts()).map(String::valueOf).forEach(lines);
    CheckReport check = new BiValidationReport(validation, null).check();
    return add("validate", check, check.json(BiValidationJson.CHECK, subject.finish()));
  }

  private ResultSubject measure(
      BiDataset data, ParameterFiles parameters, BiTarget target, Path folder) {
    RunSettings settings =
        RunSettings.STANDARD.limitedTo(BiGenerator.BATCHES, BiGenerator.PARAMETER_ROWS);
    BiRun.Outcome outcome =
        new BiRun(data, parameters, target, BiTargets.EMBEDDED, settings)
            .run(folder, new EarlierResults(lines), lines, progress);
    if (outcome.failure().isPresent()) {
      throw outcome.failure().get();
    }
    // The run's own summary names an option of 'bi run', which the demo lacks.
    BiScores scores =
        BiScores.of(
            TimingFiles.readTimings(folder.resolve(TimingFiles.TIMINGS)),
            OptionalDouble.of(TimingFiles.readSeconds(folder.resolve(TimingFiles.LOAD))));
    CheckReport check = outcome.check();
    String summary = CheckReport.summary(check.verdict(), check.covered(), scores.lines());
    add(
        "run",
        check.withTexts(check.covered(), summary),
        check.json(BiRunJson.CHECK, outcome.subject()));
    return outcome.subject();
  }

  private ResultJson<?> add(String step, CheckReport check, ResultJson<?> json) {
    steps.put(step, check);
    results.put(step, json);
    return json;
  }

  private static void writeReport(Path folder) {
    BiReport report =
        new BiReport(
            RecordedRun.read(new BiRunFiles(folder.resolve(TimingFiles.TIMINGS))),
            SuppliedResults.gather(
                ResultKinds.BI, List.of(folder), List.of(), List.of(), List.of()),
            new SystemDescription(
                Map.of(
                    SystemDescription.NAME,
                    "snbkit's embedded DuckDB on the sample",
                    "data.generator",
                    "snbkit bi generate")),
            true,
            Optional.empty());
    TextFiles.write(folder.resolve(REPORT), PageFormat.HTML.render(report.page()));
  }

  private static void publish(Path draft, Path folder, EarlierResults earlier) {
    earlier.setAside(folder, name -> files(folder).contains(folder.resolve(name)));
    for (Path file : files(draft).stream().filter(Files::exists).toList()) {
      TextFiles.write(folder.resolve(file.getFileName()), TextFiles.read(file));
    }
  }

  private Result result(ResultSubject subject, Duration duration) {
    List<ChecksJson.Step> table = new ArrayList<>();
    List<String> doubts = new ArrayList<>();
    steps.forEach(
        (name, check) -> {
          ChecksJson.Status status = ChecksJson.Status.valueOf(check.verdict().name());
          table.add(new ChecksJson.Step(name, status, check.covered()));
          check.doubts().forEach(doubt -> doubts.add(name + ": " + doubt));
        });
    Verdict verdict =
        steps.values().stream().map(CheckReport::verdict).reduce(Verdict.PASS, Verdict::and);
    String summary =
        verdict == Verdict.PASS
            ? "the answers match the recorded ones, and a short run has finished"
            : "the embedded DuckDB has not given the recorded answers and row counts";
    return new Result(
        verdict,
        CheckReport.summary(verdict, summary, doubts),
        new ResultJson<>(
            ResultJson.VERSION,
            "bi-demo",
            verdict,
            ResultJson.seconds(duration),
            doubts,
            subject.covering(String.join(", ", steps.keySet())),
            new ChecksJson(summary, table, results)),
        steps);
  }
}
