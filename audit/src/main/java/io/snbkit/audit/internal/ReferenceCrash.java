package io.snbkit.audit.internal;

import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.internal.durability.ServerProcess;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.internal.ScratchFolder;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.internal.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The durability check on the reference server, in a process and on a store of its own. */
public final class ReferenceCrash {
  // By name, since the command line is above this module.
  private static final String MAIN_CLASS = "io.snbkit.cli.Main";
  public static final String STORE = "durability-store";
  public static final String SERVER_LOG = "durability-server.log";

  private ReferenceCrash() {}

  static Path storeIn(Path folder) {
    return folder.resolve(STORE);
  }

  /** Loads the data set into {@code folder}, where the journals and the server's log go too. */
  public static DurabilityResult run(
      Durability check,
      Dataset dataset,
      Via via,
      Semantics semantics,
      Path folder,
      Progress progress) {
    Path store = storeIn(folder);
    new Store(store).load(dataset, true, progress);
    // A killed process removes none of its temporary files.
    try (ScratchFolder temporary = new ScratchFolder();
        ServerProcess server =
            ServerProcess.announcing(
                command(store, semantics, temporary.path),
                via.transport(),
                folder.resolve(SERVER_LOG))) {
      return check.crash(server, folder, progress);
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
  }

  private static List<String> command(Path store, Semantics semantics, Path temporary) {
    return Jvm.command(
        List.of(
            "-Djava.io.tmpdir=" + temporary,
            MAIN_CLASS,
            "serve",
            "--store=" + store,
            "--http-port=0",
            "--grpc-port=0",
            "--semantics=" + Names.id(semantics)));
  }
}
