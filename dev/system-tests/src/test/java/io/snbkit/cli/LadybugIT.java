package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.testkit.Command;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.TestPaths;
import io.snbkit.testkit.ValidationFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
    }
    assertPasses("load", "durability");
    assertPasses("acid");
    assertPassesTheEdgeCases();
  }

  /** The semantics differ in three reads, so the second needs no load or updates of its own. */
  private void assertPassesTheEdgeCases() throws Exception {
    Path data = project.resolve("edge");
    EdgeCaseSet.write(data, Layout.COMPOSITE, DateStyle.TEXT);
    Path spec = data.resolve(EdgeCaseSet.validationFile(Semantics.SPEC));
    Path reads =
        Files.write(project.resolve("reads.csv"), ValidationFiles.linesBeforeTheUpdates(spec));
    Providers.ability(project.toString(), Map.of(), BulkLoader.class, "load")
        .load(
            project.toString(),
            Map.of(BulkLoader.REPLACE, "true"),
            Dataset.open(data),
            Progress.NONE);

    Run.of(
            "validate",
            "--params",
            reads,
            "--target",
            project,
            "--semantics",
            "spec",
            "--only",
            "IC2,IC12,IS2")
        .expect(0);
    Path audit = data.resolve(EdgeCaseSet.validationFile(Semantics.AUDIT));
    assertThat(Run.of("validate", "--params", audit, "--target", project).expect(0).out())
        .contains("PASS: %s checked".formatted(Files.readAllLines(audit).size()));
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
