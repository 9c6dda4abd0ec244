package io.snbkit.cli.options;

import io.snbkit.sdk.Semantics;
import picocli.CommandLine.Option;

/** The option of every command that can start one of snbkit's backends. */
public class SemanticsOption {
  @Option(
      names = "--semantics",
      paramLabel = "audit|spec",
      description =
          "How a backend that this command starts answers where the two differ: as LDBC's Cypher"
              + " reference does (audit, the default), or as the specification says (spec).")
  public Semantics semantics = Semantics.AUDIT;
}
