package io.snbkit.bi.targets;

import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.concurrent.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;

/** A target's temporary folder, which may hold a whole database and so goes even after Ctrl-C. */
final class TargetScratch implements AutoCloseable {
  // A command that reports its results after Ctrl-C has cancelled its statement by then.
  private static final Duration GRACE_AT_EXIT = Duration.ofSeconds(2);

  final Path path = ScratchFolder.create();
  private final Thread atExit = new Thread(this::deleteAtExit);
  private volatile boolean closed;

  TargetScratch() {
    changeHooks(() -> Runtime.getRuntime().addShutdownHook(atExit));
  }

  private static void changeHooks(Runnable change) {
    try {
      change.run();
    } catch (IllegalStateException e) {
      // The JVM is ending already.
    }
  }

  private void deleteAtExit() {
    Deadline.after(GRACE_AT_EXIT).await(() -> closed);
    close();
  }

  /** A failure is only named, since it must not cost a command its results. */
  @Override
  public synchronized void close() {
    try {
      ScratchFolder.delete(path);
    } catch (IOException | UncheckedIOException e) {
      System.err.printf("Could not remove the scratch folder %s; delete it yourself%n", path);
    }
    closed = true;
    changeHooks(() -> Runtime.getRuntime().removeShutdownHook(atExit));
  }
}
