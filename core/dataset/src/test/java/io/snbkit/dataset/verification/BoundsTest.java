package io.snbkit.dataset.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.Relation;
import io.snbkit.dataset.graph.GraphSampler.Edge;
import io.snbkit.dataset.graph.GraphTable;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.PersonProfile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The verification's memory and waiting are bounded, whatever the data and the backend. */
class BoundsTest {
  @Test
  void theSampleOfALargeTableIsSmallAndSpreadOverAllOfIt() {
    TableSample sample = new TableSample();
    LongStream.range(0, 1_000_000).forEach(id -> sample.add(id, id, 0, id));
    sample.endFile();

    assertThat(sample.rows()).isEqualTo(1_000_000);
    assertThat(sample.spread()).hasSize(TableSample.SIZE + 2);
    assertThat(sample.spread().stream().map(Edge::source)).startsWith(0L, 999_999L);
    assertThat(sample.spread().stream().map(row -> row.source() / 50_000).distinct()).hasSize(20);
    assertThat(sample.latest())
        .hasSize(TableSample.SIZE)
        .first()
        .isEqualTo(new Edge(999_999, 0, 999_999));
  }

  @Test
  void distinctRowsAreCountedInSeveralPassesIfTheyDoNotFit(@TempDir Path data) throws IOException {
    new Generator(20, 1, Layout.BASIC, DateStyle.MILLIS).write(data, Progress.NONE);
    Path file = data.resolve("social_network/dynamic/post_hasTag_tag_0_0.csv");
    List<String> lines = Files.readAllLines(file);
    Files.write(file, Stream.concat(lines.stream(), lines.stream().skip(1)).toList());
    DistinctRows distinct =
        new DistinctRows(new GraphFiles(Dataset.open(data), Progress.NONE), lines.size() / 2);

    assertThat(distinct.count(GraphTable.of(Relation.POST_HAS_TAG_TAG), 2L * lines.size()))
        .isEqualTo(lines.size() - 1);
  }

  @Test
  void aReadThatHangsIsCancelledAndNotSentAgain() {
    AtomicInteger calls = new AtomicInteger();
    CompletableFuture<Void> cancelled = new CompletableFuture<>();
    Backend hanging =
        new Backend() {
          @Override
          public <R> R execute(Operation<R> operation) {
            calls.incrementAndGet();
            try (Cancellation.Registration unused =
                Cancellation.current().onRequest(() -> cancelled.complete(null))) {
              cancelled.join();
              throw new UnavailableException("cancelled");
            } finally {
              cancelled.complete(null);
            }
          }
        };

    try (TimeLimitedBackend limited = new TimeLimitedBackend(hanging, Duration.ofMillis(20))) {
      assertThatThrownBy(() -> limited.execute(new PersonProfile(1)))
          .hasMessageContaining("no answer within");
      cancelled.join();
      assertThatThrownBy(() -> limited.execute(new PersonProfile(2)))
          .hasMessageContaining("no answer within");
    }
    assertThat(calls).hasValue(1);
  }
}
