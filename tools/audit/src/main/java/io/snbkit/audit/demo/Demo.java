package io.snbkit.audit.demo;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.report.AcidReport;
import io.snbkit.acid.report.DurabilityReport;
import io.snbkit.audit.reference.ReferenceCrash;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.embedded.EmbeddedStore;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.report.AuditReport;
import io.snbkit.report.BenchmarkRun;
import io.snbkit.report.PageFormat;
import io.snbkit.report.SuppliedResults;
import io.snbkit.report.SystemDescription;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.DemoJson;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import io.snbkit.validation.report.ValidationReport;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.report.WorkloadReport;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Generates the sample, and checks a real server on it over both protocols. */
public final class Demo {
  public static final String REPORT = "report.html";
  public static final String CHECKS = "checks.json";

  private static final String ANSWERS = "/io/snbkit/audit/sample-answers.csv";
  private static final SystemDescription SYSTEM =
      new SystemDescription(
          Map.of(
              SystemDescription.NAME,
              "snbkit's reference server on the sample",
              "data.generator",
              "snbkit generate"));
  private static final int HISTORY_LENGTH = 300;
  private static final int WARMUP = 300;
  private static final int OPERATIONS = 2400;

  /** The first ratio gives about 700 operations a second, and the others suit a busy machine. */
  private static final List<Double> RATIOS = List.of(0.000012, 0.00003, 0.00006);

  private static final int UPDATES_BEFORE_THE_CRASH = 300;

  /** The checks by name, in the order in which they ran, and the JSON of them all. */
  public record Result(Map<String, CheckReport> checks, DemoJson json) {}

  private final Path folder;
  private final Path answers;
  private final Path store;
  private final Dataset dataset;
  private final Semantics semantics;
  private final Validator validator;
  private final AcidSuite acid;
  private final PrintWriter out;
  private final Map<String, ValidationResult> validations = new LinkedHashMap<>();
  private final Map<String, CheckReport> checks = new LinkedHashMap<>();
  private final Map<String, ResultJson<?>> results = new LinkedHashMap<>();

  private Demo(Path folder, Path answers, Semantics semantics, PrintWriter out) {
    this.folder = folder;
    this.out = out;
    this.semantics = semantics;
    this.answers = answers;
    dataset = Dataset.open(folder);
    store = ReferenceCrash.storeIn(folder);
    new EmbeddedStore(store).load(dataset, Progress.NONE);
    validator = Validator.of(answers);
    acid = AcidSuite.DEFAULT.transactions(HISTORY_LENGTH).updates(dataset);
  }

