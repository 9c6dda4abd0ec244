package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.testkit.TestPaths;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** The driver's results.json without any other file, where that case is at hand. */
class BareResultsCaseTest {
  @Test
  void itIsReportedAndCompared() {
    Path now = TestPaths.inTestData("cases/results-json-only/new");
    Path old = TestPaths.inTestData("cases/results-json-only/old");

    assertThat(Run.of("report", now, "--trial").expect(3).out())
        .contains("471 operations in 8.447 s, 55.76 a second")
        .containsPattern("On time +missing");
    assertThat(Run.of("report", now, "--baseline", old.resolve("baseline.json")).expect(0).out())
        .contains("PASS: no regression past 10%; missing, and not compared: On time");
    Run.of("report", old, "--baseline", now).expect(0);
  }
}
