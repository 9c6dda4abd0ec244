package io.snbkit.bridge.internal.hosted;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.secrets.Secrets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.ldbcouncil.snb.driver.Db;
import org.ldbcouncil.snb.driver.control.ConsoleAndFileDriverConfiguration;
import org.ldbcouncil.snb.driver.control.DriverConfigurationException;
import org.ldbcouncil.snb.driver.workloads.interactive.LdbcSnbInteractiveWorkloadConfiguration;

/** Starts the {@code Db} that a property file names, as the driver would. */
public final class DbStarter implements BiFunction<Path, Map<String, String>, Backend> {
  @Override
  public Backend apply(Path file, Map<String, String> written) {
    Secrets secrets = Secrets.of(written);
    Map<String, String> properties = asTheDriverPassesThem(file, written, secrets);
    String name = properties.get(DriverKeys.DB);
    if (name == null || name.isBlank()) {
      throw new InvalidArgumentException(
          file + " names no Db class; add a line such as db=com.example.MyDb");
    }
    DbFailures failures = new DbFailures(name.substring(name.lastIndexOf('.') + 1), secrets);
    Db db;
    try {
      db = dbClass(file, name.strip()).getConstructor().newInstance();
    } catch (ReflectiveOperationException | LinkageError e) {
      throw failures.atStart(file, e);
    }
    try {
      db.init(
          properties,
          line -> System.err.println(secrets.hide(String.valueOf(line))),
          LdbcSnbInteractiveWorkloadConfiguration.operationTypeToClassMapping());
      return new DbBackend(db, failures);
    } catch (Throwable e) {
      abandon(db);
      throw failures.atStart(file, e);
    }
  }

  /** Returns the properties with the driver's keys in their short forms, and with its defaults. */
  private static Map<String, String> asTheDriverPassesThem(
      Path file, Map<String, String> written, Secrets secrets) {
    try {
      Map<String, String> properties =
          new HashMap<>(ConsoleAndFileDriverConfiguration.defaultsAsMap());
      properties.putAll(
          ConsoleAndFileDriverConfiguration.convertLongKeysToShortKeys(new HashMap<>(written)));
      return properties;
    } catch (DriverConfigurationException | LinkageError e) {
      throw new DbFailures("the LDBC driver", secrets).atStart(file, e);
    }
  }

  private static Class<? extends Db> dbClass(Path file, String name) {
    try {
      return Class.forName(name, false, DbStarter.class.getClassLoader()).asSubclass(Db.class);
    } catch (ClassNotFoundException e) {
      throw new InvalidArgumentException(
          "%s names the class %s, which is not on the class path; give its jar with --classpath"
              .formatted(file, name),
          e);
    } catch (ClassCastException e) {
      throw new InvalidArgumentException(
          "%s names the class %s, which does not extend the Db of the LDBC driver 1.2.0; correct the key db"
              .formatted(file, name),
          e);
    }
  }

  private static void abandon(Db db) {
    try {
      db.close();
    } catch (Throwable e) {
      // A Db that has half started may trip over what it never opened; the first failure counts.
    }
  }
}
