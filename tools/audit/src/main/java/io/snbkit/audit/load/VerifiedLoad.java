package io.snbkit.audit.load;

import io.snbkit.dataset.BulkLoader;
import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.identity.DatasetCheck;
import io.snbkit.dataset.identity.DatasetMatch;
import io.snbkit.results.CheckReport;
import io.snbkit.results.json.LoadJson;
import io.snbkit.results.json.ResultJson;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.providers.Providers;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * Loads a database, or takes someone else's load, and compares it with the files. Both calls open
 * and close the backend themselves, so the caller must not have it open.
 *
 * @param settings the backend's settings, and for a load those of {@link BulkLoader}
 */
public record VerifiedLoad(
    String url, Map<String, String> settings, Dataset dataset, Progress progress) {
  /** Loads and verifies. The report's duration is that of the load alone. */
  public CheckReport load() {
    return verify(
        Providers.ability(url, settings, BulkLoader.class, "load")
            .load(url, settings, dataset, progress));
  }

  /** Verifies what the database holds, and changes nothing. */
  public CheckReport verify() {
    return verify(List.of());
  }

  /** Verifies a load that the caller has made in these steps. */
  public CheckReport verify(List<BulkLoader.Step> steps) {
    DatasetMatch match;
    try (Backend backend = Backends.open(url, settings)) {
      match = DatasetCheck.of(dataset).run(backend, progress);
    }
    Verdict unlessWrong = match.isEmpty() ? Verdict.INCONCLUSIVE : Verdict.PASS;
    return CheckReport.single(
        "load",
        match.difference().isPresent() ? Verdict.FAIL : unlessWrong,
        match.summary(),
        steps.stream().map(BulkLoader.Step::duration).reduce(Duration.ZERO, Duration::plus),
        new LoadJson(
            steps.stream()
                .map(step -> new LoadJson.Step(step.name(), ResultJson.seconds(step.duration())))
                .toList()));
  }
}
