package io.snbkit.cli;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.internal.Credentials;
import io.snbkit.sdk.internal.Token;
import io.snbkit.sdk.internal.Trust;
import io.snbkit.sdk.operation.PersonProfile;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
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

  private boolean withheld;

  /** Replaces the value of {@code --token-file} for the backends that are opened from now on. */
  void useTokenFile(String file) {
    tokenFile = file;
  }

  /**
   * Opens one of a command's two servers. The command's token may be the other server's secret, so
   * this server gets it only if it refuses a read without it.
   */
  Backend openOneOfTwo(Supplier<Backend> open) {
    if (tokenFile.isEmpty() && !Token.isIn(System.getenv())) {
      return open.get();
    }
    Backend anonymous;
    withheld = true;
    try {
      anonymous = open.get();
    } finally {
      withheld = false;
    }
    try {
      anonymous.execute(new PersonProfile(0));
    } catch (UnauthenticatedException e) {
      anonymous.close();
      return open.get();
    } catch (SnbException e) {
      // No other failure asks for a token. The command itself reports a server that is down.
    }
    return anonymous;
  }

  /** A new map, to which the caller may add. */
  Map<String, String> settings() {
    Map<String, String> settings = new HashMap<>(Credentials.from(System.getenv()));
    settings.put(withheld ? Token.WITHHELD_SETTING : Token.FILE_SETTING, withheld ? "" : tokenFile);
    settings.put(Trust.SETTING, caFile);
    return settings;
  }
}
