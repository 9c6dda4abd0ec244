package io.snbkit.audit.internal;

import io.snbkit.workload.internal.DriverKeys;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.ResultFiles;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where the official driver writes, given its properties. */
public final class DriverFiles {
  private static final String DEFAULT_FOLDER = "results";
  private static final String DEFAULT_NAME = "LDBC";

  private final DriverProperties keys;

  public DriverFiles(DriverProperties keys) {
    this.keys = keys;
  }

  /** The driver joins the two keys as text, so a name can bring a subfolder of its own. */
  private File stem() {
    return new File(
        keys.path(DriverKeys.RESULTS_DIR).map(Path::toString).orElse(DEFAULT_FOLDER),
        keys.asMap().getOrDefault(DriverKeys.NAME, DEFAULT_NAME) + "-");
  }

  /** The folder of a benchmark's result files. */
  public Path folder() {
    return stem().getParentFile().toPath();
  }

  /** What the names of those files start with. */
  public String runName() {
    String stem = stem().getName();
    return stem.substring(0, stem.length() - 1);
  }

  public ResultFiles measured() {
    return new ResultFiles(folder(), runName() + "-");
  }

  public ResultFiles warmup() {
    return new ResultFiles(folder(), runName() + "-" + ResultFiles.WARMUP);
  }

  /** The two lists of mismatches that a validation writes beside its input, over any file there. */
  public List<Path> mismatchLists() {
    return keys.path(DriverKeys.VALIDATION_FILE).stream()
        .flatMap(
            file -> {
              String stem = String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
              return Stream.of("actual", "expected")
                  .map(side -> file.resolveSibling(stem + "-failed-" + side + ".json"));
            })
        .toList();
  }
}
