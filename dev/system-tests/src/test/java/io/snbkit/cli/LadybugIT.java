package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.snbkit.testkit.Command;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Installs and checks {@code examples/ladybug} as its README says. */
class LadybugIT {
  private static final Path EXAMPLE = TestPaths.inCheckout("examples/ladybug");
  private static final List<String> GLUE =
      List.of("engine.py", "requirements.txt", "snbkit.properties");

  @TempDir private Path project;

  @Test
  void theExampleHasUnderFortyLinesBesidesItsQueries() throws IOException {
    int lines = 0;
    for (String file : GLUE) {
      lines += Files.readAllLines(EXAMPLE.resolve(file)).size();
    }

    assertThat(lines).isLessThan(40);
    assertThat(EXAMPLE.resolve("README.md")).content().contains(lines + " lines");
  }

  @Test
  void theExamplePassesTheChecks() throws Exception {
    assumeTrue(
        Boolean.getBoolean("snbkit.downloads"),
        "Ladybug needs a download from PyPI; allow it with -Dsnbkit.downloads");
    Command.require("python3");
    // The copy has no other file, so the count above is that of everything that the check needs.
    for (String file : GLUE) {
      Files.copy(EXAMPLE.resolve(file), project.resolve(file));
    }
    run("cp", "-R", EXAMPLE.resolve("queries"), project);
    run("python3", "-m", "venv", ".venv");
    run(project.resolve(".venv/bin/pip"), "install", "-r", "requirements.txt");

    if (LongTests.areWanted()) {
      assertPasses("edge-cases");
      assertPasses("validate", "compare", "bench");
      assertPasses("durability");
      assertPasses("acid");
    }
    assertPasses("load");
  }

  private void assertPasses(String... steps) throws Exception {
    String only = String.join(",", steps);
    String output =
        run(Command.snbkit(), "check", "--target", project, "--out", "results", "--only", only);

    assertThat(steps)
        .allSatisfy(step -> assertThat(output).containsPattern("(?m)^" + step + " +PASS"));
  }

  private String run(Object... words) throws Exception {
    return Command.start(project, words).expectExit(0);
  }
}
