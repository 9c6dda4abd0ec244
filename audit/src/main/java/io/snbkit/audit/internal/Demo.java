package io.snbkit.audit.internal;

import static java.util.Objects.requireNonNull;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.EarlierResults;
import io.snbkit.dataset.internal.ScratchFolder;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.report.internal.Run;
import io.snbkit.report.internal.RunFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.internal.Futures;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import io.snbkit.workload.internal.ResultFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;

/** Generates the sample, and checks a real server on it over both protocols. */
public final class Demo {
  private static final String ANSWERS = "/io/snbkit/audit/sample-answers.csv";
  private static final int HISTORY_LENGTH = 300;
  private static final int WARMUP = 300;
  private static final int OPERATIONS = 2400;

  /** About 700 operations a second, and then fewer for a machine that is busy with other work. */
  private static final List<Double> RATIOS = List.of(0.000012, 0.00003, 0.00006);

  private static final int UPDATES_BEFORE_THE_CRASH = 300;

  /** What was found over one protocol. */
  public record Checks(ValidationResult validation, AcidResult acid) {}

  /** The workload runs over gRPC, and the crash over HTTP. */
  public record Result(
      Map<Via, Checks> checks, WorkloadResult workload, Run run, DurabilityResult crash) {}

  private final Path folder;
  private final Dataset dataset;
  private final Semantics semantics;
  private final Validator validator;
  private final AcidSuite acid;

  private Demo(Path folder, Path answers, Semantics semantics) {
    this.folder = folder;
    this.semantics = semantics;
    dataset = Dataset.open(folder);
    validator = Validator.of(answers);
    acid = AcidSuite.DEFAULT.transactions(HISTORY_LENGTH).updates(dataset);
  }

  /**
   * The workload's result files go to {@code results} once it has ended, after {@code makeRoom} has
   * moved an earlier run's away.
   */
  public static Result run(
      Semantics semantics,
      Path results,
      Runnable makeRoom,
      Consumer<String> narration,
      Progress progress) {
    try (ScratchFolder scratch = new ScratchFolder();
        InputStream answers = requireNonNull(Demo.class.getResourceAsStream(ANSWERS))) {
      Generator.Summary sample = Generator.SAMPLE.write(scratch.path, progress);
      narration.accept(
          "Generated the sample: %s persons, %s events to load, %s updates"
              .formatted(Generator.SAMPLE.persons(), sample.loadedEvents(), sample.updates()));
      Path file = scratch.path.resolve("sample-answers.csv");
      Files.copy(answers, file);
      Demo demo = new Demo(scratch.path, file, semantics);

      // Side by side, since much of the ACID suite is waiting. Only one of them shows its progress.
      narration.accept(
          "Checking the reference engine over HTTP and gRPC, and crashing a durable server");
      Executor beside = task -> Futures.daemons("snbkit-demo").newThread(task).start();
      CompletableFuture<Checks> http =
          CompletableFuture.supplyAsync(() -> demo.check(Via.HTTP, progress), beside);
      CompletableFuture<Checks> grpc =
          CompletableFuture.supplyAsync(() -> demo.check(Via.GRPC, Progress.NONE), beside);
      // On this thread, which Ctrl-C reaches, since it has a process to end.
      DurabilityResult crash = demo.crash();
      Map<Via, Checks> checks =
          new EnumMap<>(
              Map.of(
                  Via.HTTP,
                  Futures.awaitInterruptibly(http),
                  Via.GRPC,
                  Futures.awaitInterruptibly(grpc)));
      narration.accept("Running the workload on a schedule");
      Path drafts = scratch.path.resolve("results");
      WorkloadResult workload = demo.workload(drafts);
      Futures.requireNotInterrupted();
      makeRoom.run();
      publish(drafts, results);
      RunFiles files = new RunFiles(ResultFiles.measured(results), ResultFiles.warmup(results));
      return new Result(
          checks, workload, Run.read(files, Optional.of(demo.dataset), Progress.NONE), crash);
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }

  /** Only the last attempt at the workload counts, so the earlier ones stay behind. */
  private static void publish(Path drafts, Path results) {
    try {
      for (Path file : EarlierResults.named(drafts, ResultFiles.ofRun(ResultFiles.NAME))) {
        Files.copy(file, results.resolve(file.getFileName()));
      }
    } catch (IOException e) {
      throw TextFiles.unwritable(results, e);
    }
  }

  /** Each server has a graph of its own, since the validation's updates change it. */
  private Checks check(Via via, Progress progress) {
    try (Backend server = via.load(dataset, semantics, progress)) {
      return new Checks(validator.run(server, progress), acid.run(server, progress));
    }
  }

  private WorkloadResult workload(Path results) {
    Workload workload = Workload.of(dataset).scaleFactor("1").warmup(WARMUP).operations(OPERATIONS);
    Iterator<Double> ratios = RATIOS.iterator();
    WorkloadResult result;
    do {
      try (Backend server = Via.GRPC.load(dataset, semantics, Progress.NONE)) {
        result = workload.timeCompressionRatio(ratios.next()).run(server, results, Progress.NONE);
      }
    } while (result.verdict() == Verdict.FAIL && ratios.hasNext());
    return result;
  }

  private DurabilityResult crash() {
    Durability check = Durability.of(dataset).updates(UPDATES_BEFORE_THE_CRASH);
    return ReferenceCrash.run(check, dataset, Via.HTTP, semantics, folder, Progress.NONE);
  }
}
