package io.snbkit.jdbc.internal;

import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.sdk.transaction.TransactionInfo;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The dialect of DuckDB, whose driver gives no SQLSTATE and so is known by its messages. */
final class DuckDb extends StandardDialect {
  static final String SCHEME = "jdbc:duckdb";

  private static final Pattern CONFLICT =
      Pattern.compile("^TransactionContext Error: .*[Cc]onflict");

  DuckDb(String url, Map<String, String> settings) {
    super(url, settings);
  }

  @Override
  public List<String> useUtc() {
    return List.of("SET TimeZone = 'UTC'");
  }

  @Override
  public TransactionInfo transactionInfo(Connection connection) {
    return new TransactionInfo(List.of(Isolation.NONE, Isolation.SNAPSHOT), true, false);
  }

  @Override
  public Fault classify(SQLException failure) {
    return CONFLICT.matcher(String.valueOf(failure.getMessage())).find()
        ? Fault.CONFLICT
        : Fault.OTHER;
  }
}
