package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.audit.load.VerifiedLoad;
import io.snbkit.audit.reference.EdgeCaseSet;
import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.results.CheckReport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.Verdict;
import io.snbkit.testkit.EdgeCaseRuns;
import io.snbkit.validation.RunOptions;
import io.snbkit.validation.ValidationResult;
import io.snbkit.validation.Validator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Holds the pack that serves a URL to answers that others computed. */
record PackAnswers(String url) {
  void assertPasses(Path file) throws IOException {
    assertPasses(file, Semantics.AUDIT, RunOptions.DEFAULT, Files.readAllLines(file).size());
  }

  /** The specification's file is judged only where it differs from the audit's. */
  void assertLoadsAndPassesEdgeCases(Path data) throws IOException {
    CheckReport load =
        new VerifiedLoad(url, Map.of(BulkLoader.REPLACE, "true"), Dataset.open(data), Progress.NONE)
            .load();
    assertThat(load.verdict()).as(load.summary()).isEqualTo(Verdict.PASS);

    Path audit = data.resolve(EdgeCaseSet.validationFile(Semantics.AUDIT));
    Path spec = data.resolve(EdgeCaseSet.validationFile(Semantics.SPEC));
    List<String> lines = EdgeCaseRuns.differingLines(audit, spec);
    assertPasses(
        spec, Semantics.SPEC, RunOptions.DEFAULT.lines(String.join(",", lines)), lines.size());
    new JdbcProvider().reset(url, Map.of());
    assertPasses(audit);
  }

  private void assertPasses(Path file, Semantics semantics, RunOptions options, int lines) {
    try (Backend backend = Backends.open(url, Map.of(Semantics.SETTING, semantics.name()))) {
      ValidationResult result =
          Validator.of(file).options(options).threads(2).run(backend, Progress.NONE);
      assertThat(result.mismatches()).isEmpty();
      assertThat(result.doubts()).isEmpty();
      assertThat(result.checked()).isEqualTo(lines);
    }
  }
}
