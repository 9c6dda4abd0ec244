package io.snbkit.bridge.internal.ldbc;

import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.Backend;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.DriverManager;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * A vendor's jars and the driver. They share only the JDK and the SDK with us, so each side keeps
 * its own versions of Jackson, Guava and the database's client.
 */
final class VendorClassLoader extends URLClassLoader {
  private static final String SDK = "io.snbkit.sdk.";
  private static final String HOSTED = "io.snbkit.bridge.internal.hosted.";
  private static final ClassLoader OURS = VendorClassLoader.class.getClassLoader();

  static {
    registerAsParallelCapable();
  }

  private VendorClassLoader(List<Path> entries) {
    super(
        entries.stream().map(VendorClassLoader::url).toArray(URL[]::new), getPlatformClassLoader());
  }

  static VendorClassLoader of(List<Path> entries) {
    VendorClassLoader loader = new VendorClassLoader(entries);
    loader.registerJdbcDrivers();
    return loader;
  }

  private static URL url(Path entry) {
    try {
      return entry.toUri().toURL();
    } catch (MalformedURLException e) {
      throw TextFiles.unreadable(entry, e);
    }
  }

  /**
   * {@link DriverManager} searches once in a JVM, in the class loader of its first caller. That
   * must be ours, so the vendor's drivers are made here, which has them register.
   */
  @SuppressWarnings("ReturnValueIgnored")
  private void registerJdbcDrivers() {
    DriverManager.getDrivers();
    try {
      inContext(
          () ->
              ServiceLoader.load(Driver.class).stream().map(ServiceLoader.Provider::get).toList());
    } catch (ServiceConfigurationError | LinkageError e) {
      // DriverManager passes over a broken driver too: the Db may not need it.
    }
  }

  /** Makes and initialises the {@code Db} that the file names. */
  Backend open(PropertyFile file) {
    try {
      @SuppressWarnings("unchecked") // Only the JDK and the SDK have types that both sides know.
      BiFunction<Path, Map<String, String>, Backend> starter =
          (BiFunction<Path, Map<String, String>, Backend>)
              loadClass(HOSTED + "DbStarter").getConstructor().newInstance();
      return inContext(() -> starter.apply(file.path(), file.properties()));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the bridge's jar is incomplete", e);
    }
  }

  /** Libraries look for their plug-ins and resources in the thread's context class loader. */
  <T> T inContext(Supplier<T> work) {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(this);
    try {
      return work.get();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return name.startsWith(SDK) ? OURS.loadClass(name) : super.loadClass(name, resolve);
  }

  /** The hosted classes come from our jar, even if the vendor's holds a copy of another version. */
  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    if (!name.startsWith(HOSTED)) {
      return super.findClass(name);
    }
    try (InputStream source = OURS.getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (source == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = source.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
