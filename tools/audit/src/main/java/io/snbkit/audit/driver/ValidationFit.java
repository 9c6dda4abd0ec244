package io.snbkit.audit.driver;

import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.Verdict;
import io.snbkit.validation.DataCause;
import io.snbkit.validation.comparison.DataDiagnosis;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Asks before the official driver's validation whether its file fits the backend's data. */
public final class ValidationFit {
  private ValidationFit() {}

  /** Asks only through snbkit's own connectors, since another one may allow a single instance. */
  public static Optional<DataCause> misfit(DriverProperties keys) {
    if (!keys.mode().equals(DriverKeys.VALIDATION) || Connector.of(keys).isEmpty()) {
      return Optional.empty();
    }
    try (Backend backend = Connector.open(keys, "")) {
      return misfit(keys, backend);
    } catch (SnbException e) {
      // The driver meets the same failure, and its result reports it.
      return Optional.empty();
    }
  }

  public static Optional<DataCause> misfit(DriverProperties keys, Backend backend) {
    try {
      return keys.path(DriverKeys.VALIDATION_FILE)
          .filter(file -> keys.mode().equals(DriverKeys.VALIDATION) && Files.isRegularFile(file))
          .flatMap(file -> DataDiagnosis.ofFile(file, backend));
    } catch (SnbException e) {
      // The check of the files, or else the driver, names a line that cannot be read.
      return Optional.empty();
    }
  }

  /** Runs the driver, unless it could only fail nearly every line and spoil the database. */
  public static OfficialDriver.Outcome outcome(
      Optional<DataCause> misfit, Supplier<OfficialDriver.Outcome> driver) {
    return misfit
        .filter(cause -> cause.kind().endsTheRun())
        .map(
            cause ->
                new OfficialDriver.Outcome(
                    Verdict.FAIL,
                    "the data does not fit (%s), so the driver was not started"
                        .formatted(cause.kind().id()),
                    Map.of()))
        .orElseGet(driver);
  }

  /** Puts the cause before a result's other warnings. */
  public static List<String> withCause(Optional<DataCause> misfit, List<String> warnings) {
    return Stream.concat(misfit.map(DataCause::inOneLine).stream(), warnings.stream()).toList();
  }
}
