package io.snbkit.cli;

import io.snbkit.sdk.internal.Credentials;
import io.snbkit.sdk.internal.Token;
import io.snbkit.sdk.internal.Trust;
import java.util.HashMap;
import java.util.Map;
import picocli.CommandLine.Option;

/** How a command gets into a server or a database. No option takes a secret itself. */
final class AccessOptions {
  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description = "Holds the server's bearer token (default: SNBKIT_TOKEN or SNBKIT_TOKEN_FILE).")
  private String tokenFile = "";

  @Option(
      names = "--ca-file",
      paramLabel = "FILE",
      description =
          "The PEM certificates to trust for https and grpcs (default: SNBKIT_CA_FILE, or Java's"
              + " own).")
  private String caFile = "";

  /** A new map, to which the caller may add. */
  Map<String, String> settings() {
    Map<String, String> settings = new HashMap<>(Credentials.from(System.getenv()));
    settings.put(Token.FILE_SETTING, tokenFile);
    settings.put(Trust.SETTING, caFile);
    return settings;
  }
}
