package io.snbkit.jdbc.internal;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;

/** The dialect of SQLite, whose driver the user brings. */
final class Sqlite extends StandardDialect {
  static final String SCHEME = "jdbc:sqlite";

  Sqlite(String url, Map<String, String> settings) {
    super(url, settings);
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
