package io.snbkit.results.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The disk that {@code calibrate} has measured.
 *
 * @param id is equal for the folders of one file system on one machine, and empty if unknown
 * @param fio its version, or the empty text if it has measured nothing
 * @param remark why jobs are missing, or the empty text
 */
public record DiskJson(
    String host, String folder, String id, String fio, String remark, List<Job> jobs) {
  /** The name of the job that syncs after each write. */
  public static final String SYNCED_WRITE = "synced write";

  /**
   * One job of fio. The times are those of a call, and for synced writes those of the sync alone. A
   * percentile that rests on too few calls is left out.
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Job(
      String name,
      int blockBytes,
      int threads,
      long calls,
      double callsPerSecond,
      double bytesPerSecond,
      @Nullable Double p50Micros,
      @Nullable Double p99Micros) {}
}
