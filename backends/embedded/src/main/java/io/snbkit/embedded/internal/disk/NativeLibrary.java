package io.snbkit.embedded.internal.disk;

import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import org.rocksdb.NativeLibraryLoader;
import org.rocksdb.RocksDB;
import org.rocksdb.util.Environment;

/**
 * Loads RocksDB's native code. Left to itself, RocksDB removes its unpacked copy only at a clean
 * exit, so every killed server would leave one behind.
 */
final class NativeLibrary {
  private static boolean loaded;

  private NativeLibrary() {}

  static synchronized void load() {
    if (loaded) {
      return;
    }
    try (ScratchFolder unpacked = new ScratchFolder()) {
      NativeLibraryLoader.getInstance().loadLibrary(unpacked.path.toString());
      RocksDB.loadLibrary();
      loaded = true;
    } catch (IOException | RuntimeException | UnsatisfiedLinkError e) {
      // Windows cannot delete a library that is in use, which does no harm.
      if (!loaded) {
        throw new UnavailableException(explain(e), e);
      }
    }
  }

  private static String explain(Throwable failure) {
    // An archive holds the native code of one platform only.
    String file = Environment.getJniLibraryFileName("rocksdb");
    if (RocksDB.class.getResource("/" + file) == null) {
      return "a store needs RocksDB's %s, and this copy of snbkit has none for %s on %s; use the archive for this platform, or build snbkit here from a checkout"
          .formatted(file, System.getProperty("os.name"), System.getProperty("os.arch"));
    }
    return "cannot load RocksDB's library from %s (%s); set java.io.tmpdir to a folder that has room and allows programs"
        .formatted(System.getProperty("java.io.tmpdir"), Failures.reason(failure));
  }
}
