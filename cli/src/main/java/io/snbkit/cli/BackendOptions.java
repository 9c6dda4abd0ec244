package io.snbkit.cli;

import io.snbkit.bridge.internal.ldbc.LdbcProvider;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.internal.Providers;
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
      divertOutput();
    }
    return Backends.open(url, settings());
  }

  /** What a Db prints must not mix with the results, which do not go through System.out. */
  static void divertOutput() {
    System.setOut(System.err);
  }

  Map<String, String> settings() {
    Map<String, String> settings = access.settings();
    settings.put(Semantics.SETTING, semantics.name());
    settings.put(LdbcProvider.CLASS_PATH, classPath);
    return settings;
  }
}
