package io.snbkit.jdbc.internal;

import io.snbkit.sdk.ConflictException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.spi.Failures;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The dialect of SQLite, whose driver the user brings. */
final class Sqlite extends StandardDialect {
  static final String SCHEME = "jdbc:sqlite";

  private final boolean urlChoosesSyncing;

  Sqlite(String url, Map<String, String> settings) {
    super(url, settings);
    urlChoosesSyncing = url.matches("(?is).*[?&]synchronous=.*");
  }

  /**
   * By default a commit is the removal of a journal, which SQLite does not sync. A power cut then
   * brings the journal back, and undoes the last commit.
   */
  @Override
  public List<String> syncCommits() {
    return urlChoosesSyncing ? List.of() : List.of("PRAGMA synchronous = EXTRA");
  }

  /** The pragma reads the schema, so it can meet a writer's lock as any statement can. */
  @Override
  public Optional<SnbException> loginFailure(String address, SQLException cause) {
    return classify(cause) == Fault.CONFLICT
        ? Optional.of(new ConflictException(address + ": " + Failures.reason(cause), cause))
        : Optional.empty();
  }

  /**
   * The driver's own commit also begins the next transaction. That may find the file locked, which
   * would look like a conflict, and the update would be sent again although it was written.
   */
  @Override
  public void commit(Connection connection) throws SQLException {
    connection.setAutoCommit(true);
  }

  /** SQLite gives no SQLSTATE, and says this while another connection writes. */
  @Override
  public Fault classify(SQLException failure) {
    boolean busy = String.valueOf(failure.getMessage()).startsWith("[SQLITE_BUSY");
    return busy ? Fault.CONFLICT : Fault.OTHER;
  }
}
