package io.snbkit.cli;

import io.snbkit.bi.catalogue.Variant;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.cli.options.AccessOptions;
import io.snbkit.cli.options.OptionValues;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of the commands that send BI's batches and reads to a target. */
final class BiOptions {
  @Option(
      names = "--data",
      paramLabel = "DATA",
      description = "Spark Datagen's folder that holds initial_snapshot/, or a folder above it.")
  private @Nullable Path data;

  @Option(
      names = "--params",
      paramLabel = "DIR",
      description = "The folder of parameter files, bi-1.csv to bi-20b.csv.")
  private @Nullable Path params;

  @Option(
      names = "--target",
      paramLabel = "URL",
      description =
          "The database: a project folder, a jdbc:duckdb: or jdbc:hive2: URL, or embedded, which is"
              + " the reference on DuckDB (default: embedded).")
  private String target = BiTargets.EMBEDDED;

  @Option(
      names = "--batches",
      paramLabel = "N",
      description = "Apply the first N daily batches of inserts and deletes.")
  private @Nullable Integer batches;

  @Option(
      names = "--executions",
      paramLabel = "N",
      description = "How often each variant runs after a batch (default: ${DEFAULT-VALUE}).")
  private int executions = Variant.EXECUTIONS;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "Give up on a call to the database after this long (default: never, or in a run 24h).")
  private @Nullable Integer timeout;

  @Option(
      names = "--scale-factor",
      paramLabel = "SF",
      description = "The data's scale factor, if its folder does not tell.")
  private @Nullable Double scaleFactor;

  @Mixin AccessOptions access = new AccessOptions();

  Optional<Path> data() {
    return Optional.ofNullable(data);
  }

  Optional<Path> params() {
    return Optional.ofNullable(params);
  }

  String target() {
    return target;
  }

  /** Returns {@code --batches}, whose default and lowest value each command has of its own. */
  OptionalInt batches(int least) {
    return batches == null
        ? OptionalInt.empty()
        : OptionalInt.of((int) Ranges.require("--batches", batches, least, Integer.MAX_VALUE));
  }

  int executions() {
    return (int) Ranges.require("--executions", executions, 1, 1_000_000);
  }

  /** Returns the limit on each call, which is zero if there is none. */
  Duration timeout() {
    return timeout == null
        ? Duration.ZERO
        : Duration.ofSeconds(Ranges.require("--timeout", timeout, 1, Integer.MAX_VALUE));
  }

  OptionalDouble scaleFactor() {
    if (scaleFactor == null) {
      return OptionalDouble.empty();
    }
    if (!Double.isFinite(scaleFactor) || scaleFactor <= 0) {
      throw new InvalidArgumentException(
          "--scale-factor is %s; give more than 0, such as 0.1 or 30".formatted(scaleFactor));
    }
    return OptionalDouble.of(scaleFactor);
  }
}
