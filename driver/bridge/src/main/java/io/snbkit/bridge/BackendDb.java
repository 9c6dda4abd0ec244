package io.snbkit.bridge;

import io.snbkit.bridge.internal.BackendHandler;
import io.snbkit.bridge.internal.BackendState;
import io.snbkit.bridge.internal.Bindings;
import io.snbkit.bridge.internal.PrintingBackend;
import io.snbkit.journal.Journal;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.OperationType;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.DbConnectionState;
import org.ldbcouncil.snb.driver.DbException;
import org.ldbcouncil.snb.driver.Operation;
import org.ldbcouncil.snb.driver.control.LoggingService;

/**
 * An LDBC {@code Db} with handlers for all 29 operations, which it passes to a {@link Backend}. A
 * subclass needs only {@link #open} and a public constructor without arguments.
 */
public abstract class BackendDb extends Db {
  private static final String PREFIX = "ldbc.snb.interactive.";
  private static final String JOURNAL = "journal";
  private static final String BENCHMARK = "execute_benchmark";
  private static final String DRIVER_NEEDS = "sun.nio.ch";

  private @Nullable BackendState state;

  /** Opens the backend, given every property of the run. It is closed when the driver ends. */
  protected abstract Backend open(Map<String, String> properties);

  @Override
  protected final void onInit(Map<String, String> properties, LoggingService logging)
      throws DbException {
    requireJvmExport(properties);
    try {
      requireUpdateStreams(properties);
      Backend backend = open(properties);
      // From here on, a failure closes it.
      state = new BackendState(backend);
      String journal = properties.getOrDefault(JOURNAL, "").strip();
      if (!journal.isEmpty()) {
        backend = Journal.record(backend, Path.of(journal));
      }
      state = new BackendState(PrintingBackend.around(backend, properties, logging::info));
      // Fails now, and not in the middle of the run, if the server cannot be reached.
      logging.info("Connected to " + backend.info().name());
    } catch (SnbException e) {
      onClose();
      throw new DbException(e.getMessage(), e);
    }
    for (Class<?> driverClass : Bindings.driverClasses()) {
      @SuppressWarnings("unchecked") // The one handler takes every operation.
      Class<Operation<?>> operationClass = (Class<Operation<?>>) driverClass;
      registerOperationHandler(operationClass, BackendHandler.class);
    }
  }

  private static void requireJvmExport(Map<String, String> properties) throws DbException {
    if (mode(properties).equals(BENCHMARK)
        && !Object.class.getModule().isExported(DRIVER_NEEDS, Db.class.getModule())) {
      throw new DbException(
          "the LDBC driver's benchmark would hang on this JVM; start java with --add-exports=java.base/%s=ALL-UNNAMED"
              .formatted(DRIVER_NEEDS));
    }
  }

  /** Given the wrong folder, the driver would leave every update out without a word. */
  private static void requireUpdateStreams(Map<String, String> properties) {
    String folder = properties.getOrDefault(PREFIX + "updates_dir", "").strip();
    boolean sendsUpdates =
        !mode(properties).equals("validate_database")
            && Arrays.stream(OperationType.values())
                .anyMatch(
                    type ->
                        type.kind() == OperationType.Kind.UPDATE
                            && Boolean.parseBoolean(
                                properties.get(PREFIX + type.driverClassName() + "_enable")));
    String[] streams =
        new File(folder).list((parent, name) -> name.matches(".*_(person|forum)\\.csv"));
    if (sendsUpdates && streams != null && streams.length == 0) {
      throw new InvalidArgumentException(
          "updates_dir is %s, which holds no update streams; name the social_network folder"
              .formatted(folder));
    }
  }

  /** The driver hands its mode over under the short key. */
  private static String mode(Map<String, String> properties) {
    return properties.getOrDefault("om", BENCHMARK).strip();
  }

  @Override
  protected final DbConnectionState getConnectionState() throws DbException {
    if (state == null) {
      throw new DbException("the Db has not been initialised");
    }
    return state;
  }

  @Override
  protected final void onClose() {
    if (state != null) {
      state.close();
    }
  }
}
