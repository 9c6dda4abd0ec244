package io.snbkit.driver.formats.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.sdk.operation.OperationType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayedStreamsTest {
  private static final List<OperationType> ALL = OperationType.Kind.UPDATE.types();

  @TempDir private Path folder;

  private Path create(String name) throws IOException {
    return Files.createFile(folder.resolve(name));
  }

  @Test
  void theDriverGoesByTheExactEndingAlone() throws IOException {
    Path hidden = create("._updateStream_0_0_forum.csv");
    Path renamed = create("a_forum.csv");
    Path capitals = create("updateStream_0_0_FORUM.csv");
    Path compressed = create("updateStream_0_0_person.csv.gz");
    create("person_0_0.csv");

    assertThat(PlayedStreams.foundByDriver(folder, ALL)).containsExactly(hidden, renamed);
    assertThat(PlayedStreams.in(folder, ALL)).containsExactly(compressed, renamed, capitals);
    assertThat(
            Stream.of(hidden, renamed, capitals, compressed).filter(StreamNames::isStreamOfDataset))
        .containsExactly(capitals, compressed);
  }

  @Test
  void onlyTheStreamsOfEnabledUpdatesArePlayed() throws IOException {
    Path persons = create("updateStream_0_0_person.csv");
    DriverProperties likes =
        DriverProperties.NONE
            .with(DriverKeys.UPDATES_DIR, folder)
            .with(DriverKeys.enable(OperationType.IU2), true);

    assertThat(PlayedStreams.foundByDriver(folder, likes.enabled())).isEmpty();
    assertThatThrownBy(() -> DriverRun.requireStreams(likes))
        .hasMessageContaining("holds no *_forum.csv, so no update would run");
    assertThat(DriverRun.streams(likes.with(DriverKeys.enable(OperationType.IU1), true)))
        .containsExactly(persons);
  }
}
