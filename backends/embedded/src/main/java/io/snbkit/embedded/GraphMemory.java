package io.snbkit.embedded;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.graph.GraphReader;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.sdk.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Tells from the size of a graph's files whether the engine can hold it, since a load that cannot
 * would collect garbage for minutes before it failed. Compressed files make it expect too little.
 */
public record GraphMemory(Path folder, long fileBytes) {
  // Datagen's graphs take about 0.8 bytes of heap for each byte of their files, and a load more.
  private static final double LEAST_PER_FILE_BYTE = 0.7;
  private static final double AMPLE_PER_FILE_BYTE = 1.5;

  private static final double GIB = 1 << 30;
  private static final Pattern FREE = Pattern.compile("(?m)^(?:MemAvailable|SwapFree): +(\\d+) kB");

  public static GraphMemory of(Dataset dataset) {
    return new GraphMemory(
        dataset.folder(),
        new GraphReader(DatasetFolder.find(dataset.folder()))
            .files().stream().mapToLong(file -> file.toFile().length()).sum());
  }

  public boolean fitsIn(long bytes) {
    return fileBytes * LEAST_PER_FILE_BYTE <= bytes;
  }

  /** Refuses a graph that cannot fit in this JVM's heap. */
  public void requireHeap() {
    long heap = Runtime.getRuntime().maxMemory();
    if (!fitsIn(heap)) {
      throw new UnavailableException(
          "out of memory: the graph in %s needs more than the %s MiB that Java may take; give Java more, as in %s, or use a smaller data set"
              .formatted(folder, heap >> 20, ampleHeap()));
    }
  }

  /** Returns the setting that gives Java enough. */
  public String ampleHeap() {
    return "SNBKIT_JAVA_OPTS=-Xmx%sg".formatted((long) (fileBytes * AMPLE_PER_FILE_BYTE / GIB) + 1);
  }

  /**
   * Tells whether the other processes have left room for a load, as far as Linux says. Without that
   * room, the kernel would kill the largest process, which may be the database under test.
   */
  public boolean fitsBesideOthers() {
    try {
      return fitsBeside(Files.readString(Path.of("/proc/meminfo")));
    } catch (IOException e) {
      return true;
    }
  }

  boolean fitsBeside(String memoryInfo) {
    long free =
        FREE.matcher(memoryInfo).results().mapToLong(line -> Long.parseLong(line.group(1))).sum();
    return !memoryInfo.contains("MemAvailable") || fileBytes <= free * 1024;
  }
}
