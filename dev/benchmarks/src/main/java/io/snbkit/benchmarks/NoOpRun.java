package io.snbkit.benchmarks;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.journal.Journal;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Verdict;
import io.snbkit.workload.Workload;
import io.snbkit.workload.WorkloadResult;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/**
 * One run of the runner on {@link NoOpBackend}, for {@link RunnerBenchmark} to start in a new JVM.
 */
public final class NoOpRun {
  private static long liveBytes;

  private NoOpRun() {}

  /** Takes the data, the results folder, the warm-up, the count, the readers and a mode. */
  public static void main(String[] args) throws IOException {
    Path data = Path.of(args[0]);
    Workload workload =
        Workload.of(Dataset.open(data))
            .withoutDatasetCheck()
            .scaleFactor("1")
            .warmup(Long.parseLong(args[2]))
            .operations(Long.parseLong(args[3]))
            .readers(Integer.parseInt(args[4]));
    boolean memory = args[5].equals("memory");
    Path journal = Path.of(args[1], "journal.jsonl");
    Files.deleteIfExists(journal);
    Backend backend =
        args[5].equals("journal")
            ? Journal.record(new NoOpBackend(data), journal)
            : new NoOpBackend(data);
    WorkloadResult result =
        workload.run(backend, Path.of(args[1]), memory ? NoOpRun::sampleHeap : Progress.NONE);
    if (result.verdict() != Verdict.PASS || !result.warnings().isEmpty()) {
      throw new IllegalStateException(result.doubts() + " " + result.warnings());
    }
    if (memory) {
      Path status = Path.of("/proc/self/status");
      String peak =
          Files.exists(status)
              ? Files.readString(status).replaceFirst("(?s).*VmHWM:\\s*([^\n]*).*", "$1")
              : "unknown";
      System.out.printf(
          Locale.ROOT,
          "%,d operations: at most %.1f MB of live heap, peak resident size %s%n",
          result.total(),
          liveBytes / 1e6,
          peak);
    }
  }

  private static void sampleHeap(String step, long done, long total) {
    if (step.startsWith("Running") || done >= total) {
      System.gc();
      long afterCollection =
          ManagementFactory.getMemoryPoolMXBeans().stream()
              .map(MemoryPoolMXBean::getCollectionUsage)
              .filter(Objects::nonNull)
              .mapToLong(MemoryUsage::getUsed)
              .sum();
      liveBytes = Math.max(liveBytes, afterCollection);
    }
  }
}
