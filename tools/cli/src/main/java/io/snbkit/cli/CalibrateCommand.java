package io.snbkit.cli;

import io.snbkit.audit.calibration.Calibration;
import io.snbkit.audit.calibration.CalibrationReport;
import io.snbkit.audit.calibration.Fio;
import io.snbkit.cli.options.OptionValues;
import io.snbkit.protocol.remote.endpoint.Transport;
import io.snbkit.sdk.limits.Ranges;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "calibrate",
    description = {
      "Measures this machine and each transport.",
      "It times a TCP round trip, synced writes, and a whole IS1 call on each transport against the"
          + " reference server in another process. Where fio is installed, it also takes the"
          + " disk's sequential and random baseline. Run it on an idle machine."
    },
    footer =
        "%nExamples:%n  snbkit calibrate%n  snbkit calibrate --transports http-lean --threads 1"
            + " --seconds 30")
final class CalibrateCommand extends Subcommand {
  private static final int MAX_SECONDS = 3600;

  @Option(
      names = "--transports",
      split = ",",
      paramLabel = "NAME",
      description = "Measure only these transports: okhttp, http-lean, grpc, grpc-stream.")
  private Set<Transport> transports = EnumSet.allOf(Transport.class);

  @Option(
      names = "--threads",
      split = ",",
      paramLabel = "N",
      description = "The numbers of calling threads; 1 is always measured (default: 1,2,8,32).")
  private List<Integer> threads = List.of(1, 2, 8, 32);

  @Option(
      names = "--seconds",
      paramLabel = "X",
      description =
          "The time for each transport at each number of threads (default: 2). p99.999 needs"
              + " 500,000 calls.")
  private double seconds = 2;

  @Option(
      names = "--warmup",
      paramLabel = "SECONDS",
      converter = OptionValues.Seconds.class,
      description =
          "The longest warm-up; it ends when the JVMs have stopped compiling (default: 60).")
  private int warmup = 60;

  @Option(
      names = "--sync-dir",
      paramLabel = "DIR",
      description =
          "A folder on the disk to measure, which gets a scratch file of at most 256 MiB (default:"
              + " the current one).")
  private Path syncFolder = Path.of("").toAbsolutePath();

  @Option(
      names = "--fio",
      paramLabel = "FILE",
      description = "The fio program (default: the one on the PATH, if there is one).")
  private @Nullable Path fio;

  @Option(names = "--no-fio", description = "Leave out fio's baseline of the disk.")
  private boolean noFio;

  @Mixin private ReportFiles reports;

  @Override
  public Integer call() {
    if (!(seconds >= 0.1 && seconds <= MAX_SECONDS)) {
      throw wrongUsage("--seconds is %s; give 0.1 to %s".formatted(seconds, MAX_SECONDS));
    }
    if (transports.isEmpty()) {
      throw wrongUsage("--transports names none; give at least one");
    }
    if (noFio && fio != null) {
      throw wrongUsage("--fio and --no-fio contradict each other; give one of them");
    }
    Calibration calibration =
        new Calibration(
            transports,
            threads,
            Duration.ofMillis(Math.round(seconds * 1000)),
            Duration.ofSeconds(Ranges.require("--warmup", warmup, 0, MAX_SECONDS)),
            syncFolder,
            noFio ? Optional.empty() : Optional.ofNullable(fio).map(Fio::at).or(Fio::installed),
            noFio
                ? "--no-fio left out the disk's sequential and random baseline"
                : "fio is not installed, so the disk's sequential and random baseline is left out");
    reports.prepare();
    try (Interruption unused = new Interruption()) {
      CalibrationReport report = calibration.run(progress());
      report.print(out());
      return reports.conclude(report.check(Thread.currentThread().isInterrupted()));
    }
  }
}
