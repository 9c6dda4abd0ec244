package io.snbkit.jdbc.internal;

import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.ErrorCode;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.identity.InstanceIds;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;

/** The dialect of DuckDB, whose driver gives no SQLSTATE and so is known by its messages. */
final class DuckDb extends StandardDialect {
  static final String SCHEME = "jdbc:duckdb";

  private static final Pattern IN_MEMORY = Pattern.compile(SCHEME + ":\\s*(;|$|:?memory:)");
  private static final Pattern CONFLICT =
      Pattern.compile("TransactionContext Error: .*[Cc]onflict");
  // A key that a concurrent transaction has taken shows only at the commit.
  private static final Pattern REPEATED_KEY =
      Pattern.compile("(Constraint|TransactionContext) Error: [^\"]*[Dd]uplicate key");
  private static final Pattern MISSING_REFERENCE =
      Pattern.compile("Constraint Error: Violates foreign key .* does not exist");
  private static final Pattern READ_ONLY =
      Pattern.compile("Invalid Input Error: Cannot execute .* read-only mode");
  private static final Pattern BAD_VALUE =
      Pattern.compile("(Constraint|Conversion|Out of Range) Error: ");
  private static final Pattern LOCKED =
      Pattern.compile("IO Error: .*(Could not set lock|used by another process)");
  private static final String FILE =
      "SELECT path FROM duckdb_databases() WHERE database_name = current_database() AND path <> ''";
  // The engine runs inside this process, and so starts with it.
  private static final String INCARNATION = UUID.randomUUID().toString();

  DuckDb(String url, Map<String, String> settings) {
    super(url, settings);
    if (IN_MEMORY.matcher(url).lookingAt()) {
      throw new InvalidArgumentException(
          "this URL names a DuckDB in memory, which would lose the graph with its connection; name"
              + " a file, as in jdbc:duckdb:snb.duckdb");
    }
  }

  private static boolean says(SQLException failure, Pattern message) {
    return message.matcher(String.valueOf(failure.getMessage())).lookingAt();
  }

  @Override
  public List<String> useUtc() {
    return List.of("SET TimeZone = 'UTC'");
  }

  /** There is no server that could be down, so it is always the file or an option. */
  @Override
  public Optional<SnbException> loginFailure(String address, SQLException cause) {
    String message = "cannot open %s (%s); ".formatted(address, Connections.firstLine(cause));
    return Optional.of(
        says(cause, LOCKED)
            ? new UnavailableException(
                message
                    + "DuckDB lets one process use a file at a time, so end the other one, or"
                    + " share the file through 'snbkit serve'",
                cause)
            : new InvalidArgumentException(message + "check the URL's file and options", cause));
  }

  /** Identifies the file under any of its names. DuckDB syncs its log at every commit. */
  @Override
  public BackendInfo describe(Connection connection, String address) throws SQLException {
    BackendInfo byAddress = super.describe(connection, address);
    String instance =
        Sql.texts(connection, FILE).stream()
            .findFirst()
            .map(file -> InstanceIds.inFolder(byAddress.name(), Path.of(file)))
            .orElse(byAddress.instance());
    return new BackendInfo(byAddress.name(), Set.of(), instance, "", false, INCARNATION);
  }

  @Override
  public TransactionInfo transactionInfo(Connection connection) {
    return new TransactionInfo(List.of(Isolation.NONE, Isolation.SNAPSHOT), true, false);
  }

  @Override
  public Fault classify(SQLException failure) {
    if (says(failure, CONFLICT)) {
      return Fault.CONFLICT;
    }
    return says(failure, READ_ONLY) ? Fault.READ_ONLY : Fault.OTHER;
  }

  @Override
  public Optional<ErrorCode> rolledBack(SQLException failure) {
    if (says(failure, REPEATED_KEY)) {
      return Optional.of(ErrorCode.ALREADY_EXISTS);
    }
    if (says(failure, MISSING_REFERENCE)) {
      return Optional.of(ErrorCode.NOT_FOUND);
    }
    return says(failure, BAD_VALUE) ? Optional.of(ErrorCode.INVALID_ARGUMENT) : Optional.empty();
  }
}
