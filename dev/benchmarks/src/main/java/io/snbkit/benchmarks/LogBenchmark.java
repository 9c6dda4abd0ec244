package io.snbkit.benchmarks;

import io.snbkit.dataset.Progress;
import io.snbkit.driver.formats.results.LogReader;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;

/** Times reading a results log of 50 million lines, in turn with only counting its lines. */
public final class LogBenchmark {
  private static final long LINES = 50_000_000;
  private static final int ROUNDS = 3;
  private static final long START = 1_700_000_000_000L;
  private static final int LINES_PER_MILLI = 7;

  private LogBenchmark() {}

  public static void main(String[] args) throws IOException {
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path log = scratch.path.resolve("results_log.csv");
      write(log);
      // Otherwise the first rounds would share the machine with the writing back of 3 GB.
      try (FileChannel written = FileChannel.open(log, StandardOpenOption.WRITE)) {
        written.force(true);
      }
      System.out.printf(
          Locale.ROOT,
          "%,d lines, %,d bytes, a heap of at most %d MiB%n",
          LINES,
          Files.size(log),
          Runtime.getRuntime().maxMemory() >> 20);
      for (int round = 0; round < ROUNDS; round++) {
        double counting = perSecond(() -> lineBreaks(log) - 1);
        double reading = perSecond(() -> LogReader.read(log, Progress.NONE).total());
        System.out.printf(
            Locale.ROOT,
            "%.2f million lines a second; only counting them is %.1f times as fast%n",
            reading / 1e6,
            counting / reading);
      }
    }
  }

  private static double perSecond(LongSupplier read) {
    long start = System.nanoTime();
    long lines = read.getAsLong();
    if (lines != LINES) {
      throw new IllegalStateException("found " + lines + " lines");
    }
    return lines * 1e9 / (System.nanoTime() - start);
  }

  /** Writes two hours of all 29 types, with times that spread over several orders of magnitude. */
  private static void write(Path log) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    OperationType[] types = OperationType.values();
    try (Writer out = Files.newBufferedWriter(log)) {
      out.write(
          "operation_type|scheduled_start_time|actual_start_time|execution_duration_MICROSECONDS|result_code|original_start_time\n");
      for (long line = 0; line < LINES; line++) {
        OperationType type = types[random.nextInt(types.length)];
        long start = START + line / LINES_PER_MILLI;
        long due = start - (long) Math.exp(2 * random.nextGaussian());
        long micros = (long) Math.exp(6 + 1.5 * random.nextGaussian());
        long simulated = type.kind() == OperationType.Kind.SHORT_READ ? -1 : START + line;
        out.write(
            type.driverClassName()
                + "|"
                + due
                + "|"
                + start
                + "|"
                + micros
                + "|1|"
                + simulated
                + "\n");
      }
    }
  }

  private static long lineBreaks(Path log) {
    byte[] buffer = new byte[1 << 16];
    long count = 0;
    try (InputStream in = Files.newInputStream(log)) {
      for (int length = in.read(buffer); length > 0; length = in.read(buffer)) {
        for (int i = 0; i < length; i++) {
          count += buffer[i] == '\n' ? 1 : 0;
        }
      }
      return count;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
