package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.snbkit.testkit.Command;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.manual.ManualSample;
import io.snbkit.testkit.manual.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's shell samples. The pages that need the official driver run in driver/dist. */
@Execution(ExecutionMode.CONCURRENT)
class ManualIT {
  @TempDir Path folder;

  static List<String> pages() throws IOException {
    List<String> pages = new ArrayList<>();
    for (String page : ManualSample.pages()) {
      List<ManualSample> samples = ManualSample.on(page);
      if (samples.stream()
              .anyMatch(each -> each.language().equals("sh") && !each.mark().equals("run by"))
          && samples.stream().noneMatch(each -> each.needs("driver"))) {
        pages.add(page);
      }
    }
    return pages;
  }

  @ParameterizedTest
  @MethodSource("pages")
  void eachSampleRunsAsItIsWritten(String page) throws Exception {
    List<ManualSample> samples = ManualSample.on(page);
    if (!Boolean.getBoolean("snbkit.requireServers")) {
      Stream.of("python3", "curl", "openssl")
          .filter(program -> samples.stream().anyMatch(each -> each.text().contains(program + " ")))
          .forEach(Command::require);
    }
    try (Terminal terminal = Terminal.forPage(page, folder)) {
      for (int pass = 0; pass < Terminal.passes(); pass++) {
        terminal.startOver();
        for (ManualSample sample : samples) {
          assumeTrue(
              !sample.needs("downloads") || Boolean.getBoolean("snbkit.downloads"),
              "the rest of "
                  + page
                  + " needs a download from PyPI; allow it with -Dsnbkit.downloads");
          LongTests.skipIf(sample.needs("longTests"), "the rest of " + page);
          terminal.enter(sample);
        }
      }
    }
  }

  @Test
  void aSampleThatFailsIsNoticed() throws Exception {
    try (Terminal terminal = Terminal.forPage("README.md", folder)) {
      ManualSample wrong =
          ManualSample.in("", "```sh\n./snbkit report nowhere\ntrue\n```\n").get(0);
      assertThatThrownBy(() -> terminal.enter(wrong))
          .hasMessageContaining("nowhere does not exist");
    }
  }
}
