package io.snbkit.bridge.hosting;

import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.providers.VendorJars;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the official driver and our connectors. */
public final class DriverClassPath {
  private static final String DRIVER = "org/ldbcouncil/snb/driver/Db.class";
  private static final String DRIVER_BEFORE_1_0 = "com/ldbc/driver/Db.class";
  // Versions 1.1 and 2 keep their operations in another package.
  private static final String OPERATION_OF_1_2 =
      "org/ldbcouncil/snb/driver/workloads/interactive/LdbcQuery1.class";
  private static final String BUNDLED_DRIVER = "driver/dist/target/snbkit-driver.jar";
  // The connectors come first because the launcher keeps them current, which it cannot do for the
  // bundled driver. The first two paths are a checkout's, and the others an archive's.
  private static final List<String> CONNECTORS =
      List.of(
          "connector-http/target/snbkit-connector-http-all.jar",
          "connector-grpc/target/snbkit-connector-grpc-all.jar",
          "connectors/snbkit-connector-http-all.jar",
          "connectors/snbkit-connector-grpc-all.jar");

  private DriverClassPath() {}

  /** Returns the class path. A driver in {@code extra} is preferred to the bundled one. */
  public static List<Path> of(Path home, String extra) {
    List<Path> entries = new ArrayList<>();
    CONNECTORS.stream().map(home::resolve).filter(Files::exists).forEach(entries::add);
    entries.addAll(VendorJars.entries(extra));
    Optional<Path> driver = holding(entries, DRIVER).or(() -> holding(entries, DRIVER_BEFORE_1_0));
    if (driver.isPresent() && !holds(driver.get(), OPERATION_OF_1_2)) {
      throw new InvalidArgumentException(
          "%s holds another version of the LDBC driver than 1.2.0; build the implementation against org.ldbcouncil.snb:driver:1.2.0"
              .formatted(driver.get()));
    }
    if (driver.isEmpty()) {
      if (!Files.exists(home.resolve(BUNDLED_DRIVER))) {
        throw new InvalidArgumentException(
            "the LDBC driver 1.2.0 is not at hand, and Maven Central does not have it.\n"
                + "Name its jar and its libraries with --classpath; the jar of an LDBC reference"
                + " holds both.\n"
                + (Files.exists(home.resolve("snbkit.jar"))
                    ? "LDBC publishes it at https://ldbcouncil.org/snb-mvn/."
                    : "Or fetch it from https://ldbcouncil.org/snb-mvn/ and bundle it, by running this in %s:\n  ./mvnw -Pofficial-driver -DskipTests package"
                        .formatted(home)));
      }
      entries.add(home.resolve(BUNDLED_DRIVER));
    }
    return entries;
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
