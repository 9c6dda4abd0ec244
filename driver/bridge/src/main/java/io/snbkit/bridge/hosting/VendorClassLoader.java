package io.snbkit.bridge.hosting;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.providers.VendorJars;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Loads a vendor's jars and the driver. They share only the JDK and the SDK with us, so each side
 * keeps its own versions of Jackson, Guava and the database's client.
 */
final class VendorClassLoader extends VendorJars {
  private static final String SDK = "io.snbkit.sdk.";
  private static final String HOSTED = "io.snbkit.bridge.internal.hosted.";
  private static final ClassLoader OURS = VendorClassLoader.class.getClassLoader();

  static {
    registerAsParallelCapable();
  }

  VendorClassLoader(List<Path> entries) {
    super(entries, getPlatformClassLoader());
    registerJdbcDrivers();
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
