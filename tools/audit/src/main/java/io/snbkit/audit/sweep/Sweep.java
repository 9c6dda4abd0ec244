package io.snbkit.audit.sweep;

import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.report.SweepResult;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.results.json.ResultJson;
import io.snbkit.results.json.SweepJson;
import io.snbkit.results.subject.ResultSubject;
import io.snbkit.results.subject.SubjectRecorder;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.concurrent.Futures;
import io.snbkit.sdk.text.Figures;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Warms up, runs each point, and runs the first again to see whether the system has drifted. The
 * sweep's file is rewritten after every run, so that even a kill keeps the finished points.
 */
public final class Sweep {
  private static final String WARM_UP = "sweep-warm-up";
  private static final String REPEAT = "sweep-repeat";
  private static final Pattern FOLDERS =
      Pattern.compile("sweep-(warm-up|repeat|readers-[0-9]+(-writers-[0-9]+)?(-sync-(on|off))?)");
  private static final int WARM_UP_SHARE = 10;
  private static final double MOST_DRIFT = 1.2;

  /** Makes the runs. */
  public interface Bench {
    /** Runs one point from the loaded graph, with this many operations before the measured ones. */
    Outcome run(SweepPoint point, long unmeasured, Path folder);

    /** Says in a sentence how each run gets the same graph. */
    String restore();

    /** Returns the id of the backend's disk, or the empty text. */
    String disk();
  }

  /** One run, with what ended it early. */
  public record Outcome(
      SweepJson.Point point,
      ResultSubject subject,
      List<String> warnings,
      String customMix,
      Optional<SnbException> failure) {}

  /**
   * What the user has asked for.
   *
   * @param warmup the operations before each measurement; without a number, a tenth of a run
   * @param workload the flags that choose the operations
   */
  public record Plan(List<SweepPoint> points, OptionalLong warmup, String label, String workload) {}

  private final Plan plan;
  private final Bench bench;
  private final Path folder;
  private final Consumer<String> narration;
  private final long start = System.nanoTime();
  private final WarmUp warmUp = new WarmUp();
  private final List<SweepJson.Point> points = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private SweepJson.@Nullable Point repeat;
  private ResultSubject subject = new SubjectRecorder().finish();
  private long warmupOperations;
  private String customMix = "";
  private boolean began;
  private Verdict verdict = Verdict.PASS;
  private List<String> doubts = List.of("the sweep has not ended");
  private Optional<SnbException> failure = Optional.empty();

  public Sweep(Plan plan, Bench bench, Path folder, Consumer<String> narration) {
    this.plan = plan;
    this.bench = bench;
    this.folder = folder;
    this.narration = narration;
    warmupOperations = plan.warmup.orElse(0);
  }

  /** Tells whether a sweep writes a file or a folder of this name. */
  public static boolean owns(String name) {
    return name.equals(SweepResult.FILE) || FOLDERS.matcher(name).matches();
  }

  /** Tells whether any operation of the workload has been sent. */
  public boolean hasBegun() {
    return began;
  }

  /** Returns the error that ended the sweep early, if one did. */
  public Optional<SnbException> failure() {
    return failure;
  }

  /**
   * Runs until the end, an interrupt, or a run that is not sound.
   *
   * @throws SnbException if the first run could not start
   */
  public SweepResult run() {
    try {
      if (warmUp() && measure()) {
        doubts = List.of();
      }
    } catch (SnbException e) {
      if (!began) {
        throw e;
      }
      failure = Optional.of(e);
      doubts = List.of(String.valueOf(e.getMessage()));
    }
    if (Thread.currentThread().isInterrupted()) {
      doubts = List.of("the sweep was interrupted");
    }
    return save();
  }

