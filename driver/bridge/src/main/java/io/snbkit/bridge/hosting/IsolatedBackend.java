package io.snbkit.bridge.hosting;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.spi.ForwardingBackend;
import java.nio.file.Path;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * A {@code Db} that has a class loader to itself while it is open, since it may keep its connection
 * in a static field.
 *
 * <p>The next {@code Db} with the same file and jars takes the loader over. The durability check
 * opens one every few milliseconds, and a loader is seldom collected: {@code DriverManager} or a
 * thread that was left running holds on to it.
 */
final class IsolatedBackend extends ForwardingBackend {
  private record Source(PropertyFile file, String classPath) {}

  private static final Map<Source, Queue<VendorClassLoader>> IDLE = new ConcurrentHashMap<>();

  private final Backend hosted;
  private final PropertyFile file;
  private final VendorClassLoader loader;
  private final Queue<VendorClassLoader> idle;
  private final AtomicBoolean closed = new AtomicBoolean();

  private IsolatedBackend(
      Backend hosted, PropertyFile file, VendorClassLoader loader, Queue<VendorClassLoader> idle) {
    this.hosted = hosted;
    this.file = file;
    this.loader = loader;
    this.idle = idle;
  }

  static Backend open(PropertyFile file, String classPath) {
    Queue<VendorClassLoader> idle =
        IDLE.computeIfAbsent(new Source(file, classPath), unused -> new ConcurrentLinkedQueue<>());
    VendorClassLoader loader = idle.poll();
    if (loader == null) {
      Path home = Path.of(System.getProperty("snbkit.home", "")).toAbsolutePath();
      loader = new VendorClassLoader(DriverClassPath.of(home, classPath));
      file.pathWarnings().forEach(System.err::println);
    }
    try {
      return new IsolatedBackend(loader.open(file), file, loader, idle);
    } catch (RuntimeException e) {
      idle.add(loader);
      throw e;
    }
  }

  @Override
  protected Backend target() {
    return hosted;
  }

  @Override
  public <R> R execute(Operation<R> operation) {
    return loader.inContext(() -> hosted.execute(operation));
  }

  @Override
  public BackendInfo info() {
    return DbDescription.located(loader.inContext(hosted::info), file.properties());
  }

  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      idle.add(
          loader.inContext(
              () -> {
                hosted.close();
                return loader;
              }));
    }
  }
}
