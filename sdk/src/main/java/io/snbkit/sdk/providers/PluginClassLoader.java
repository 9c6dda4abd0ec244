package io.snbkit.sdk.providers;

import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Loads a vendor's {@link BackendProvider}s. Their jars go before ours, so that they keep their own
 * versions of Jackson, Netty and the database's client. The JDK and snbkit itself are always ours.
 */
final class PluginClassLoader extends VendorJars {
  static final String OURS = "io.snbkit.";
  private static final String SERVICES = "META-INF/services/";
  static final String PROVIDER_LIST = SERVICES + BackendProvider.class.getName();

  // The durability check opens a backend every few milliseconds, and a loader is seldom collected.
  private static final Map<String, PluginClassLoader> BY_CLASS_PATH = new ConcurrentHashMap<>();

  static {
    registerAsParallelCapable();
  }

  private @Nullable List<BackendProvider> added;

  private PluginClassLoader(String classPath) {
    super(entries(classPath), PluginClassLoader.class.getClassLoader());
  }

  static PluginClassLoader of(String classPath) {
    return BY_CLASS_PATH.computeIfAbsent(classPath, PluginClassLoader::new);
  }

  /** Returns the providers that this class path adds to ours. */
  static List<BackendProvider> providersIn(String classPath) {
    return classPath.isBlank() ? List.of() : of(classPath).added();
  }

  private synchronized List<BackendProvider> added() {
    if (added == null) {
      added = providers();
    }
    return added;
  }

  private List<BackendProvider> providers() {
    try {
      // A jar may bundle another version of snbkit, whose providers must not replace ours.
      List<ServiceLoader.Provider<BackendProvider>> listed =
          ServiceLoader.load(BackendProvider.class, this).stream()
              .filter(provider -> isVendors(provider.type().getName()))
              .toList();
      if (!listed.isEmpty()) {
        registerJdbcDrivers();
      }
      return listed.stream().map(one -> PluginCalls.wrap(inContext(one), this)).toList();
    } catch (ServiceConfigurationError | LinkageError e) {
      throw new InvalidArgumentException(
          "cannot load a provider that %s lists on the class path (%s); it must be a public class for this Java, with a public constructor without parameters, and with its libraries on the class path too"
              .formatted(PROVIDER_LIST, e.getMessage() + causeOf(e)),
          e);
    }
  }

  private static String causeOf(Throwable failure) {
    return failure.getCause() == null ? "" : ": " + failure.getCause();
  }

  private boolean isVendors(String className) {
    String file = className.replace('.', '/') + ".class";
    return !className.startsWith(OURS)
        && findResource(file) != null
        && getPlatformClassLoader().getResource(file) == null;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) {
        return loaded;
      }
      return isVendors(name) ? findClass(name) : super.loadClass(name, resolve);
    }
  }

  @Override
  public @Nullable URL getResource(String name) {
    URL own = findResource(name);
    return own == null ? super.getResource(name) : own;
  }

  /** Our services would not implement the vendor's copy of their interface, so they are hidden. */
  @Override
  public Enumeration<URL> getResources(String name) throws IOException {
    return name.startsWith(SERVICES) && isVendors(name.substring(SERVICES.length()))
        ? findResources(name)
        : super.getResources(name);
  }
}
