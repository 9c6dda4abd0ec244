package io.snbkit.bridge.internal.ldbc;

import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the official driver and our connectors. */
public final class DriverClassPath {
  private static final String DRIVER = "org/ldbcouncil/snb/driver/Db.class";
  private static final String DRIVER_BEFORE_1_0 = "com/ldbc/driver/Db.class";
  // Versions 1.1 and 2 keep their operations in another package.
  private static final String OPERATION_OF_1_2 =
      "org/ldbcouncil/snb/driver/workloads/interactive/LdbcQuery1.class";
  private static final String PACKED_DRIVER = "driver/dist/target/snbkit-driver.jar";
  // These come first because the launcher keeps them current, which it cannot do for the packed
  // driver. The first two are a checkout's, and the others an archive's.
  private static final List<String> CONNECTORS =
      List.of(
          "connector-http/target/snbkit-connector-http-all.jar",
          "connector-grpc/target/snbkit-connector-grpc-all.jar",
          "connectors/snbkit-connector-http-all.jar",
          "connectors/snbkit-connector-grpc-all.jar");

  private DriverClassPath() {}

  /**
   * {@code extra} is written as for {@code java -cp}. A driver in it is preferred to the packed
   * one.
   */
  public static List<Path> of(Path home, String extra) {
    List<Path> entries = new ArrayList<>();
    CONNECTORS.stream().map(home::resolve).filter(Files::exists).forEach(entries::add);
    Arrays.stream(extra.split(File.pathSeparator))
        .filter(entry -> !entry.isBlank())
        .map(DriverClassPath::expand)
        .forEach(entries::addAll);
    Optional<Path> driver = holding(entries, DRIVER).or(() -> holding(entries, DRIVER_BEFORE_1_0));
    if (driver.isPresent() && !holds(driver.get(), OPERATION_OF_1_2)) {
      throw new InvalidArgumentException(
          "%s holds another version of the LDBC driver than 1.2.0; build the implementation against org.ldbcouncil.snb:driver:1.2.0"
              .formatted(driver.get()));
    }
    if (driver.isEmpty()) {
      if (!Files.exists(home.resolve(PACKED_DRIVER))) {
        throw new InvalidArgumentException(
            "the LDBC driver 1.2.0 is not at hand, and Maven Central does not have it.\n"
                + "Name its jar and its libraries with --classpath; the jar of an LDBC reference"
                + " holds both.\n"
                + (Files.exists(home.resolve("snbkit.jar"))
                    ? "LDBC publishes it at https://ldbcouncil.org/snb-mvn/."
                    : "Or fetch it from https://ldbcouncil.org/snb-mvn/ and pack it, by running this in %s:\n  ./mvnw -Pofficial-driver -DskipTests package"
                        .formatted(home)));
      }
      entries.add(home.resolve(PACKED_DRIVER));
    }
    return entries;
  }

  private static List<Path> expand(String entry) {
    boolean wildcard = entry.endsWith("*");
    Path path = Path.of(wildcard ? entry.substring(0, entry.length() - 1) : entry);
    if (!Files.exists(path)) {
      throw new InvalidArgumentException(
          path + " is on the class path but does not exist; check the path");
    }
    if (!wildcard) {
      return List.of(path);
    }
    try (Stream<Path> files = Files.list(path)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw TextFiles.unreadable(path, e);
    }
  }

  private static Optional<Path> holding(List<Path> entries, String resource) {
    return entries.stream().filter(entry -> holds(entry, resource)).findFirst();
  }

  private static boolean holds(Path entry, String resource) {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {entry.toUri().toURL()}, null)) {
      return loader.findResource(resource) != null;
    } catch (IOException e) {
      throw TextFiles.unreadable(entry, e);
    }
  }
}
