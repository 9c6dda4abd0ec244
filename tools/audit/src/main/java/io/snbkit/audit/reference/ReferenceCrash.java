package io.snbkit.audit.reference;

import io.snbkit.acid.Durability;
import io.snbkit.acid.DurabilityResult;
import io.snbkit.acid.crash.ServerProcess;
import io.snbkit.audit.internal.Jvm;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedStore;
import io.snbkit.files.ScratchFolder;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.Semantics;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;

/** The durability check on snbkit's server, in a process of its own. */
public final class ReferenceCrash {
  public static final String STORE = "durability-store";
  public static final String SERVER_LOG = "durability-server.log";

  /** The key of the backend's URL among the server's settings. */
  static final String URL = "snbkit.backend";

  private ReferenceCrash() {}

  /** Loads the data set into {@code folder}, where the journals and the server's log go too. */
  public static DurabilityResult run(
      Durability check,
      Dataset dataset,
      ReferenceRoute via,
      Semantics semantics,
      Path folder,
      Progress progress) {
    Path store = folder.resolve(STORE);
    new EmbeddedStore(store).load(dataset, progress);
    Map<String, String> settings = Map.of(Semantics.SETTING, semantics.name());
    return run(check, "embedded:" + store, settings, via, folder, progress);
  }

  /**
   * Serves a freshly loaded engine that keeps its data in local files, and that nobody has open.
   */
  public static DurabilityResult run(
      Durability check,
      String url,
      Map<String, String> settings,
      ReferenceRoute via,
      Path folder,
      Progress progress) {
    return withServer(
        url, settings, Map.of(), via, folder, server -> check.crash(server, folder, progress));
  }

  /** Hands {@code work} such a server, which has not been started and will get these variables. */
  public static DurabilityResult withServer(
      String url,
      Map<String, String> settings,
      Map<String, String> variables,
      ReferenceRoute via,
      Path folder,
      Function<ServerProcess, DurabilityResult> work) {
    // A killed process removes none of its temporary files.
    try (ScratchFolder temporary = new ScratchFolder();
        ServerProcess server =
            ServerProcess.announcing(
                command(url, settings, temporary.path),
                via.transport(),
                folder.resolve(SERVER_LOG))) {
      server.addVariables(variables);
      return work.apply(server);
    }
  }

  /** The settings go in a file, since any user can read a command line and its passwords. */
  private static List<String> command(String url, Map<String, String> settings, Path temporary) {
    Path file = temporary.resolve("backend.properties");
    Properties keys = new Properties();
    keys.putAll(settings);
    keys.setProperty(URL, url);
    TextFiles.createPrivate(file);
    try (OutputStream out = Files.newOutputStream(file)) {
      keys.store(out, null);
    } catch (IOException e) {
      throw ScratchFolder.unusable(e);
    }
    return Jvm.command(
        List.of(
            "-Djava.io.tmpdir=" + temporary,
            "-Dsnbkit.home=" + System.getProperty("snbkit.home", ""),
            BackendServer.class.getName(),
            file.toString()));
  }
}
