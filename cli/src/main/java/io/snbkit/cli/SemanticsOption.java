package io.snbkit.cli;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import java.util.Map;
import picocli.CommandLine.Option;

/** For every command that can start one of snbkit's own backends. */
final class SemanticsOption {
  @Option(
      names = "--semantics",
      paramLabel = "audit|spec",
      description =
          "Where they differ, whether a backend that this command starts answers as LDBC's Cypher"
              + " reference (audit, the default) or as the specification says.")
  Semantics value = Semantics.AUDIT;

  Backend open(String url) {
    return Backends.open(url, Map.of(Semantics.SETTING, value.name()));
  }
}
