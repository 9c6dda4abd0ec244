package io.snbkit.cli;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.embedded.EmbeddedStore;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import java.nio.file.Path;

/**
 * Does what {@code serve} does, on a tiny graph. The launcher archives the classes that this loads,
 * so that later starts map them and need not read and verify them.
 */
final class StartupTraining {
  private static final int PERSONS = 10;

  private StartupTraining() {}

  public static void main(String[] none) {
    Main.commandLine("serve").parseArgs("serve", "--data", ".");
    try (ScratchFolder scratch = new ScratchFolder()) {
      Path data = scratch.path.resolve("data");
      Path store = scratch.path.resolve("store");
      new Generator(PERSONS, 1, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
      new EmbeddedStore(store).load(Dataset.open(data), Progress.NONE);
      try (Backend backend = EmbeddedBackend.open(store, Semantics.AUDIT, Progress.NONE)) {
        SnbServer.start(backend, ServerOptions.FREE_PORTS).close();
      }
    }
  }
}
