package io.snbkit.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.bridge.internal.ldbc.LdbcProvider;
import io.snbkit.dataset.internal.TextFiles;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.internal.Providers;
import io.snbkit.sdk.internal.Secrets;
import java.io.File;
import java.io.PrintStream;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** For every command that opens a backend by its URL. */
final class BackendOptions extends SemanticsOption {
  @Option(
      names = "--classpath",
      paramLabel = "JARS",
      description = "For an ldbc: backend: the jars of its Db class, as for java -cp.")
  String classPath = "";

  @Mixin AccessOptions access = new AccessOptions();

  Backend open(String url) {
    if (Providers.of(url) instanceof LdbcProvider) {
      File file = new File(url.substring(url.indexOf(':') + 1));
      divertOutput(file.isFile() ? TextFiles.driverProperties(file.toPath()) : Map.of());
    }
    return Backends.open(url, settings());
  }

  /**
   * What a Db prints must not mix with the results, which do not go through System.out, and must
   * not show the secrets among its properties.
   */
  static void divertOutput(Map<String, String> properties) {
    if (Secrets.areAmong(properties)) {
      MaskedLines masked = new MaskedLines(System.err, Secrets.of(properties));
      Runtime.getRuntime().addShutdownHook(new Thread(masked::close));
      System.setErr(new PrintStream(masked, true, UTF_8));
    }
    System.setOut(System.err);
  }

  Map<String, String> settings() {
    Map<String, String> settings = access.settings();
    settings.put(Semantics.SETTING, semantics.name());
    settings.put(LdbcProvider.CLASS_PATH, classPath);
    return settings;
  }
}
