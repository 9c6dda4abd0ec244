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
import io.snbkit.embedded.internal.EmbeddedBackend;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.journal.internal.ResultSubject;
import io.snbkit.journal.internal.SubjectRecorder;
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

  /** A check's result, and what it is about. */
  public record Tested<R>(R result, ResultSubject subject) {}

  /** What was found over one protocol. */
  public record Checks(Tested<ValidationResult> validation, Tested<AcidResult> acid) {}

  /** The workload runs over gRPC, and the crash over HTTP. */
  public record Result(
      Map<Via, Checks> checks,
      Tested<WorkloadResult> workload,
      Run run,
      Tested<DurabilityResult> crash) {}

  private final Path folder;
  private final Path answers;
  private final Path store;
  private final Dataset dataset;
  private final Semantics semantics;
  private final Validator validator;
  private final AcidSuite acid;

  private Demo(Path folder, Path answers, Semantics semantics) {
    this.folder = folder;
    this.semantics = semantics;
    this.answers = answers;
    dataset = Dataset.open(folder);
    store = ReferenceCrash.storeIn(folder);
    new Store(store).load(dataset, false, Progress.NONE);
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

      // One after another on one store, so that every result is about the system that is measured.
      Map<Via, Checks> checks = new EnumMap<>(Via.class);
      for (Via via : List.of(Via.HTTP, Via.GRPC)) {
        narration.accept("Checking the answers and the transactions over " + via.id());
        checks.put(via, demo.check(via, progress));
      }
      narration.accept("Running the workload on a schedule");
      Path drafts = scratch.path.resolve("results");
      Tested<WorkloadResult> workload = demo.workload(drafts);
      narration.accept("Crashing the server");
      Tested<DurabilityResult> crash = demo.crash();
      Futures.requireNotInterrupted();
      makeRoom.run();
      publish(drafts, results);
      RunFiles files = RunFiles.named(results, ResultFiles.NAME);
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

  private Backend freshServer(Via via) {
    Futures.requireNotInterrupted();
    new Store(store).reset();
    return via.connect(() -> EmbeddedBackend.open(store, semantics, Progress.NONE));
  }

  private SubjectRecorder subject(Via via) {
    return new SubjectRecorder().target("the demo's server over " + via.id());
  }

  private Checks check(Via via, Progress progress) {
    try (Backend server = freshServer(via)) {
      SubjectRecorder validated = subject(via).backend(server).input(List.of(answers));
      Tested<ValidationResult> validation =
          new Tested<>(validator.run(server, progress), validated.finish());
      SubjectRecorder isolated = subject(via).backend(server);
      return new Checks(validation, new Tested<>(acid.run(server, progress), isolated.finish()));
    }
  }

  private Tested<WorkloadResult> workload(Path results) {
    Workload workload = Workload.of(dataset).scaleFactor("1").warmup(WARMUP).operations(OPERATIONS);
    Iterator<Double> ratios = RATIOS.iterator();
    Tested<WorkloadResult> run;
    do {
      try (Backend server = freshServer(Via.GRPC)) {
        SubjectRecorder subject = subject(Via.GRPC).backend(server).dataset(dataset, Progress.NONE);
        run =
            new Tested<>(
                workload.timeCompressionRatio(ratios.next()).run(server, results, Progress.NONE),
                subject.finish());
      }
    } while (run.result().verdict() == Verdict.FAIL && ratios.hasNext());
    RunFiles.named(results, ResultFiles.NAME).record(run.subject());
    return run;
  }

  private Tested<DurabilityResult> crash() {
    SubjectRecorder subject = subject(Via.HTTP);
    Durability check = Durability.of(dataset).updates(UPDATES_BEFORE_THE_CRASH);
    DurabilityResult result =
        ReferenceCrash.run(check, dataset, Via.HTTP, semantics, folder, Progress.NONE);
    result.conditions().backend().ifPresent(subject::backend);
    return new Tested<>(result, subject.dataset(dataset, Progress.NONE).finish());
  }
}
