package io.snbkit.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Files that tests find outside their own module. */
public final class TestPaths {
  private TestPaths() {}

  /** A path in the repository. */
  public static Path inCheckout(String path) {
    return Path.of(System.getProperty("snbkit.checkout"), path);
  }

  /** A path in the folder of LDBC data sets. Without that folder, the test is skipped by name. */
  public static Path inTestData(String path) {
    String folder = System.getProperty("snbkit.testData", "");
    assumeTrue(
        !folder.isBlank(),
        "the LDBC data set '" + path + "' is missing; set -Dsnbkit.testData=DIR");
    return Path.of(folder, path);
  }

  /** The same for a test that takes long on the larger data set, which it gets only on request. */
  public static Path inTestDataOfLongTest(String path) {
    LongTests.skipIf(path.startsWith("sf0.1"), "this test on '" + path + "'");
    return inTestData(path);
  }
}
