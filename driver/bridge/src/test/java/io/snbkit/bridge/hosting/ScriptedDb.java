package io.snbkit.bridge.hosting;

import io.snbkit.sdk.spi.Failures;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbConnectionState;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.Operation;
import org.ldbcouncil.snb.driver.OperationHandler;
import org.ldbcouncil.snb.driver.ResultReporter;
import org.ldbcouncil.snb.driver.control.LoggingService;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery6;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcQuery6Result;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcShortQuery1PersonProfile;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcUpdate4AddForum;

/**
 * A vendor's Db, with its state in static fields. IC6 and IU4 do what their text parameter says,
 * and IS1 knows nobody.
 */
public final class ScriptedDb extends Db {
  private static Map<String, String> properties = Map.of();
  private static int starts;
  private static int closes;

  @Override
  protected void onInit(Map<String, String> given, LoggingService logging) throws DbException {
    properties = given;
    starts++;
    logging.info("starting with " + given.get("password"));
    act(given.getOrDefault("onInit", "null"));
    registerOperationHandler(LdbcQuery6.class, Read.class);
    registerOperationHandler(LdbcUpdate4AddForum.class, Write.class);
    registerOperationHandler(LdbcShortQuery1PersonProfile.class, Profile.class);
  }

  @Override
  protected void onClose() throws IOException {
    closes++;
    if (properties.containsKey("failToClose")) {
      throw new IOException("stuck");
    }
  }

  @Override
  protected DbConnectionState getConnectionState() {
    return new DbConnectionState() {
      @Override
      public void close() {}
    };
  }

  private static Object act(String script) throws DbException {
    return switch (script) {
      case "null", "silence" -> null;
      case "null row" -> Arrays.asList((Object) null);
      case "null field" -> row(null);
      case "other row" -> List.of("text");
      case "subclass" -> List.of(new LdbcQuery6Result("tag", 1) {});
      case "set" -> Set.of();
      case "syntax" -> throw wrapped(new SQLException("bad\n  syntax", "42601"));
      case "error" -> throw new StackOverflowError("deep");
      case "timeout" -> throw wrapped(new SocketTimeoutException("slow"));
      case "shutdown" -> throw wrapped(new SQLException("going down", "57P01"));
      case "refused" -> throw wrapped(new ConnectException("refused"));
      case "pool" ->
          throw wrapped(new SQLTransientConnectionException("Connection is not available"));
      case "leak" -> throw wrapped(new ConnectException(properties.toString()));
      case "typed outage" ->
          throw wrapped(Failures.notSent(properties.toString(), new ConnectException()));
      case "library" -> throw wrapped(new ClassNotFoundException("org.example.Client"));
      case "linkage" -> throw new NoSuchMethodError("personId()");
      case "counts" -> row(starts + " starts, " + closes + " closes");
      case "sees junit" -> row(String.valueOf(context().getResource("org/junit") != null));
      case "own context" -> row(String.valueOf(context() == ScriptedDb.class.getClassLoader()));
      case "jdbc" -> row(DriverManager.drivers().map(Object::toString).toList().toString());
      default -> row(properties.getOrDefault(script, script));
    };
  }

  private static ClassLoader context() {
    return Thread.currentThread().getContextClassLoader();
  }

  private static DbException wrapped(Exception cause) {
    return new DbException("it failed", cause);
  }

  private static Object row(String text) {
    return List.of(new LdbcQuery6Result(text, 1));
  }

  @SuppressWarnings("unchecked")
  private static void report(String script, Operation<?> operation, ResultReporter reporter)
      throws DbException {
    if (!script.equals("silence")) {
      reporter.report(0, act(script), (Operation<Object>) operation);
      // Gives another thread the time to overwrite it.
      Thread.yield();
    }
  }

  public static final class Read implements OperationHandler<LdbcQuery6, DbConnectionState> {
    @Override
    public void executeOperation(LdbcQuery6 read, DbConnectionState state, ResultReporter reporter)
        throws DbException {
      report(read.getTagName(), read, reporter);
    }
  }

  public static final class Write
      implements OperationHandler<LdbcUpdate4AddForum, DbConnectionState> {
    @Override
    public void executeOperation(
        LdbcUpdate4AddForum update, DbConnectionState state, ResultReporter reporter)
        throws DbException {
      report(update.getForumTitle(), update, reporter);
    }
  }

  public static final class Profile
      implements OperationHandler<LdbcShortQuery1PersonProfile, DbConnectionState> {
    @Override
    public void executeOperation(
        LdbcShortQuery1PersonProfile read, DbConnectionState state, ResultReporter reporter)
        throws DbException {
      report("null", read, reporter);
    }
  }
}
