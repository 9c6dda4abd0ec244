package io.snbkit.audit.check;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.crash.RoundJournals;
import io.snbkit.audit.cluster.ClusterTarget;
import io.snbkit.audit.load.VerifiedLoad;
import io.snbkit.audit.reference.ReferenceCrash;
import io.snbkit.audit.reference.ReferenceRoute;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.FoundRun;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.CompressedFiles;
import io.snbkit.files.EarlierResults;
import io.snbkit.files.TextFiles;
import io.snbkit.report.AuditReport;
import io.snbkit.report.BenchmarkRun;
import io.snbkit.report.evidence.SuppliedResults;
import io.snbkit.report.page.PageFormat;
import io.snbkit.report.system.SystemDescription;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.ChecksJson;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Runs every check on one database, and writes their results and the report into a folder. */
public final class Check {
  public static final String REPORT = "report.html";
  public static final String CHECKS = "checks.json";

  /** A verification reads every file, which can take longer than a load that copies a snapshot. */
  private static final int VERIFICATION_PATIENCE = 5;

  /** The table, and the JSON of all that ran. */
  public record Result(CheckResults table, ResultJson<ChecksJson> json) {}

  private final String command;
  private final CheckRun run;
  private final AnswerChecks answers;
  private final SystemDescription stated;
  private Optional<Path> edgeFolder = Optional.empty();
  private Optional<Dataset> edgeCases = Optional.empty();

  private Check(String command, CheckRun run) {
    this.command = command;
    this.run = run;
    answers = new AnswerChecks(run);
    stated =
        SystemDescription.read(
            CompressedFiles.find(run.folder.resolve(SystemDescription.FILE)), run.settings.system);
  }

  /** Matches the names of the files that a check writes into its folder. */
  public static Predicate<String> files(Path folder) {
    return RoundJournals.NAME
        .or(List.of(REPORT, CHECKS, ReferenceCrash.SERVER_LOG, CheckedNodes.FAILOVER)::contains)
        .or(ClusterTarget.LOGS)
        .or(RunFiles.rehearsal(folder)::owns);
  }

  /**
   * Runs the check. An interrupt ends it with the results so far.
   *
   * @param command what the results call the check
   * @param makeRoom moves an earlier check's files away, once this one is sure to start
   * @throws InvalidArgumentException if an input is wrong, or the database holds a graph that may
   *     not be replaced. It is then unchanged.
   */
  public static Result run(
      String command,
      CheckTarget target,
      CheckSettings settings,
      Path folder,
      Runnable makeRoom,
      CheckConsole console) {
    Check check = new Check(command, new CheckRun(target, settings, folder, console));
    try {
      check.begin();
      makeRoom.run();
      check.runSteps();
      check.leaveFresh();
      return check.write();
    } catch (TargetServer.StartFailure e) {
      throw new UnavailableException(check.run.reason(e), e);
    } finally {
      check.run.nodes.release();
      check.run.server.close();
    }
  }

  /** The first load is part of the claim, since a loader may see a graph that no read shows. */
  private void begin() {
    CheckedDatabase database = run.database;
    run.watchdog.run(() -> database.claim(run.data.dataset()));
    if (!database.canLoad()) {
      return;
    }
    if (run.settings.steps.contains(CheckStep.EDGE_CASES)) {
      edgeFolder = Optional.of(run.data.writeEdgeCases());
      edgeCases = edgeFolder.map(Dataset::open);
    }
    if (!database.isClaimed()) {
      try {
        run.watchdog.run(() -> database.load(edgeCases.orElse(run.data.dataset())));
      } catch (InvalidArgumentException e) {
        throw e;
      } catch (RuntimeException e) {
        // The step that needs this load reports its failure.
        Futures.requireNotInterrupted();
      }
    }
  }

