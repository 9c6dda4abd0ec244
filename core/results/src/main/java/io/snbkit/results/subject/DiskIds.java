package io.snbkit.results.subject;

import io.snbkit.sdk.identity.InstanceIds;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;

/** Tells file systems apart, so that a report knows whether a baseline is of a store's own disk. */
public final class DiskIds {
  private DiskIds() {}

  /** Returns a hash of this machine and the folder's file system, or "" if that is unknown. */
  public static String of(Path folder) {
    try {
      Path real = folder.toRealPath();
      FileStore store = Files.getFileStore(real);
      // A restart can give a device's number to another device, so the name and the size count too.
      String facts =
          "%s %s %s"
              .formatted(Files.getAttribute(real, "unix:dev"), store.name(), store.getTotalSpace());
      return InstanceIds.inFolder(facts, real.getRoot());
    } catch (IOException | UnsupportedOperationException e) {
      return "";
    }
  }
}