  /**
   * Runs the checks, and prints what they found to {@code out}. The result files and the report go
   * to {@code results} only at the end, after {@code makeRoom} has moved an earlier run's away.
   */
  public static Result run(
      Semantics semantics,
      Path results,
      Runnable makeRoom,
      PrintWriter out,
      PrintWriter narration,
      Progress progress) {
    try (ScratchFolder scratch = new ScratchFolder();
        InputStream answers = requireNonNull(Demo.class.getResourceAsStream(ANSWERS))) {
      Generator.Summary sample = Generator.SAMPLE.write(scratch.path, progress);
      narration.printf(
          "Generated the sample: %s persons, %s events to load, %s updates%n",
          Generator.SAMPLE.persons(), sample.loadedEvents(), sample.updates());
      Path file = scratch.path.resolve("sample-answers.csv");
      Files.copy(answers, file);
      Demo demo = new Demo(scratch.path, file, semantics, out);

      // The checks share one store, so that every result is about the system that is measured.

      for (ReferenceRoute via : List.of(ReferenceRoute.HTTP, ReferenceRoute.GRPC)) {
        narration.println("Checking the answers and the transactions over " + via.id());
        demo.check(via, progress);
      }
      narration.println("Running the workload on a schedule");
      Path drafts = scratch.path.resolve("results");
      ResultSubject measured = demo.workload(drafts);
      narration.println("Crashing the server");
      demo.crash();
      Futures.requireNotInterrupted();
      makeRoom.run();
      publish(drafts, results);
      ValidationReport.printCoverage(demo.validations, out);
      return new Result(demo.checks, demo.report(results, measured));
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }

  /** Only the last attempt at the workload counts, so the earlier ones stay behind. */
  private static void publish(Path drafts, Path results) {
    try {
      for (Path file : EarlierResults.named(drafts, RunFiles.rehearsal(drafts)::owns)) {
        Files.copy(file, results.resolve(file.getFileName()));
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(results, e);
    }
  }

  private Backend freshServer(ReferenceRoute via) {
    Futures.requireNotInterrupted();
    new EmbeddedStore(store).reset();
    return via.connect(() -> EmbeddedBackend.open(store, semantics, Progress.NONE));
  }

  private SubjectRecorder subject(ReferenceRoute via) {
    return new SubjectRecorder().target("the demo's server over " + via.id());
  }

  private void add(String command, String suffix, CheckReport check, ResultSubject subject) {
    checks.put(command + suffix, check);
    results.put(command + suffix, check.json(command, subject));
  }

  private void check(ReferenceRoute via, Progress progress) {
    String suffix = "-" + via.id();
    try (Backend server = freshServer(via)) {
      SubjectRecorder subject = subject(via).backend(server).input(List.of(answers));
      ValidationResult result = validator.run(server, progress);
      validations.put("validate" + suffix, result);
      ValidationReport validation = new ValidationReport(result);
      validation.printMismatches(out);
      add("validate", suffix, validation.check(), subject.finish());

      subject = subject(via).backend(server);
      AcidReport isolation = new AcidReport(acid.run(server, progress));
      isolation.printAnomalies(out);
      add("acid", suffix, isolation.check(), subject.finish());
    }
  }

  private ResultSubject workload(Path drafts) {
    Workload workload = Workload.of(dataset).scaleFactor("1").warmup(WARMUP).operations(OPERATIONS);
    Iterator<Double> ratios = RATIOS.iterator();
    WorkloadResult result;
    ResultSubject measured;
    do {
      try (Backend server = freshServer(ReferenceRoute.GRPC)) {
        SubjectRecorder subject =
            subject(ReferenceRoute.GRPC).backend(server).dataset(dataset, Progress.NONE);
        result = workload.timeCompressionRatio(ratios.next()).run(server, drafts, Progress.NONE);
        measured = subject.finish();
      }
    } while (result.verdict() == Verdict.FAIL && ratios.hasNext());
    RunFiles.rehearsal(drafts).record(measured);
    add("bench", "", new WorkloadReport(result).check(), measured);
    return measured;
  }

  private void crash() {
    SubjectRecorder subject = subject(ReferenceRoute.HTTP);
    Durability check = Durability.of(dataset).updates(UPDATES_BEFORE_THE_CRASH);
    DurabilityResult result =
        ReferenceCrash.run(check, dataset, ReferenceRoute.HTTP, semantics, folder, Progress.NONE);
    result.conditions().backend().ifPresent(subject::backend);
    DurabilityReport report = new DurabilityReport(result);
    report.printLosses(out);
    add("durability", "", report.check(), subject.dataset(dataset, Progress.NONE).finish());
  }

  private DemoJson report(Path into, ResultSubject measured) {
    Verdict verdict =
        checks.values().stream().map(CheckReport::verdict).reduce(Verdict.PASS, Verdict::and);
    ResultSubject subject = measured.covering(String.join(", ", checks.keySet()));
    DemoJson json = new DemoJson(ResultJson.VERSION, "demo", verdict, subject, results);
    JsonFiles.write(into.resolve(CHECKS), json);
    AuditReport report =
        new AuditReport(
            BenchmarkRun.read(RunFiles.rehearsal(into), Optional.of(dataset), Progress.NONE),
            SuppliedResults.read(into.resolve(CHECKS)),
            SYSTEM,
            true,
            Optional.empty());
    TextFiles.write(into.resolve(REPORT), PageFormat.HTML.render(report));
    return json;
  }
}
