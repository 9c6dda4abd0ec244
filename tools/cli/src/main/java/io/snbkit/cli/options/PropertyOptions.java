package io.snbkit.cli.options;

import io.snbkit.dataset.Dataset;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.RunData;
import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.protocol.remote.endpoint.Trust;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The properties of a run, given as to the LDBC driver. */
public final class PropertyOptions {
  @Option(
      names = "-P",
      paramLabel = "FILE",
      description = "A property file. Among several, the first to set a key wins.")
  public List<Path> files = new ArrayList<>();

  @Option(
      names = "-p",
      arity = "2",
      paramLabel = "KEY VALUE",
      hideParamSyntax = true,
      description = "A single property, which wins over the files.")
  private List<String> overrides = new ArrayList<>();

  @Mixin private UpdatesOption updates = new UpdatesOption();

  public RunData read() {
    if (files.isEmpty()) {
      throw new InvalidArgumentException("there is no property file; name one with -P");
    }
    return read(null);
  }

  /** Reads the properties. A data set supplies the paths, and the keys that the files lack. */
  public RunData read(@Nullable Path data) {
    if (data == null && files.isEmpty()) {
      throw new InvalidArgumentException("name a property file with -P, or a data set with --data");
    }
    Optional<Dataset> dataset = Optional.ofNullable(data).map(Dataset::open);
    return new RunData(
        overrides(), DriverProperties.read(files), dataset, updates.folder(), Path.of(""));
  }

  /**
   * Returns the files and folders that the properties name for reading. A value that is no path is
   * left out, since the command reports that in its own way.
   */
  public static List<Path> pathsIn(DriverProperties keys) {
    Map<String, String> values = keys.asMap();
    if (DriverKeys.CREATION.equals(values.get(DriverKeys.MODE))) {
      values.remove(DriverKeys.VALIDATION_FILE);
    }
    return Stream.of(
            DriverKeys.VALIDATION_FILE,
            DriverKeys.PARAMETERS_DIR,
            DriverKeys.UPDATES_DIR,
            Token.FILE_SETTING,
            Trust.SETTING)
        .map(key -> new File(values.getOrDefault(key, "")))
        .filter(file -> !file.getPath().isEmpty() && file.exists())
        .map(File::toPath)
        .toList();
  }

  private DriverProperties overrides() {
    DriverProperties keys = DriverProperties.NONE;
    for (int i = 0; i < overrides.size(); i += 2) {
      keys = keys.with(overrides.get(i), overrides.get(i + 1));
    }
    return keys;
  }
}
