package io.snbkit.audit.calibration;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.Progress;
import io.snbkit.files.Folders;
import io.snbkit.files.ScratchFolder;
import io.snbkit.results.Percentiles;
import io.snbkit.results.json.DiskJson;
import io.snbkit.results.subject.DiskIds;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.spi.Failures;
import io.snbkit.sdk.text.Display;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Measures a disk with fio, on one scratch file in a new folder. Whatever goes wrong becomes a
 * remark beside the jobs that have finished.
 */
final class DiskBaseline {
  private static final int MEBIBYTE = 1 << 20;
  private static final int PAGE = 4096;
  private static final long MOST_BYTES = 256L * MEBIBYTE;
  private static final long LEAST_BYTES = 16L * MEBIBYTE;
  private static final int SHARE_OF_FREE_SPACE = 4;
  private static final int MANY_THREADS = 16;

  private static final Job FILL = new Job("sequential write", "write", MEBIBYTE, 1);
  private static final Job SYNCED = new Job(DiskJson.SYNCED_WRITE, "write", PAGE, 1);
  private static final List<Job> UNCACHED =
      List.of(
          new Job("sequential read", "read", MEBIBYTE, 1),
          new Job("random read", "randread", PAGE, 1),
          new Job("random read", "randread", PAGE, MANY_THREADS),
          new Job("random write", "randwrite", PAGE, 1),
          new Job("random write", "randwrite", PAGE, MANY_THREADS));

  private record Job(String name, String pattern, int blockBytes, int threads) {}

  private final Fio fio;
  private final Duration timeEach;
  private final Progress progress;
  private final List<DiskJson.Job> jobs = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private String version = "";
  private long bytes;

  DiskBaseline(Fio fio, Duration timeEach, Progress progress) {
    this.fio = fio;
    this.timeEach = timeEach;
    this.progress = progress;
  }

  static DiskJson unmeasured(Path folder, String reason) {
    return json(folder, "", reason, List.of());
  }

  private static DiskJson json(Path folder, String fio, String remark, List<DiskJson.Job> jobs) {
    String path = Folders.real(folder).toString();
    return new DiskJson(InstanceIds.hostName(), path, DiskIds.of(folder), fio, remark, jobs);
  }

  DiskJson measure(Path folder, long freeBytes) {
    bytes = Math.min(MOST_BYTES, freeBytes / SHARE_OF_FREE_SPACE) / MEBIBYTE * MEBIBYTE;
    if (bytes < LEAST_BYTES) {
      return unmeasured(
          folder,
          "fio was not run, since %s has less than %s MiB free"
              .formatted(folder, LEAST_BYTES * SHARE_OF_FREE_SPACE / MEBIBYTE));
    }
    try {
      Path scratch = Files.createTempDirectory(folder, "snbkit-fio");
      try {
        runAll(scratch);
      } catch (Fio.Failure | SnbException e) {
        remarks.add(
            Thread.currentThread().isInterrupted() ? "fio was interrupted" : e.getMessage());
      } finally {
        ScratchFolder.delete(scratch);
      }
    } catch (IOException e) {
      remarks.add("fio could not work in %s (%s)".formatted(folder, Failures.reason(e)));
    }
    return json(folder, version, String.join("; ", remarks), List.copyOf(jobs));
  }

  private void runAll(Path scratch) throws Fio.Failure, IOException {
    boolean direct = true;
    JsonNode written;
    try {
      written = run(scratch, FILL, "--direct=1", "--end_fsync=1");
    } catch (Fio.Failure e) {
      if (!String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).matches(".*direct(=|\\b).*")) {
        throw e;
      }
      direct = false;
      remarks.add(
          "the file system has no direct I/O, so reads and random writes, which would only time"
              + " the page cache, are left out");
      written = run(scratch, FILL, "--end_fsync=1");
    }
    // A slow disk has not filled the file, and a read of what was never written reaches no disk.
    bytes = Math.max(MEBIBYTE, Math.min(bytes, written.path("io_bytes").asLong()));
    run(scratch, SYNCED, "--fdatasync=1");
    for (Job job : direct ? UNCACHED : List.<Job>of()) {
      run(scratch, job, "--direct=1");
    }
    progress.update("Measuring the disk, jobs", jobs.size(), jobs.size());
  }

  /** Adds the job's figures, and returns fio's own. */
  private JsonNode run(Path scratch, Job job, String... more) throws Fio.Failure, IOException {
    progress.update("Measuring the disk, jobs", jobs.size(), UNCACHED.size() + 2);
    List<String> options = new ArrayList<>(List.of(more));
    options.addAll(
        List.of(
            "--rw=" + job.pattern,
            "--bs=" + job.blockBytes,
            "--numjobs=" + job.threads,
            "--size=" + bytes,
            "--time_based",
            "--runtime=" + timeEach.toMillis() + "ms"));
    JsonNode json = fio.run(scratch, options);
    String named = Display.cut(json.path("fio version").asText("this fio"));
    JsonNode calls = json.at(job.pattern.endsWith("read") ? "/jobs/0/read" : "/jobs/0/write");
    JsonNode times = job.equals(SYNCED) ? json.at("/jobs/0/sync/lat_ns") : calls.path("clat_ns");
    if (times.isMissingNode()) {
      throw new Fio.Failure(named + " is too old; install fio 3.5 or later");
    }
    long count = calls.path("total_ios").asLong();
    double rate = calls.path("iops").asDouble();
    if (count <= 0 || rate <= 0) {
      throw new Fio.Failure("fio finished no %s in its time".formatted(job.name));
    }
    version = named;
    jobs.add(
        new DiskJson.Job(
            job.name,
            job.blockBytes,
            job.threads,
            count,
            Math.round(rate * 100) / 100.0,
            Math.rint(rate * job.blockBytes),
            micros(times, count, 50),
            micros(times, count, 99)));
    return calls;
  }

  private static @Nullable Double micros(JsonNode nanos, long calls, int percentile) {
    JsonNode value = nanos.path("percentile").path(percentile + ".000000");
    return value.isNumber() && Percentiles.hasEnoughCalls(calls, percentile)
        ? value.asDouble() / 1e3
        : null;
  }
}
