package io.snbkit.junit;

import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.validation.Validator;
import io.snbkit.validation.report.ValidationReport;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * A validation as JUnit tests, one for each of the 29 operations. An operation that the file does
 * not check is skipped, and a run without a verdict fails.
 */
public abstract class ValidationTests {
  /**
   * Opens a freshly loaded backend, which is closed after the run. The file's updates change it.
   */
  protected abstract Backend backend() throws Exception;

  /**
   * Returns the validation to run, such as {@code Validator.of(Path.of("validation_params.csv"))}.
   */
  protected abstract Validator validator() throws Exception;

  @TestFactory
  final Stream<DynamicTest> validation() throws Exception {
    Validator validator = validator();
    try (Backend backend = backend()) {
      return DynamicTests.of(new ValidationReport(validator.run(backend, Progress.NONE)).check());
    }
  }
}
