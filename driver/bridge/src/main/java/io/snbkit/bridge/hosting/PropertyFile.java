package io.snbkit.bridge.hosting;

import io.snbkit.driver.formats.properties.DriverProperties;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A property file of the LDBC driver. */
record PropertyFile(Path path, Map<String, String> properties) {
  // The driver's own folders are left out, since nothing reads them here.
  private static final Pattern PATH_KEY =
      Pattern.compile("(?i)(?!ldbc\\.snb\\.|results_dir).*(dir|directory|folder|path|file)");

  static PropertyFile read(Path path) {
    return new PropertyFile(path, DriverProperties.readVerbatim(path));
  }

  /**
   * Warns of relative paths that are meant for another current folder. LDBC's references keep the
   * file one level below that folder, and without their queries they start and then fail every
   * call.
   */
  List<String> pathWarnings() {
    return properties.entrySet().stream()
        .filter(entry -> PATH_KEY.matcher(entry.getKey()).matches())
        .flatMap(entry -> pathWarning(entry.getKey(), entry.getValue()))
        .toList();
  }

  private Stream<String> pathWarning(String key, String value) {
    if (value.isBlank() || new File(value).isAbsolute() || new File(value).exists()) {
      return Stream.empty();
    }
    Path own = path.toAbsolutePath().normalize().getParent();
    String warning =
        "WARNING: %s in %s is not found from the current folder; run the command in %s";
    return Stream.iterate(own, Objects::nonNull, Path::getParent)
        .limit(2)
        .filter(folder -> new File(folder.toFile(), value).exists())
        .limit(1)
        .map(folder -> warning.formatted(key, path, folder));
  }
}
