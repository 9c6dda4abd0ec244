package io.snbkit.bi.targets;

import io.snbkit.testkit.Command;
import io.snbkit.testkit.Slow;

@Slow
class ExecVendorTest extends VendorFolderContract {
  @Override
  protected String resources() {
    return JdbcVendorTest.SQLITE;
  }

  @Override
  protected String url() {
    Command.require("python3");
    return "exec:python3 engine.py";
  }
}
