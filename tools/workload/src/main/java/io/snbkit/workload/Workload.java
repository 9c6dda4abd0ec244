package io.snbkit.workload;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.mix.KeyDistribution;
import io.snbkit.driver.formats.mix.MixShares;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.mix.ScaleFactor;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import io.snbkit.sdk.operation.OperationType;
import io.snbkit.sdk.text.EnumNames;
import io.snbkit.workload.custom.MixChoice;
import io.snbkit.workload.runner.Runner;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * A run of the benchmark's mix, or of a custom one, on a data set. Each setting returns a changed
 * copy, and refuses a value that is out of range with an {@link InvalidArgumentException}.
 */
public final class Workload {
  private static final long MAX_OPERATIONS = 1_000_000_000_000L;
  private static final double MIN_DISSIPATION = 0.001;

  private final Dataset dataset;
  private final Consumer<RunSettings> changes;
  private final RunSettings settings = new RunSettings();

  private Workload(Dataset dataset, Consumer<RunSettings> changes) {
    this.dataset = dataset;
    this.changes = changes;
    changes.accept(settings);
    MixChoice.requireNoConflict(settings);
  }

  /**
   * Runs unthrottled, with 4 readers and no warm-up, for 100,000 operations or to the last update.
   */
  public static Workload of(Dataset dataset) {
    return new Workload(dataset, defaults -> {});
  }

  private Workload with(Consumer<RunSettings> change) {
    return new Workload(dataset, changes.andThen(change));
  }

  /**
   * Plans this many operations to measure, short reads included, as the LDBC driver does. If a few
   * more or fewer run, {@link WorkloadResult#counts} says why.
   */
  public Workload operations(long count) {
    Ranges.require("operations", count, 1, MAX_OPERATIONS);
    return with(own -> own.operations = OptionalLong.of(count));
  }

  /** Runs this many operations before the measured ones. */
  public Workload warmup(long count) {
    return with(own -> own.warmup = Ranges.require("warmup", count, 0, MAX_OPERATIONS));
  }

  /**
   * Leaves this many operations out at the start, for a backend that has seen them in an earlier
   * run.
   */
  public Workload skip(long count) {
    return with(own -> own.skip = Ranges.require("skip", count, 0, MAX_OPERATIONS));
  }

  /** Follows the schedule, on which a simulated second takes this many real ones. */
  public Workload timeCompressionRatio(double ratio) {
    if (!(ratio > 0 && Double.isFinite(ratio))) {
      throw new InvalidArgumentException(
          "the time compression ratio is %s; give more than 0, or leave it out to run unthrottled"
              .formatted(ratio));
    }
    return with(own -> own.timeCompressionRatio = OptionalDouble.of(ratio));
  }

  /** Runs the reads on this many threads. */
  public Workload readers(int threads) {
    return with(own -> own.readers = Ranges.threads("readers", threads));
  }

  /**
   * Spreads the updates over this many threads, and holds each until what it refers to is
   * acknowledged. By default each stream file has one thread, as in the LDBC driver.
   */
  public Workload writers(int threads) {
    return with(own -> own.writers = OptionalInt.of(Ranges.threads("writers", threads)));
  }

  /** Uses the frequencies of a scale factor such as {@code 30}, and not the data set's nearest. */
  public Workload scaleFactor(String name) {
    return with(own -> own.scaleFactor = Optional.of(ScaleFactor.parse(name)));
  }

  /** Replaces the simulated milliseconds between two updates in {@code updateStream.properties}. */
  public Workload updateInterleave(long millis) {
    Ranges.require("the update interleave", millis, 1, Integer.MAX_VALUE);
    return with(own -> own.updateInterleave = OptionalLong.of(millis));
  }

  /** Makes each sequence of short reads this much less likely than the last. The default is 0.2. */
  public Workload dissipation(double step) {
    if (!(step >= MIN_DISSIPATION && step <= 1)) {
      throw new InvalidArgumentException(
          "the dissipation is %s; give %s to 1".formatted(step, MIN_DISSIPATION));
    }
    return with(own -> own.dissipation = step);
  }

  /**
   * Runs a custom mix, whose figures are no SNB result. Give weights or percentages of types and
   * groups, such as {@code IS=95,IU2=5}, or a preset: {@code short-reads}, {@code write-heavy},
   * {@code ycsb-b}, {@code ycsb-c} or {@code ycsb-d}. Its updates go to 4 writers by default.
   *
   * <p>A custom mix refuses a skip, a time compression ratio, a scale factor, an update interleave
   * and a dissipation.
   */
  public Workload mix(String shares) {
    MixShares parsed = MixShares.parse(shares);
    return with(own -> own.shares = Optional.of(parsed));
  }

  /**
   * Draws a custom mix's keys as {@code uniform}, {@code zipfian} or {@code latest}. The default is
   * the preset's, or else uniform.
   */
  public Workload keys(String distribution) {
    KeyDistribution parsed =
        EnumNames.parse(
            KeyDistribution.class, distribution, Map.of("zipf", KeyDistribution.ZIPFIAN));
    return with(own -> own.keys = Optional.of(parsed));
  }

  /** Chooses a custom mix's order of operations and its keys. The default is 1. */
  public Workload seed(long seed) {
    return with(own -> own.seed = OptionalLong.of(seed));
  }

  /** Sends a custom mix on an even schedule of this many operations a second. */
  public Workload rate(double perSecond) {
    if (!(perSecond > 0 && Double.isFinite(perSecond))) {
      throw new InvalidArgumentException(
          "the rate is %s; give more than 0 operations a second, or leave it out to run unthrottled"
              .formatted(perSecond));
    }
    return with(own -> own.rate = OptionalDouble.of(perSecond));
  }

  /** Leaves these types out. */
  public Workload without(Set<OperationType> types) {
    Set<OperationType> rest =
        settings.enabled.stream()
            .filter(type -> !types.contains(type))
            .collect(Collectors.toUnmodifiableSet());
    return with(own -> own.enabled = rest);
  }

  /**
   * Runs without asking first whether the backend holds the data set. This is for measuring a stub
   * that stores nothing. The verdict then says only that the calls returned in time.
   */
  public Workload withoutDatasetCheck() {
    return with(own -> own.checksDataset = false);
  }

  /** Says whether the caller has just loaded the backend, so that no failure advises a reload. */
  public Workload justLoaded(boolean loaded) {
    return with(own -> own.justLoaded = loaded);
  }

  /**
   * Runs against a freshly loaded backend, and replaces the result files in {@code folder}. The
   * first failed operation ends the run, and so does an interrupt; the files are valid either way.
   * For a record of the updates, pass a backend from {@code Journal.record}.
   *
   * <p>Some reads that are not measured come first, to see that the backend holds the data set. If
   * it does not, nothing else is sent, and the result has that as its failure.
   *
   * @throws InvalidArgumentException if an input file is wrong, before anything has been sent
   */
  public WorkloadResult run(Backend backend, Path folder, Progress progress) {
    return Runner.run(dataset, settings, backend, folder, progress);
  }
}
