package io.snbkit.audit.load;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.GraphCounter;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.verification.LoadCheck;
import io.snbkit.dataset.verification.LoadFindings;
import io.snbkit.dataset.verification.SharedReading;
import io.snbkit.results.CheckReport;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.providers.Providers;
import io.snbkit.sdk.spi.RecordSchema;
import io.snbkit.testkit.FakeBackends;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** How much a backend lets the verification see. None shows the fingerprint, which tells all. */
enum Sight {
  COUNTS_AND_PROBES,
  PROBES,
  READS,
  /** The reads ignore the limit that they are sent, as those of many vendors do. */
  READS_WITH_FIXED_LIMITS;

  Map<String, Long> counts(Path loaded) {
    String url = "embedded:" + loaded;
    return this == COUNTS_AND_PROBES
        ? ((GraphCounter) Providers.of(url, Map.of())).count(url, Map.of())
        : Map.of();
  }

  Backend of(Backend engine) {
    Backend reads =
        FakeBackends.answering(
            this == READS_WITH_FIXED_LIMITS
                ? read -> engine.execute(withUsualLimit(read))
                : engine::execute);
    return this == COUNTS_AND_PROBES || this == PROBES
        ? FakeBackends.probing(reads, engine.updateProbe().orElseThrow())
        : reads;
  }

  private static Operation<?> withUsualLimit(Operation<?> read) {
    RecordSchema schema = RecordSchema.of(read.getClass());
    int limit = schema.names().indexOf("limit");
    if (limit < 0) {
      return read;
    }
    Object[] values = schema.fields().stream().map(field -> field.get(read)).toArray();
    try {
      values[limit] = read.getClass().getField("DEFAULT_LIMIT").get(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
    return (Operation<?>) schema.create(values);
  }

  /** Loads one folder, and compares the database with another. */
  LoadFindings compare(Path loaded, Path files) {
    try (Backend engine = Backends.open("embedded:" + loaded)) {
      return compare(of(engine), counts(loaded), files);
    }
  }

  static LoadFindings compare(Backend backend, Map<String, Long> counts, Path files) {
    LoadCheck check = new LoadCheck(new SharedReading(Dataset.open(files)), counts, Progress.NONE);
    check.compareSample(backend);
    return check.findings();
  }

  static CheckReport verified(LoadFindings findings) {
    return new LoadVerdict(findings, false).report(List.of(), Duration.ZERO);
  }

  static CheckReport loaded(LoadFindings findings) {
    return new LoadVerdict(findings, true).report(List.of(), Duration.ZERO);
  }
}
