package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.validation.Comparer;
import io.snbkit.validation.ValidationResult;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The SQL and the engine share no query code, so each checks the other. */
class PostgresAgainstEngineTest {
  static IntStream seeds() {
    return IntStream.rangeClosed(1, Integer.getInteger("snbkit.graphs", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void theyAgreeOnASeededGraph(int seed, @TempDir Path data) {
    Layout layout = Layout.values()[seed % Layout.values().length];
    Semantics semantics = seed % 3 == 0 ? Semantics.SPEC : Semantics.AUDIT;
    new Generator(80 + 20 * seed, seed, layout, DateStyle.TEXT).write(data, Progress.NONE);
    Dataset dataset = Dataset.open(data);
    SharedPostgres.load(data);

    try (Backend postgres = SharedPostgres.open(semantics);
        Backend engine = EmbeddedBackend.load(dataset, semantics, Progress.NONE)) {
      ValidationResult result =
          Comparer.of(dataset).seed(seed).run(postgres, engine, Progress.NONE);

      assertThat(result.mismatches()).isEmpty();
      assertThat(result.doubts()).isEmpty();
      assertThat(result.checked()).isEqualTo(1500);
    }
  }
}
