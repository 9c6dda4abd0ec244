package io.snbkit.cli.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.protocol.remote.endpoint.Token;
import io.snbkit.protocol.remote.endpoint.Trust;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnauthenticatedException;
import io.snbkit.sdk.operation.PersonProfile;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.secrets.Credentials;
import io.snbkit.sdk.secrets.Secrets;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a command gets into a server or a database. No option takes a secret itself. */
public final class AccessOptions {
  private static final AtomicReference<Map<String, String>> MASKED =
      new AtomicReference<>(Map.of());

  @Option(
      names = "--classpath",
      paramLabel = "JARS",
      description =
          "Further jars, as for java -cp: a BackendProvider for the URL's scheme, or the Db class"
              + " of an ldbc: URL.")
  public String classPath = "";

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description =
          "The file with the server's bearer token (default: SNBKIT_TOKEN or SNBKIT_TOKEN_FILE).")
  private String tokenFile = "";

  @Option(
      names = "--ca-file",
      paramLabel = "FILE",
      description =
          "The PEM certificates to trust for https and grpcs (default: SNBKIT_CA_FILE, or Java's"
              + " own).")
  private String caFile = "";

  private boolean tokenWithheld;
  private @Nullable Map<String, String> login;

  /** Finds the URL's provider. If that runs a vendor's code, its output is diverted first. */
  public BackendProvider provider(String url) {
    BackendProvider provider = Providers.of(url, settings());
    Map<String, String> behind = provider.settingsBehind(url);
    if (!classPath.isEmpty() || !behind.isEmpty()) {
      Map<String, String> known = settings();
      known.putAll(behind);
      known.put("target", url);
      divertOutput(known);
    }
    return provider;
  }

  /** Returns the URL's provider as an optional interface, without which it cannot {@code verb}. */
  public <T> T ability(String url, Class<T> ability, String verb) {
    provider(url);
    return Providers.ability(url, settings(), ability, verb);
  }

  /**
   * Sends whatever a vendor's code prints to standard error, without the secrets among its
   * settings. The results do not go through System.out, and must not mix with that output.
   */
  public static void divertOutput(Map<String, String> settings) {
    // A check may open its backend thousands of times, and one mask is enough.
    if (Secrets.areAmong(settings) && !MASKED.getAndSet(settings).equals(settings)) {
      MaskedLines masked = new MaskedLines(System.err, Secrets.of(settings));
      Runtime.getRuntime().addShutdownHook(new Thread(masked::close));
      System.setErr(new PrintStream(masked, true, UTF_8));
    }
    System.setOut(System.err);
  }

  /** Replaces the value of {@code --token-file} for the backends that are opened from now on. */
  public void useTokenFile(String file) {
    tokenFile = file;
  }

  /**
   * Opens one of a command's two servers. The command's token may be the other server's secret, so
   * this server gets it only if it refuses a read without it.
   */
  public Backend openOneOfTwo(Supplier<Backend> open) {
    if (tokenFile.isEmpty() && !Token.isIn(System.getenv())) {
      return open.get();
    }
    Backend anonymous;
    tokenWithheld = true;
    try {
      anonymous = open.get();
    } finally {
      tokenWithheld = false;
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

  /** Returns the settings in a new map, to which the caller may add. */
  public Map<String, String> settings() {
    Map<String, String> settings = new HashMap<>(login());
    settings.put(
        tokenWithheld ? Token.WITHHELD_SETTING : Token.FILE_SETTING,
        tokenWithheld ? "" : tokenFile);
    settings.put(Trust.SETTING, caFile);
    settings.put(Providers.CLASS_PATH, classPath);
    return settings;
  }

  /** Reads the password's file only once, since it may be a pipe. */
  private synchronized Map<String, String> login() {
    if (login == null) {
      login = Credentials.from(System.getenv());
    }
    return login;
  }
}
