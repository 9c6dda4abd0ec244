package io.snbkit.cli;

import io.snbkit.dataset.Dataset;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.workload.internal.DriverProperties;
import io.snbkit.workload.internal.DriverRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The properties of a run, given as to the LDBC driver. */
final class PropertyOptions {
  @Option(
      names = "-P",
      paramLabel = "FILE",
      description = "A property file. Among several, the first to set a key wins.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "-p",
      arity = "2",
      paramLabel = "KEY VALUE",
      hideParamSyntax = true,
      description = "A property, which beats the files.")
  private List<String> overrides = new ArrayList<>();

  DriverProperties read() {
    if (files.isEmpty()) {
      throw new InvalidArgumentException("there is no property file; name one with -P");
    }
    return overrides().over(DriverProperties.read(files));
  }

  /** A data set replaces the files' paths and interleave, and fills in the keys that they lack. */
  DriverProperties read(@Nullable Path data) {
    if (data == null) {
      if (files.isEmpty()) {
        throw new InvalidArgumentException(
            "name a property file with -P, or a data set with --data");
      }
      return read();
    }
    Dataset dataset = Dataset.open(data);
    return overrides()
        .over(DriverRun.locating(dataset))
        .over(DriverProperties.read(files))
        .over(DriverRun.defaults(dataset));
  }

  Path[] inputs() {
    return files.stream().distinct().toArray(Path[]::new);
  }

  private DriverProperties overrides() {
    DriverProperties keys = DriverProperties.NONE;
    for (int i = 0; i < overrides.size(); i += 2) {
      keys = keys.with(overrides.get(i), overrides.get(i + 1));
    }
    return keys;
  }
}
