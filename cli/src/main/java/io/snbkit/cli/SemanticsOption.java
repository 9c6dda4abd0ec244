package io.snbkit.cli;

import io.snbkit.sdk.Semantics;
import picocli.CommandLine.Option;

/** For every command that can start one of snbkit's backends. */
class SemanticsOption {
  @Option(
      names = "--semantics",
      paramLabel = "audit|spec",
      description =
          "Where they differ, whether a backend that this command starts answers as LDBC's Cypher"
              + " reference (audit, the default) or as the specification says.")
  Semantics semantics = Semantics.AUDIT;
}
