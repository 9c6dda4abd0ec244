package io.snbkit.cli;

import static io.snbkit.cli.PublishedTree.GRAPH;
import static io.snbkit.cli.PublishedTree.STREAMS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.snbkit.dataset.Dataset;
import io.snbkit.driver.formats.mix.Mix;
import io.snbkit.driver.formats.mix.RunSettings;
import io.snbkit.driver.formats.properties.DriverKeys;
import io.snbkit.driver.formats.properties.DriverProperties;
import io.snbkit.results.json.JsonFiles;
import io.snbkit.testkit.Slow;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a graph that has two sets of streams beside it. */
class StreamChoiceCommandsTest {
  private static Path data;
  private static Path two;
  private static Path three;
  private static PublishedTree set;

  @TempDir Path out;

  @BeforeAll
  static void unpack(@TempDir Path folder) throws IOException {
    set = PublishedTree.generate(folder.resolve("made"), 1);
    data = set.unpack(folder.resolve("data"));
    two = set.streams(data.resolve(STREAMS + 2), 2);
    // One of these person streams stays empty, and so gets no write thread.
    three = set.streams(data.resolve(STREAMS + 3), 3);
    Files.writeString(
        three.resolve("updateStream.properties"), DriverKeys.INTERLEAVE + ":5000000\n");
  }

  private static Run run(List<Object> words, Object... more) {
    return Run.of(Stream.concat(words.stream(), Stream.of(more)).toArray());
  }

  private Run plan(Path data, Object... more) {
    List<Object> words = List.of("plan", "--data", data, "--out", out.resolve("plan"));
    return run(
        Stream.concat(words.stream(), Stream.of("--tcr=1e-6", "--warmup=0", "--window=1s"))
            .toList(),
        more);
  }

  private Run bench(Object... more) {
    return run(
        List.of(
            "bench", "--data", data, "--target=embedded:" + data, "--out", out, "--operations=300"),
        more);
  }

  private DriverProperties planned() {
    return DriverProperties.read(List.of(out.resolve("plan")));
  }

  private Path ownFile(Path streams) throws IOException {
    Path file = out.resolve("own.properties");
    DriverProperties.NONE.with(DriverKeys.UPDATES_DIR, streams).write(file, "");
    return file;
  }

  @Test
  void whatDependsOnThePartitionsAsks() {
    Run tune = Run.of("tune", "--data", data, "--target", "embedded:" + data);
    Path shipped = TestPaths.inCheckout("properties/sf1.properties");
    for (Run run : List.of(plan(data), plan(data, "-P", shipped), bench(), tune)) {
      assertThat(run.expect(2).err())
          .contains(
              "--updates DIR",
              GRAPH + " (1 partition, 2 write threads)",
              two + " (2 partitions, 4 write threads)",
              three + " (3 partitions, 5 write threads)");
    }
  }

  @Test
  void whatNeedsOnlyTheOrderGoesOn() {
    Run record = Run.of("record", "--data", data, "--count=100", "--out", out.resolve("a.csv"));
    assertThat(record.expect(0).err()).contains("Update streams: " + data.resolve(GRAPH));
    assertThat(bench("--writers=3").expect(0).out()).contains("(1 partition, 3 write threads)");
  }

  @Test
  void aPlanHasTheChosenStreamsTheirPaceAndItsGuess() {
    String streams = three + " (3 partitions, 5 write threads)";
    String guess = "Scale factor: 0.1, guessed from the pace of the updates (one in 5000000 ms)";
    assertThat(plan(data, "--updates", three).expect(0).out())
        .contains(streams, guess, "labelled sf1", "-p " + DriverKeys.SCALE_FACTOR + " 1");
    assertThat(out.resolve("plan")).content().contains(streams, guess);
    assertThat(planned().path(DriverKeys.UPDATES_DIR)).contains(three);
    assertThat(planned().whole(DriverKeys.INTERLEAVE)).contains(5_000_000L);

    Run told = plan(data, "--updates", three, "-p", DriverKeys.SCALE_FACTOR, "0.1");
    assertThat(told.expect(0).out()).doesNotContain("guessed");
  }

  @Test
  void theUsersOwnFolderWinsUnlessItIsLeftOver() throws IOException {
    plan(data, "-P", ownFile(two)).expect(0);
    assertThat(planned().path(DriverKeys.UPDATES_DIR)).contains(two);
    plan(data, "-P", ownFile(two), "--updates", three).expect(0);
    assertThat(planned().path(DriverKeys.UPDATES_DIR)).contains(three);

    Run mistyped = plan(set.made(), "-P", ownFile(data.resolve(STREAMS + 84)));
    assertThat(mistyped.expect(2).err()).contains(STREAMS + 84);
    Run leftOver = plan(set.made(), "-P", ownFile(out.resolve("elsewhere")));
    assertThat(leftOver.expect(0).out()).contains("is not a folder, so --data replaces it");
  }

  @Test
  void aFolderThatIsNestedTwiceIsNamed() throws IOException {
    Path streams = set.streams(out.resolve("streams/streams"), 2);
    assertThat(plan(data, "-P", ownFile(out.resolve("streams"))).expect(2).err())
        .contains("one level down", streams.toString());
    Path parameters = set.parameters(out.resolve("parameters/parameters"));
    Run run = plan(set.made(), "-p", DriverKeys.PARAMETERS_DIR, out.resolve("parameters"));
    assertThat(run.expect(2).err()).contains("one level down", parameters.toString());
  }

  @Test
  void streamsWithoutTheirPropertiesHaveThePaceOfTheGraphsOwn() throws IOException {
    Path streams = set.streams(out.resolve("streams"), 2);
    Files.delete(streams.resolve("updateStream.properties"));
    Mix mix = Mix.of(Dataset.open(data).withUpdates(streams), new RunSettings());
    assertThat(Mix.interleaveIn(data.resolve(GRAPH))).hasValue(mix.updateInterleave());
  }

  @Slow
  @Test
  void aBenchmarkAndItsJudgeUseTheChosenStreams() {
    Path json = out.resolve("bench.json");
    Path journal = out.resolve("journal.jsonl");
    bench("--updates", three, "--json", json, "--journal", journal).expect(0);
    JsonNode result = JsonFiles.parse(json);
    assertThat(result.at("/writers").asInt()).isEqualTo(5);
    assertThat(result.at("/subject/updateStreams/folder").asText()).isEqualTo(three.toString());
    assertThat(result.at("/subject/updateStreams/partitions").asInt()).isEqualTo(3);

    Run judge = Run.of("validate", "--journal", journal, "--data", data, "--updates", three);
    assertThat(judge.expect(0).err()).contains("Update streams: " + three);
  }

  @Test
  void durabilityTellsACountFromAFolder() {
    Run run = Run.of("durability", "--data", data, "--updates", 600, "--updates", out);
    assertThat(run.expect(2).err()).contains(out + " holds no update streams");
  }
}
