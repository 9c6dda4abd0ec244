package io.snbkit.dist;

import io.snbkit.testkit.manual.ManualSample;
import io.snbkit.testkit.manual.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the pages of the manual that need the official driver. */
class DriverPagesIT {
  static List<String> pages() throws IOException {
    List<String> pages = new ArrayList<>();
    for (String page : ManualSample.pages()) {
      if (ManualSample.on(page).stream().anyMatch(sample -> sample.needs("driver"))) {
        pages.add(page);
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachSampleRunsAsItIsWritten(String page, @TempDir Path folder) throws Exception {
    try (Terminal terminal = Terminal.forPage(page, folder)) {
      for (int pass = 0; pass < Terminal.passes(); pass++) {
        terminal.startOver();
        for (ManualSample sample : ManualSample.on(page)) {
          terminal.enter(sample);
        }
      }
    }
  }
}
