package io.snbkit.cli;

import static java.util.Objects.requireNonNull;

import io.snbkit.audit.power.ScratchDisk;
import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.limits.Ranges;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that put a durability check's database on a scratch disk. */
final class PowerLossOptions {
  private static final long GIBIBYTE = 1L << 30;
  private static final long LARGEST_GIBIBYTES = 16_000;

  @Option(
      names = "--power-loss",
      paramLabel = "DIR",
      description =
          "Mount a scratch disk at this new or empty folder, and cut its power in each round, which"
              + " tests syncing. The server must keep its data there. It needs Linux and root.")
  private @Nullable Path folder;

  @Option(
      names = "--disk-size",
      paramLabel = "GIB",
      description =
          "The size of that disk, which takes only the space that is written (default: 8, plus 30"
              + " times the data set).")
  private @Nullable Long gibibytes;

  boolean isGiven() {
    return folder != null;
  }

  /** Refuses whatever would stop the check, before anything is written. */
  void check(@Nullable Path out, VerdictFiles reports) {
    if (folder == null) {
      if (gibibytes != null) {
        throw new InvalidArgumentException("--disk-size goes with --power-loss DIR");
      }
      return;
    }
    if (gibibytes != null) {
      Ranges.require("--disk-size", gibibytes, 1, LARGEST_GIBIBYTES);
    }
    try {
      Stream<Path> files = reports.files().stream().map(Map.Entry::getKey);
      ScratchDisk.check(folder, Stream.concat(Stream.ofNullable(out), files).toList());
    } catch (ScratchDisk.Unsupported e) {
      throw refusal(e);
    }
  }

  ScratchDisk mount(Dataset dataset, Consumer<String> warnings) {
    long bytes = gibibytes == null ? ScratchDisk.bytesFor(dataset) : gibibytes * GIBIBYTE;
    try {
      return ScratchDisk.mount(requireNonNull(folder), bytes, warnings);
    } catch (ScratchDisk.Unsupported e) {
      throw refusal(e);
    }
  }

  private static InvalidArgumentException refusal(ScratchDisk.Unsupported cause) {
    return new InvalidArgumentException(
        "--power-loss cannot run here, since %s; without it, the check only kills the server"
            .formatted(cause.getMessage()),
        cause);
  }
}
