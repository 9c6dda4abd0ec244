package io.snbkit.junit;

import io.snbkit.acid.AcidSuite;
import io.snbkit.acid.Model;
import io.snbkit.acid.internal.AcidReport;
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

  /** Override it to choose the isolation setting, the repeats and so on. */
  protected AcidSuite suite() {
    return AcidSuite.DEFAULT;
  }

  @TestFactory
  final Stream<DynamicTest> acid() throws Exception {
    try (Backend backend = backend()) {
      return DynamicTests.of(AcidReport.cases(suite().claim(claim()).run(backend, Progress.NONE)));
    }
  }
}
