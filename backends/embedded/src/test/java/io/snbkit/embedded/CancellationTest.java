package io.snbkit.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.OperationType;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CancellationTest {
  @TempDir static Path data;
  private static Dataset dataset;
  private static Backend engine;

  @BeforeAll
  static void load() {
    new Generator(40, 1, Layout.COMPOSITE, DateStyle.MILLIS).write(data, Progress.NONE);
    dataset = Dataset.open(data);
    engine = EmbeddedBackend.load(dataset, Semantics.AUDIT, Progress.NONE);
  }

  @ParameterizedTest
  @EnumSource(value = OperationType.class, mode = EnumSource.Mode.MATCH_ALL, names = "IC.*")
  void aComplexReadEndsWhenItsCallerHasGone(OperationType type) {
    Operation<?> read = dataset.parameters(type).get(0);
    Cancellation cancellation = new Cancellation();
    Object answer = cancellation.run(() -> engine.execute(read));
    cancellation.request();

    assertThatThrownBy(() -> cancellation.run(() -> engine.execute(read)))
        .isInstanceOf(UnavailableException.class);
    assertThat((Object) engine.execute(read)).isEqualTo(answer);
  }
}
