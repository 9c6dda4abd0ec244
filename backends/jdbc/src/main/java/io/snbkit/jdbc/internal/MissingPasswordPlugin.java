package io.snbkit.jdbc.internal;

import java.util.Properties;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGProperty;
import org.postgresql.plugin.AuthenticationPlugin;
import org.postgresql.plugin.AuthenticationRequestType;
import org.postgresql.util.PSQLException;
import org.postgresql.util.PSQLState;

/**
 * Gives a missing password the SQLSTATE of a wrong one. The driver's own state for it also stands
 * for a server without TLS, and its message is in the user's language.
 */
public final class MissingPasswordPlugin implements AuthenticationPlugin {
  private final @Nullable String password;

  /** The driver calls this with the settings of a login, including those from {@code .pgpass}. */
  public MissingPasswordPlugin(Properties login) {
    password = PGProperty.PASSWORD.getOrDefault(login);
  }

  @Override
  public char @Nullable [] getPassword(AuthenticationRequestType type) throws PSQLException {
    if (password != null && !password.isEmpty()) {
      return password.toCharArray();
    }
    if (type == AuthenticationRequestType.GSS) {
      // Kerberos can log in with a ticket.
      return null;
    }
    throw new PSQLException(
        "the server asks for a password, and none was given", PSQLState.INVALID_PASSWORD);
  }
}
