package io.snbkit.sdk.providers;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.spi.Failures;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.DriverManager;
import java.util.List;
import java.util.Locale;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Loads the jars that a user has named. A subclass decides what they share with snbkit. */
public class VendorJars extends URLClassLoader {
  static {
    registerAsParallelCapable();
  }

  public VendorJars(List<Path> entries, ClassLoader parent) {
    super(entries.stream().map(VendorJars::url).toArray(URL[]::new), parent);
  }

  /** Lists the jars and folders of a class path that is written as for {@code java -cp}. */
  public static List<Path> entries(String classPath) {
    return Stream.of(classPath.split(File.pathSeparator))
        .filter(entry -> !entry.isBlank())
        .flatMap(entry -> expand(entry).stream())
        .toList();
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
      throw unreadable(path, e);
    }
  }

  private static URL url(Path entry) {
    try {
      return entry.toUri().toURL();
    } catch (MalformedURLException e) {
      throw unreadable(entry, e);
    }
  }

  private static InvalidArgumentException unreadable(Path entry, IOException cause) {
    return new InvalidArgumentException(
        "cannot read %s on the class path (%s); name jars, folders of classes or FOLDER/*"
            .formatted(entry, Failures.reason(cause)),
        cause);
  }

  /**
   * Makes the vendor's JDBC drivers register themselves. {@link DriverManager} searches only once
   * in a JVM, in the class loader of its first caller, and that must be ours.
   */
  @SuppressWarnings("ReturnValueIgnored")
  protected final void registerJdbcDrivers() {
    DriverManager.getDrivers();
    try {
      inContext(
          () ->
              ServiceLoader.load(Driver.class).stream().map(ServiceLoader.Provider::get).toList());
    } catch (ServiceConfigurationError | LinkageError e) {
      // DriverManager passes over a broken driver too, since the vendor's code may not need it.
    }
  }

  /** Runs the work with this as the thread's context class loader, where libraries look. */
  public final <T> T inContext(Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(this);
    try {
      return work.get();
    } finally {
      thread.setContextClassLoader(before);
    }
  }
}
