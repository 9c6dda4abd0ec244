package io.snbkit.dataset.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.GraphSink;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SharedReadingTest {
  private static final GraphSink LOADER = GraphTable.asRows((table, row) -> {});

  @TempDir Path data;

  @BeforeEach
  void generate() {
    new Generator(12, 1, Layout.BASIC, DateStyle.MILLIS).write(data, Progress.NONE);
  }

  @Test
  void aLoadersLastReadingGivesTheCensusOfAPassOfItsOwn() {
    GraphCensus own = new GraphCensus();
    own.take(Dataset.open(data), Progress.NONE);
    SharedReading reading = new SharedReading(Dataset.open(data));

    reading.forLoader().read(LOADER, Progress.NONE);
    reading.forLoader().read(LOADER, Progress.NONE);

    GraphCensus shared = reading.census().orElseThrow();
    for (GraphTable table : GraphTable.ALL) {
      assertThat(shared.of(table).rows()).isEqualTo(own.of(table).rows());
      assertThat(shared.of(table).spread()).isEqualTo(own.of(table).spread());
    }
  }

  @Test
  void aReadingThatWasCutShortGivesNoCensus() {
    SharedReading reading = new SharedReading(Dataset.open(data));
    Progress stopping =
        (step, done, total) -> {
          throw new IllegalStateException("enough");
        };

    assertThatThrownBy(() -> reading.forLoader().read(LOADER, stopping)).hasMessage("enough");
    assertThat(reading.census()).isEmpty();
  }

  @Test
  void aLargeFileReportsProgressThatIsNotTakenForItsEnd() throws IOException {
    Files.write(
        data.resolve("social_network/dynamic/post_hasTag_tag_0_0.csv"),
        LongStream.range(0, 70_000).mapToObj(post -> post + "|1").toList(),
        StandardOpenOption.APPEND);
    SharedReading reading = new SharedReading(Dataset.open(data));
    List<Long> filesDone = new ArrayList<>();

    reading.forLoader().read(LOADER, (step, done, total) -> filesDone.add(done));

    assertThat(filesDone).hasSize(GraphTable.ALL.size() + 1).isSorted();
    GraphTable tags = GraphTable.named("post_hasTag_tag").orElseThrow();
    assertThat(reading.census().orElseThrow().of(tags).spread().get(1).source()).isEqualTo(69_999);
  }
}
