package io.snbkit.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data sets as archives leave them, and folders that hold something else. */
class FoldersTest {
  private static final String GRAPH = "social_network-sf1-CsvComposite-LongDateFormatter";
  private static final String STREAMS = "social_network-sf1-numpart-1";
  private static final String PARAMETERS = "substitution_parameters-sf1";

  @TempDir Path scratch;
  private Path data;

  @BeforeEach
  void makeFolder() throws IOException {
    data = Files.createDirectory(scratch.resolve("data"));
  }

  /** Returns the contents. */
  private List<String> unpack(long seed, String graph, String streams, String parameters)
      throws IOException {
    Path made = scratch.resolve("made" + seed);
    new Generator(12, seed, Layout.COMPOSITE, DateStyle.MILLIS).write(made, Progress.NONE);
    List<String> contents = Contents.of(made);
    for (String name : List.of("static", "dynamic")) {
      move(made.resolve("social_network/" + name), graph + "/" + name);
    }
    for (String name : List.of("_0_0_person.csv", "_0_0_forum.csv", ".properties")) {
      move(made.resolve("social_network/updateStream" + name), streams + "/updateStream" + name);
    }
    move(made.resolve("substitution_parameters"), parameters);
    return contents;
  }

  private void move(Path from, String to) throws IOException {
    Files.createDirectories(data.resolve(to).getParent());
    Files.move(from, data.resolve(to));
  }

  private void create(String file, String text) throws IOException {
    Files.createDirectories(data.resolve(file).getParent());
    Files.writeString(data.resolve(file), text);
  }

  @ParameterizedTest
  @CsvSource({
    "sf1/social_network, sf1/social_network, sf1/substitution_parameters",
    GRAPH + "," + STREAMS + "," + PARAMETERS,
    GRAPH + "/" + GRAPH + "," + STREAMS + "/" + STREAMS + "," + PARAMETERS + "/" + PARAMETERS,
    GRAPH + "/social_network, update_streams, substitution_parameters/" + PARAMETERS
  })
  void extraLevelsAndSeparateArchivesChangeNothing(String graph, String streams, String parameters)
      throws IOException {
    List<String> contents = unpack(1, graph, streams, parameters);
    create("__MACOSX/" + graph + "/dynamic/._person_0_0.csv", "");
    assertThat(Contents.of(data)).isEqualTo(contents);
    assertThat(Contents.of(data.resolve(graph))).isEqualTo(contents);
  }

  @Test
  void foldersGoTogetherByTheirScaleFactor() throws IOException {
    List<String> contents = unpack(1, GRAPH, STREAMS, PARAMETERS);
    unpack(2, "social_network-sf10-CsvBasic", "social_network-sf10-numpart-1", PARAMETERS + "0");
    assertThat(Contents.of(data.resolve(GRAPH))).isEqualTo(contents);
    assertThatThrownBy(() -> Dataset.open(data)).hasMessageContaining("several networks");
  }

  @ParameterizedTest
  @CsvSource({
    "social_network-sf1.tar.zst, ., has an unsupported compression; unpack it with tar -xf",
    "social_network-sf1.tar.zst, social_network-sf1.tar.zst, is an archive or has an unsupported"
        + " compression",
    "sf1.zip, ., is an archive or has an unsupported compression",
    "graphs/csv/bi/composite-merged-fk/initial_snapshot/dynamic/Person/part-0.csv.gz, ., Spark",
    "initial_snapshot/dynamic/Person/part-0.csv.gz, initial_snapshot, v2 or the BI workload",
    "dynamic/Person/part-00000.csv, ., v2 or the BI workload",
    "inserts/Person.parquet, ., belongs to Interactive v2",
    "parameters-sf1/bi-2a.csv, ., belongs to the BI workload",
    "output/output-sf1/timings.csv, ., belongs to the BI workload",
    "initial_snapshot/static/Tag/part-0.csv, ., or 'snbkit bi run' as --data",
    "parameters/bi-1.csv, ., or 'snbkit bi run' as --params",
    "out/timings.csv, ., give its folder to 'snbkit report'",
    "work/results/bi/timings.csv, ., holds no Datagen files",
    "notes.txt, ., holds no Datagen files"
  })
  void whatIsNoDataSetIsNamed(String file, String given, String message) throws IOException {
    create(file, "");
    assertThatThrownBy(() -> Dataset.open(data.resolve(given)))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void soAreSparksPartsOnceJoined() throws IOException {
    create("static/Place.csv", "id|name|url|type|PartOfPlaceId\n");
    assertThatThrownBy(() -> Contents.of(data)).hasMessageContainingAll("Place.csv", "Spark");
  }

  @ParameterizedTest
  @CsvSource({
    "parameters-sf1/interactive-3a.parquet, belongs to Interactive v2",
    "substitution_parameters/bi-1.csv, belongs to the BI workload",
    "substitution_parameters-sf1.tar.zst, is an archive or has an unsupported compression",
    "substitution_parameters-sf10/interactive_1_param.txt, substitution_parameters is missing"
  })
  void soAreParametersOfNoUse(String file, String message) throws IOException {
    unpack(1, GRAPH, GRAPH, "elsewhere");
    create(file, "");
    assertThatThrownBy(() -> Contents.of(data)).hasMessageContaining(message);
  }

  @Test
  void aPartInAnotherCompressionIsNeverLeftOut() throws IOException {
    unpack(1, GRAPH, GRAPH, PARAMETERS);
    create(GRAPH + "/dynamic/post_1_0.csv.bz2", "");
    assertThatThrownBy(() -> Contents.of(data))
        .hasMessageContaining(".csv.bz2 is an archive or has an unsupported compression");
  }
}
