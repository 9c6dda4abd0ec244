package io.snbkit.cli;

import static io.snbkit.cli.PublishedTree.GRAPH;
import static io.snbkit.cli.PublishedTree.PARAMETERS;
import static io.snbkit.cli.PublishedTree.STREAMS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.layout.CompanionFolders;
import io.snbkit.dataset.layout.DatasetFolder;
import io.snbkit.dataset.layout.StreamChoice;
import io.snbkit.dataset.streams.UpdateStreams;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.driver.formats.properties.DriverRun;
import io.snbkit.driver.formats.properties.RunData;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which folders go together among LDBC's unpacked archives. */
class PublishedFoldersTest {
  private static PublishedTree set;
  private static PublishedTree other;

  @TempDir Path here;
  private Path data;

  @BeforeAll
  static void generate(@TempDir Path made) {
    set = PublishedTree.generate(made.resolve("set"), 1);
    other = PublishedTree.generate(made.resolve("other"), 2);
  }

  @BeforeEach
  void nameFolder() {
    data = here.resolve("data");
  }

  private static StreamChoice choice(Path data) {
    return StreamChoice.of(Dataset.open(data));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        STREAMS + "3",
        STREAMS + "3/" + STREAMS + "3",
        "datagen-graphs/" + STREAMS + "3",
        "update_streams"
      })
  void theSetBesideTheGraphBeatsItsOwn(String name) throws IOException {
    Path streams = set.streams(set.unpack(data).resolve(name), 3);
    Files.createFile(data.resolve(STREAMS + "3.tar.zst"));
    set.streams(data.resolve("social_network-sf1-Turtle"), 1);
    Files.createFile(data.resolve("social_network-sf1-Turtle/social_network_person_0_0.ttl"));
    for (String scale : List.of("0.1", "10", "100")) {
      set.streams(data.resolve("social_network-sf" + scale + "-numpart-2"), 2);
    }
    assertThat(choice(data).settled().folder()).isEqualTo(streams);
    assertThat(choice(data).warnings()).isEmpty();
    assertThat(UpdateStreams.files(Dataset.open(data))).hasSize(6);
    assertThat(DatasetFolder.owningStreams(streams).map(Dataset::folder))
        .contains(data.resolve(GRAPH));
  }

  @Test
  void aBackupDoesNotBeatTheGraphsOwnAndAnArchiveIsNamed() throws IOException {
    set.streams(set.unpack(data).resolve("streams.bak"), 1);
    Files.createFile(data.resolve(STREAMS + "48.tar.zst"));
    assertThat(choice(data).settled().folder()).isEqualTo(data.resolve(GRAPH));
    assertThat(choice(data).warnings()).singleElement().asString().contains("48.tar.zst", "packed");
  }

  @Test
  void aGraphsOwnPartitionsAreARival() throws IOException {
    PublishedTree.removeStreams(set.unpack(data).resolve(GRAPH));
    set.streams(data.resolve(GRAPH), 2);
    set.streams(data.resolve(STREAMS + 3), 3);
    assertThatThrownBy(choice(data)::settled)
        .hasMessageContainingAll(GRAPH + " (2 partitions", "3 (3 partitions");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void anotherGraphsStreamsAreNeverChosen(boolean hasOwn) throws IOException {
    Path foreign = other.streams(set.unpack(data).resolve(STREAMS + 2), 2);
    if (!hasOwn) {
      PublishedTree.removeStreams(data.resolve(GRAPH));
    }
    assertThat(UpdateStreams.folder(Dataset.open(data))).isEqualTo(data.resolve(GRAPH));
    assertThatThrownBy(choice(data)::settled).hasMessageContaining(foreign + " does not go with");
    assertThat(DatasetFolder.owningStreams(foreign)).isEmpty();

    StreamChoice given = StreamChoice.of(Dataset.open(data).withUpdates(foreign));
    assertThat(given.settled().folder()).isEqualTo(foreign);
    assertThat(given.warnings()).hasSize(1);

    Path right = set.streams(data.resolve(STREAMS + 3), 3);
    assertThat(choice(data).settled().folder()).isEqualTo(right);
  }

  @Test
  void aLinkOrARenamedGraphKeepsItsScaleFactor() throws IOException {
    Path streams = set.streams(set.unpack(data).resolve(STREAMS + 3), 3);
    Files.createSymbolicLink(data.resolve("update_streams"), streams);
    other.parameters(data.resolve(PARAMETERS + "0"));
    Path link = Files.createSymbolicLink(here.resolve("graph"), data.resolve(GRAPH));
    assertThat(choice(link).settled().partitions()).isEqualTo(3);

    Path renamed = Files.move(data.resolve(GRAPH), data.resolve("mine"));
    assertThatThrownBy(() -> DatasetFolder.find(renamed).parameters())
        .hasMessageContainingAll("several folders of parameters", "as in -sf1");
    Files.writeString(
        renamed.resolve("params.ini"),
        "\nldbc.snb.datagen.generator.scaleFactor:snb.interactive.1\n");
    assertThat(DatasetFolder.find(renamed).parameters()).isEqualTo(data.resolve(PARAMETERS));
  }

  @Test
  void severalLayoutsShareTheirStreams() throws IOException {
    Path streams = set.streams(set.unpack(data).resolve(STREAMS + 3), 3);
    set.graph(data.resolve("social_network-sf1-CsvBasic-StringDateFormatter"));
    assertThatThrownBy(() -> Dataset.open(data)).hasMessageContainingAll("CsvBasic", GRAPH);
    assertThatThrownBy(() -> Dataset.open(streams)).hasMessageContaining("but no graph");
    assertThat(choice(data.resolve(GRAPH)).settled().folder()).isEqualTo(streams);
    assertThat(DatasetFolder.owningStreams(streams).flatMap(Dataset::givenUpdates))
        .contains(streams);
  }

  @Test
  void onlyTheGraphsScaleFactorHasItsValidationFile() throws IOException {
    set.unpack(data);
    for (String scale : List.of("0.1", "1", "10")) {
      Files.createFile(data.resolve("validation_params-sf" + scale + ".csv"));
    }
    assertThat(new CompanionFolders(data.resolve(GRAPH)).validationFilesIn(data))
        .containsExactly(data.resolve("validation_params-sf1.csv"));
    assertThatThrownBy(() -> new CompanionFolders(data.resolve("mine")).validationFilesIn(data))
        .hasMessageContaining("--params");
  }

  @Test
  void aFinishedRunKeepsItsPartitionsWhereverTheDataHasMoved() throws IOException {
    Path streams = set.streams(set.unpack(data).resolve(STREAMS + 3), 3);
    Dataset dataset = Dataset.open(data);
    assertThat(DriverRun.playedFrom(playing(data.resolve(GRAPH)), dataset))
        .contains(data.resolve(GRAPH));
    assertThat(DriverRun.playedFrom(playing(here.resolve("gone/" + STREAMS + 3)), dataset))
        .contains(streams);
    assertThat(DriverRun.playedFrom(playing(here.resolve("gone/" + STREAMS + 48)), dataset))
        .isEmpty();
  }

  private static DriverProperties playing(Path streams) {
    return DriverProperties.NONE.with(DriverKeys.UPDATES_DIR, streams);
  }

  private RunData shipped(String mode) {
    List<Path> files =
        Stream.of(mode, "sf1", "workload")
            .map(name -> TestPaths.inCheckout("properties/" + name + ".properties"))
            .toList();
    return new RunData(
        DriverProperties.NONE,
        DriverProperties.read(files),
        Optional.empty(),
        Optional.empty(),
        here);
  }

  private Path path(RunData run, String key) {
    return here.resolve(run.keys().path(key).orElseThrow());
  }

  @Test
  void theShippedPathsAreThoseOfTheArchives() throws IOException {
    Path streams = set.streams(set.unpack(data).resolve(STREAMS + 1), 1);
    Files.createFile(data.resolve("validation_params-sf1.csv"));
    long interleave = Mix.interleaveIn(streams).orElseThrow();
    assertThat(shipped("validate").argumentsForADirectRun())
        .contains("-p " + DriverKeys.INTERLEAVE + " " + interleave);
  }

  @ParameterizedTest
  @ValueSource(strings = {"data", "data/sf1"})
  void theShippedFilesLeadToWhatIsUnpacked(String home) throws IOException {
    Path parameters = set.parameters(here.resolve(home + "/" + PARAMETERS + "/" + PARAMETERS));
    Path streams = set.streams(here.resolve(home + "/" + STREAMS + 3), 3);
    other.graph(data.resolve("social_network-sf10-CsvBasic-LongDateFormatter"));
    assertThat(path(shipped("benchmark"), DriverKeys.UPDATES_DIR)).isEqualTo(streams);
    assertThat(path(shipped("benchmark"), DriverKeys.PARAMETERS_DIR)).isEqualTo(parameters);

    set.graph(here.resolve(home + "/" + GRAPH));
    set.streams(here.resolve(home + "/" + STREAMS + 2), 2);
    assertThatThrownBy(shipped("benchmark")::keys).hasMessageContaining("--updates DIR");
    assertThat(path(shipped("create-validation"), DriverKeys.UPDATES_DIR)).isDirectory();
  }

  @Test
  void theyAlsoLeadToDatagensOwnNames() throws IOException {
    Path graph = set.graph(data.resolve("sf1/social_network"));
    Path parameters = set.parameters(data.resolve("sf1/substitution_parameters"));
    Path answers = Files.createFile(data.resolve("sf1/validation_params.csv"));
    RunData run = shipped("validate");
    assertThat(path(run, DriverKeys.UPDATES_DIR)).isEqualTo(graph);
    assertThat(path(run, DriverKeys.PARAMETERS_DIR)).isEqualTo(parameters);
    assertThat(path(run, DriverKeys.VALIDATION_FILE)).isEqualTo(answers);
  }
}
