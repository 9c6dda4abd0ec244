package io.snbkit.cli;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.internal.Credentials;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** For every command that can start one of snbkit's own backends. */
final class BackendOptions {
  @Option(
      names = "--semantics",
      paramLabel = "audit|spec",
      description =
          "Where they differ, whether a backend that this command starts answers as LDBC's Cypher"
              + " reference (audit, the default) or as the specification says.")
  Semantics semantics = Semantics.AUDIT;

  Backend open(String url) {
    Map<String, String> settings = new HashMap<>(Credentials.from(System.getenv()));
    settings.put(Semantics.SETTING, semantics.name());
    return Backends.open(url, settings);
  }
}
