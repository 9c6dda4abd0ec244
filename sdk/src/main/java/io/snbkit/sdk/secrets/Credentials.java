package io.snbkit.sdk.secrets;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads secrets from the environment and from files, where no command line shows them. */
public final class Credentials {
  public static final String USER = "user";
  public static final String PASSWORD = "password";
  public static final String REMEDY =
      "give the user and the password in the URL, or in SNBKIT_USER and SNBKIT_PASSWORD";

  public static final String CA_FILE_SOURCE = "--ca-file, caFile or SNBKIT_CA_FILE";
  public static final String TOKEN_VARIABLE = "SNBKIT_TOKEN";
  private static final int MAX_FILE_BYTES = 1 << 20;

  // The choice belongs to the process, as its environment does. A Db class may open a connector of
  // its own class loader, which shares the SDK with us and none of our settings.
  private static volatile String outgoingTokenVariable = TOKEN_VARIABLE;

  private Credentials() {}

  /** Returns the settings that log in to a database. */
  public static Map<String, String> from(Map<String, String> environment) {
    Map<String, String> settings = new HashMap<>();
    variable(environment, "SNBKIT_USER").ifPresent(user -> settings.put(USER, user));
    secret(environment, "SNBKIT_PASSWORD").ifPresent(secret -> settings.put(PASSWORD, secret));
    return settings;
  }

  /** Returns the name of the variable that holds the token which connectors send. */
  public static String outgoingTokenVariable() {
    return outgoingTokenVariable;
  }

  /**
   * Declares this process a server in front of a backend. From now on {@code SNBKIT_TOKEN} is its
   * clients' secret, and its connectors send {@code SNBKIT_BACKEND_TOKEN} or the content of {@code
   * SNBKIT_BACKEND_TOKEN_FILE}.
   */
  public static void reserveTokenForClients() {
    outgoingTokenVariable = "SNBKIT_BACKEND_TOKEN";
  }

  /** An empty variable counts as unset, since that is how Compose passes on an unset one. */
  public static Optional<String> variable(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }

  /** Reads the variable {@code name}, or the file that {@code name_FILE} names. */
  public static Optional<String> secret(Map<String, String> environment, String name) {
    Optional<String> direct = variable(environment, name);
    Optional<String> file = variable(environment, name + "_FILE");
    if (direct.isPresent() && file.isPresent()) {
      throw new InvalidArgumentException(
          "both %1$s and %1$s_FILE are set; unset one".formatted(name));
    }
    return direct.or(() -> file.map(path -> secretIn(path, name + "_FILE")));
  }

  /** Reads a secret's file, without a byte-order mark and the line breaks around the secret. */
  public static String secretIn(String file, String source) {
    String secret = text(file, source).replaceAll("^[\r\n]+|[\r\n]+$", "");
    if (secret.isBlank()) {
      throw new InvalidArgumentException(
          "the file of %s is empty; write the secret into it".formatted(source));
    }
    return secret;
  }

  /** Reads a small file. No message quotes a missing path, which may be the secret itself. */
  public static String text(String file, String source) {
    String problem;
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
      String text = new String(bytes, UTF_8);
      if (bytes.length > MAX_FILE_BYTES) {
        problem = file + ", which is over 1 MiB; check the path";
      } else if (text.contains("\0") || text.contains("\uFFFD")) {
        problem = file + ", which is not text in UTF-8; save it as that";
      } else {
        return text.replaceFirst("^\uFEFF", "");
      }
    } catch (NoSuchFileException | InvalidPathException e) {
      problem = "a file that does not exist; give a path, from " + Path.of("").toAbsolutePath();
    } catch (AccessDeniedException e) {
      problem = file + ", which this user may not read; change its permissions";
    } catch (IOException e) {
      problem = "something that cannot be read as a file; check the path";
    }
    throw new InvalidArgumentException(source + " names " + problem);
  }
}