  /** The most threads meet the most of the code, and open every connection that a point needs. */
  private boolean warmUp() {
    SweepPoint most = plan.points.get(plan.points.size() - 1);
    SweepPoint point = new SweepPoint(most.readers(), most.writers(), plan.points.get(0).sync());
    Path files = folder.resolve(WARM_UP);
    while (warmUp.goesOn()) {
      SweepJson.Point run = runOne("Warm-up run " + (warmUp.runs + 1), point, files).point;
      if (!run.sound()) {
        verdict = run.verdict();
        return false;
      }
      if (run.reads() == null && point.readers() != plan.points.get(0).readers()) {
        throw new InvalidArgumentException(
            "this workload has no reads, so --readers changes nothing; give it one value");
      }
      if (warmUp.runs == 0 && plan.warmup.isEmpty() && run.all() != null) {
        warmupOperations = run.all().count() / WARM_UP_SHARE;
      }
      warmUp.add(run);
      try {
        ScratchFolder.delete(files);
      } catch (IOException e) {
        throw TextFiles.unwritable(files, e);
      }
      save();
    }
    if (!warmUp.isWarm()) {
      warnings.add(
          "the calls were still getting quicker after %s runs of warm-up, which favours the later points; raise --operations"
              .formatted(warmUp.runs));
    }
    return true;
  }

  private boolean measure() {
    for (SweepPoint point : plan.points) {
      String step = "Point %s of %s".formatted(points.size() + 1, plan.points.size());
      Outcome outcome = runOne(step, point, folder.resolve(point.folderName()));
      points.add(outcome.point);
      warnings.addAll(outcome.warnings);
      save();
      if (!outcome.point.sound()) {
        return false;
      }
    }
    if (points.stream().anyMatch(point -> point.all() != null && point.all().seconds() < 1)) {
      warnings.add(
          "some points took under a second, so their figures are rough; raise --operations");
    }
    SweepJson.Point again =
        runOne("The first point again", plan.points.get(0), folder.resolve(REPEAT)).point;
    repeat = again;
    warnOfDrift("reads", points.get(0).reads(), again.reads());
    warnOfDrift("updates", points.get(0).updates(), again.updates());
    return again.sound();
  }

  private void warnOfDrift(
      String side, SweepJson.@Nullable Calls first, SweepJson.@Nullable Calls again) {
    if (first != null
        && again != null
        && Math.max(first.meanMicros(), again.meanMicros())
            > MOST_DRIFT * Math.min(first.meanMicros(), again.meanMicros())) {
      warnings.add(
          "the first point's %s took %s µs on average, and %s µs when it was repeated at the end, so a difference of that size between points says nothing about scaling"
              .formatted(
                  side, Figures.micros(first.meanMicros()), Figures.micros(again.meanMicros())));
    }
  }

  private Outcome runOne(String step, SweepPoint point, Path files) {
    Futures.requireNotInterrupted();
    narration.accept("%s: %s".formatted(step, files));
    Outcome outcome = bench.run(point, warmupOperations, files);
    if (!began && !RunFiles.rehearsal(files).hasLog() && outcome.failure.isPresent()) {
      throw outcome.failure.get();
    }
    if (!began) {
      began = true;
      subject = outcome.subject;
      customMix = outcome.customMix;
    }
    narration.accept("  " + outcome.point.summary());
    if (!outcome.point.sound()) {
      failure = outcome.failure;
      doubts = List.of("the sweep stopped at %s: %s".formatted(files, outcome.point.summary()));
    }
    return outcome;
  }

  private SweepResult save() {
    SweepJson fields =
        new SweepJson(
            plan.label,
            plan.workload,
            customMix,
            bench.restore(),
            bench.disk(),
            warmUp.runs,
            warmupOperations,
            plan.points.size(),
            List.copyOf(warnings),
            List.copyOf(points),
            repeat);
    Duration time = Duration.ofNanos(System.nanoTime() - start);
    SweepResult result = new SweepResult(folder.toString(), verdict, time, doubts, subject, fields);
    ResultJson<?> json = result.check().json(SweepJson.CHECK, subject);
    JsonFiles.write(folder.resolve(SweepResult.FILE), json);
    return result;
  }
}
