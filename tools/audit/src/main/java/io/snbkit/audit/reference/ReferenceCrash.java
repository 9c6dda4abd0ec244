package io.snbkit.audit.reference;

import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.audit.internal.Jvm;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedStore;
import io.snbkit.files.ScratchFolder;
import io.snbkit.sdk.Semantics;
import java.nio.file.Path;
import java.util.List;

/** The durability check on the reference server, in a process and on a store of its own. */
public final class ReferenceCrash {
  public static final String STORE = "durability-store";
  public static final String SERVER_LOG = "durability-server.log";

  private ReferenceCrash() {}

  public static Path storeIn(Path folder) {
    return folder.resolve(STORE);
  }

  /** Loads the data set into {@code folder}, where the journals and the server's log go too. */
  public static DurabilityResult run(
      Durability check,
      Dataset dataset,
      ReferenceRoute via,
      Semantics semantics,
      Path folder,
      Progress progress) {
    Path store = storeIn(folder);
    new EmbeddedStore(store).load(dataset, progress);
    // A killed process removes none of its temporary files.
    try (ScratchFolder temporary = new ScratchFolder();
        ServerProcess server =
            ServerProcess.announcing(
                command(store, semantics, temporary.path),
                via.transport(),
                folder.resolve(SERVER_LOG))) {
      return check.crash(server, folder, progress);
    }
  }

  private static List<String> command(Path store, Semantics semantics, Path temporary) {
    return Jvm.command(
        List.of(
            "-Djava.io.tmpdir=" + temporary,
            StoreServer.class.getName(),
            store.toString(),
            semantics.name()));
  }
}
