package io.snbkit.audit.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.results.ResultFiles;
import io.snbkit.driver.formats.results.RunFiles;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.secrets.Secrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The official driver prints every property, and writes every property into a result file. This
 * class keeps the secrets among them out of both.
 */
final class DriverSecrets implements AutoCloseable {
  private final Map<String, String> properties;
  private final Secrets secrets;
  private final List<Path> privateFiles = new ArrayList<>();

  /** This many lines of a secret value that has several are still to come. */
  private long linesToDrop;

  /** Creates the configuration files ahead of the driver, which then keeps their permissions. */
  DriverSecrets(DriverProperties keys) {
    properties = keys.asMap();
    secrets = Secrets.of(properties);
    if (keys.mode().equals(DriverKeys.BENCHMARK) && keys.holdsSecrets()) {
      RunFiles files = RunFiles.of(keys);
      TextFiles.createFolder(files.folder());
      for (ResultFiles phase : List.of(files.warmup(), files.measured())) {
        Path file = phase.file(ResultFiles.CONFIGURATION);
        TextFiles.createPrivate(file);
        privateFiles.add(file);
      }
    }
  }

  String hide(String text) {
    return secrets.hide(text);
  }

  /** Returns the next line of the driver's output as it may be shown, if it may be shown at all. */
  Optional<String> shown(String line) {
    if (linesToDrop > 0) {
      linesToDrop--;
      return Optional.empty();
    }
    for (Map.Entry<String, String> property : properties.entrySet()) {
      String start = "\t\t" + property.getKey() + " = ";
      String value = property.getValue();
      if (line.startsWith(start) && !masked(property).equals(value)) {
        linesToDrop = (value + "\n").lines().count() - 1;
        return Optional.of(start + masked(property));
      }
    }
    return Optional.of(secrets.hide(line));
  }

  private static String masked(Map.Entry<String, String> property) {
    return Secrets.value(property.getKey(), property.getValue());
  }

  /** Masks each configuration file that the driver has written. Call it while it writes none. */
  synchronized void maskFiles() {
    for (Path file : List.copyOf(privateFiles)) {
      if (file.toFile().length() > 0) {
        mask(file);
        privateFiles.remove(file);
      }
    }
  }

  /** Masks by key, since a password such as 1 must leave {@code thread_count=1} readable. */
  private void mask(Path file) {
    try {
      String text = new String(Files.readAllBytes(file), UTF_8);
      // A file that was cut short may end inside a secret, where nothing would match.
      text = text.substring(0, text.lastIndexOf('\n') + 1);
      for (Map.Entry<String, String> property : properties.entrySet()) {
        String start = "\n" + property.getKey() + "=";
        text = text.replace(start + property.getValue() + "\n", start + masked(property) + "\n");
      }
      // A new file gets the permissions that the other result files have.
      Files.delete(file);
      TextFiles.write(file, text);
    } catch (IOException e) {
      throw TextFiles.unwritable(file, e);
    }
  }

  /** Masks the rest once the driver has ended, and removes the files that it never wrote. */
  @Override
  public synchronized void close() {
    maskFiles();
    privateFiles.forEach(file -> file.toFile().delete());
  }
}
