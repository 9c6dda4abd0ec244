package io.snbkit.testkit;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Owns the switch for the cases that take long, and repeat on more data what others show. */
public final class LongTests {
  private static final int SHORT_FILE_LINES = 2000;

  private LongTests() {}

  public static boolean areWanted() {
    return Boolean.getBoolean("snbkit.longTests");
  }

  /** Skips the test by name, unless the long cases are wanted. */
  public static void only(String what) {
    skipIf(true, what);
  }

  /** Skips the test by name if this case of it is a long one, unless those are wanted. */
  public static void skipIf(boolean isLong, String what) {
    assumeTrue(!isLong || areWanted(), what + " takes long; allow it with -Dsnbkit.longTests");
  }

  /**
   * Returns the validation file or, unless the long cases are wanted, a copy of its first lines.
   */
  public static Path shortened(Path file, Path scratch) throws IOException {
    if (areWanted()) {
      return file;
    }
    try (Stream<String> lines = Files.lines(file)) {
      return Files.write(
          scratch.resolve(file.getFileName()), lines.limit(SHORT_FILE_LINES).toList());
    }
  }
}
