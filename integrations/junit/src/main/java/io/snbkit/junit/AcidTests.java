package io.snbkit.junit;

import io.snbkit.acid.AcidResult;
import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.acid.report.AcidReport;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The whole ACID suite as JUnit tests. A forbidden anomaly fails its test, and a permitted one
 * skips it. A run without a verdict fails too.
 */
public abstract class AcidTests {
  /** Opens the backend, which is closed after the run. */
  protected abstract Backend backend() throws Exception;

  protected abstract Model claim();

  /**
   * Returns the suite to run. Override this method to choose the isolation setting, the repeats and
   * so on.
   */
  protected AcidSuite suite() {
    return AcidSuite.DEFAULT;
  }

  @TestFactory
  final Stream<DynamicTest> acid() throws Exception {
    try (Backend backend = backend()) {
      AcidResult result = suite().claim(claim()).run(backend, Progress.NONE);
      return DynamicTests.of(new AcidReport(result).check());
    }
  }
}
