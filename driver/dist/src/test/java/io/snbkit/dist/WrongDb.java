package io.snbkit.dist;

import java.util.List;
import java.util.Map;
import java.util.Timer;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbConnectionState;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.OperationHandler;
import org.ldbcouncil.snb.driver.ResultReporter;
import org.ldbcouncil.snb.driver.control.LoggingService;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery3PersonFriends;

/** Has only IS3, says that nobody has friends, talks on standard output and leaves a thread. */
public final class WrongDb extends Db {
  @Override
  protected void onInit(Map<String, String> properties, LoggingService logging) throws DbException {
    new Timer("not a daemon");
    System.out.printf("chatter: %s threads, mode %s%n", properties.get("tc"), properties.get("om"));
    registerOperationHandler(LdbcShortQuery3PersonFriends.class, Friends.class);
  }

  @Override
  protected void onClose() {}

  @Override
  protected DbConnectionState getConnectionState() {
    return null;
  }

  public static final class Friends
      implements OperationHandler<LdbcShortQuery3PersonFriends, DbConnectionState> {
    @Override
    public void executeOperation(
        LdbcShortQuery3PersonFriends read, DbConnectionState state, ResultReporter reporter)
        throws DbException {
      reporter.report(0, List.of(), read);
    }
  }
}