  private void runSteps() {
    TransactionChecks transactions = new TransactionChecks(run);
    for (CheckStep step : CheckStep.values()) {
      if (!run.settings.steps.contains(step)) {
        run.results.skipped(step.toString());
        continue;
      }
      switch (step) {
        case EDGE_CASES -> answers.edgeCases(edgeFolder, edgeCases);
        case LOAD -> run.step(step.toString(), this::verifyLoad);
        case VALIDATE -> answers.validate();
        case COMPARE -> answers.compare();
        case ACID -> transactions.acid();
        case DURABILITY -> transactions.durability();
        case BENCH -> new ShortBenchmark(run).measure();
      }
    }
    List<String> missing = run.missingOperations().stream().map(OperationType::name).toList();
    if (!missing.isEmpty()) {
      run.results.notRun(
          "operations",
          "%s of the 29 are missing; %s"
              .formatted(
                  missing.size(),
                  run.target.addFiles("", missing, "implement " + String.join(", ", missing))));
    }
    run.results.requireEvidence(
        !Collections.disjoint(
            run.settings.steps,
            Set.of(CheckStep.EDGE_CASES, CheckStep.VALIDATE, CheckStep.COMPARE)));
  }

  private void verifyLoad() {
    Dataset dataset = run.data.dataset();
    run.database.restore(dataset);
    SubjectRecorder subject;
    try (Backend backend = run.database.open(run.target)) {
      subject = run.subject(backend, ReferenceRoute.DIRECT, dataset);
    }
    VerifiedLoad load =
        new VerifiedLoad(run.target.url(), run.target.settings(), dataset, run.console.progress());
    CheckReport report =
        run.watchdog.call(
            () -> "the verification",
            run.database.patience().multipliedBy(VERIFICATION_PATIENCE),
            () -> load.verify(run.database.stepsOfTheLoad(dataset)));
    run.results.add(CheckStep.LOAD.toString(), "load", report, subject.finish());
  }

  /** After Ctrl-C there is no time for a load. */
  private void leaveFresh() {
    Dataset dataset = run.data.dataset();
    if (Thread.currentThread().isInterrupted()) {
      run.results.doubt("the run was interrupted");
    } else if (run.database.canHold(dataset)) {
      try {
        run.watchdog.run(
            () -> {
              run.server.resume();
              run.database.restore(dataset);
            });
      } catch (RuntimeException e) {
        run.console.narrate("Warning: the database is not freshly loaded: " + run.reason(e));
      }
    }
  }

  private Result write() {
    boolean interrupted = Thread.interrupted();
    try {
      ResultJson<ChecksJson> json = run.results.json(command, run.subject());
      Path checks = run.folder.resolve(CHECKS);
      JsonFiles.write(checks, json);
      ResultSubject subject = requireNonNull(json.subject());
      Map<String, String> system = new HashMap<>(stated.keys());
      system.putIfAbsent(
          SystemDescription.NAME,
          subject.backend().isEmpty() ? subject.target() : subject.backend());
      RunFiles files = RunFiles.rehearsal(run.folder);
      SuppliedResults supplied =
          files
              .measured()
              .existing(ResultFiles.ANSWERS)
              .map(judged -> SuppliedResults.read(checks, judged))
              .orElseGet(() -> SuppliedResults.read(checks));
      BenchmarkRun measured =
          BenchmarkRun.read(FoundRun.of(files), Optional.of(run.data.dataset()), Progress.NONE);
      AuditReport report =
          new AuditReport(
              measured.orAbout(subject),
              supplied,
              new SystemDescription(system),
              true,
              Optional.empty());
      TextFiles.write(run.folder.resolve(REPORT), PageFormat.HTML.render(report.page()));
      return new Result(run.results, json);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Copies the files of these names into another folder. */
  public static void copy(Path from, Predicate<String> names, Path to) {
    try {
      for (Path file : EarlierResults.named(from, names)) {
        Files.copy(file, to.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(to, e);
    }
  }
}
