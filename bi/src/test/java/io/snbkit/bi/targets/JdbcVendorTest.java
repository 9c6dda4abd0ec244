package io.snbkit.bi.targets;

import io.snbkit.testkit.Slow;

@Slow
class JdbcVendorTest extends VendorFolderContract {
  static final String SQLITE = "/io/snbkit/bi/targets/sqlite";

  @Override
  protected String resources() {
    return SQLITE;
  }

  @Override
  protected String url() {
    return "jdbc:sqlite:bi.db";
  }
}
