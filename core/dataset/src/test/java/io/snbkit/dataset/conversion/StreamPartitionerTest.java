package io.snbkit.dataset.conversion;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.streams.StreamNames;
import io.snbkit.files.Folders;
import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PartitionSafetyTest shows that the partitions are safe. This one is about the files. */
class StreamPartitionerTest {
  private static final String FORUMS = "updateStream_0_0_forum.csv";
  private static final String PERSONS = "updateStream_0_0_person.csv";
  private static final String POST =
      "1360000000009|0|6|7||1360000000009|1.2.3.4|Opera|hu|Győr; ő, \"x\"|12|1|2|3|4;5";

  @TempDir Path folder;
  private Path network;

  @BeforeEach
  void writeAGraphsPlace() throws IOException {
    network = Files.createDirectories(folder.resolve("in/social_network"));
    Files.writeString(network.resolve("person_0_0.csv"), "id\n");
  }

  private void generate() {
    Path data = folder.resolve("generated");
    new Generator(60, 1, Layout.COMPOSITE, DateStyle.MILLIS).write(data, Progress.NONE);
    network = data.resolve("social_network");
  }

  private StreamSummary partition(int partitions, String out) {
    return StreamPartitioner.write(
        Dataset.open(network), folder.resolve(out), partitions, Progress.NONE);
  }

  private static List<String> rowsIn(Path streams) throws IOException {
    List<String> rows = new ArrayList<>();
    for (Path file : Folders.children(streams)) {
      if (StreamNames.isStreamOfDataset(file)) {
        rows.addAll(Files.readAllLines(file));
      }
    }
    return rows;
  }

  private static String comment(long id, long parent) {
    return "1360000000000|0|7|%s|1360000000000|1.2.3.4|Opera|ok|2|1|3|-1|%s|".formatted(id, parent);
  }

  @Test
  void soundStreamsKeepTheirRowsAndPropertiesAndAreDealtEvenly() throws IOException {
    generate();
    StreamSummary summary = partition(3, "out");
    partition(3, "again");

    assertThat(summary.repairs()).isEqualTo(StreamSummary.Repairs.NONE);
    assertThat(rowsIn(folder.resolve("out")))
        .isEqualTo(rowsIn(folder.resolve("again")))
        .containsExactlyInAnyOrderElementsOf(rowsIn(network));
    assertThat(summary.forumRows()).allMatch(rows -> rows > 0.3 * summary.updates());
    assertThat(summary.personRows()).hasSize(3).allMatch(rows -> rows > 0);
    assertThat(folder.resolve("out").resolve(StreamNames.PROPERTIES))
        .hasSameBinaryContentAs(network.resolve(StreamNames.PROPERTIES));
  }

  @Test
  void moreFilesThanRowsAreWrittenAndMergedAgain() throws IOException {
    generate();
    List<String> rows = rowsIn(network);
    StreamSummary many = partition(200, "out");
    assertThat(many.personRows()).hasSize(200).contains(0L);
    assertThat(many.writeThreads()).isLessThan(400);
    network = folder.resolve("out");
    Files.writeString(network.resolve("person_0_0.csv"), "id\n");

    assertThat(partition(1, "back").repairs()).isEqualTo(StreamSummary.Repairs.NONE);
    assertThat(rowsIn(folder.resolve("back"))).containsExactlyInAnyOrderElementsOf(rows);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLikeJustBeforeItsMessageFollowsItAndKeepsItsDate(boolean movedByHand) throws IOException {
    String like = "1360000000001|0|2|1|7|1360000000001";
    Files.write(network.resolve(FORUMS), movedByHand ? List.of(POST, like) : List.of(like, POST));

    StreamSummary summary = partition(2, "out");

    assertThat(summary.repairs()).isEqualTo(new StreamSummary.Repairs(movedByHand, 1, 0));
    assertThat(Files.readAllLines(folder.resolve("out").resolve(FORUMS)))
        .containsExactly(POST, "1360000000009|0|2|1|7|1360000000001");
  }

  @Test
  void missingPropertiesAreWorkedOutAndMarked() throws IOException {
    Files.write(network.resolve(FORUMS), List.of(comment(8, 1), POST));

    assertThat(partition(1, "out").estimatedProperties()).isTrue();
    assertThat(Files.readString(folder.resolve("out").resolve(StreamNames.PROPERTIES)))
        .contains("not Datagen's", "update_interleave:4\n", "num_events:2\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1360000000010|0|2|1|7|1360000000010\r\n",
        "\n1360000000010|0|2|1|7|1360000000010||\n",
        "1360000000010|0|2|1.0|7|2013-02-04T17:46:40.010Z\n",
        "1360000000010| 0| 2| 1| 7| 1360000000010\n"
      })
  void otherFormsOfARowComeOutAsTheDriverReadsThem(String row) throws IOException {
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(network.resolve(FORUMS + ".gz")))) {
      out.write((POST + "\n" + row).getBytes(UTF_8));
    }
    partition(1, "out");
    StreamCopier.write(Dataset.open(network), folder.resolve("copy"), Progress.NONE);

    for (String out : List.of("out", "copy")) {
      assertThat(Files.readString(folder.resolve(out).resolve(FORUMS)))
          .isEqualTo(POST + "\n1360000000010|0|2|1|7|1360000000010\n");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "6|7|NULL|1360000000009|1.2.3.4|Opera|hu|hi|2|1|2|3|4 >"
            + " 6|7||1360000000009|1.2.3.4|Opera|hu|hi|2|1|2|3|4",
        "4|7|Wall|1360000000009|1|4,5 > 4|7|Wall|1360000000009|1|4;5",
        "2|1|7|20130204174640009 > 2|1|7|1360000000009",
        "1|1|A|B|male|0|1360000000009|1.2.3.4|Opera|2|{zh,en}|[]||3,2001| >"
            + " 1|1|A|B|male|0|1360000000009|1.2.3.4|Opera|2|zh;en|||3,2001|"
      })
  void theValuesOfAnExportComeOutAsDatagenSpellsThem(String row, String spelled)
      throws IOException {
    Files.write(network.resolve(FORUMS), List.of("1360000000009|0|" + row));

    partition(1, "out");

    assertThat(rowsIn(folder.resolve("out"))).containsExactly("1360000000009|0|" + spelled);
  }

  @Test
  void aMergedStreamIsCopiedAsOnePartition() throws IOException {
    generate();
    Path whole = Files.createDirectory(folder.resolve("merged"));
    Files.write(whole.resolve("updateStream.csv"), rowsIn(network));
    Path out = folder.resolve("out");

    StreamCopier.write(Dataset.open(network).withUpdates(whole), out, Progress.NONE);

    for (String name : List.of(FORUMS, PERSONS)) {
      assertThat(out.resolve(name)).hasSameBinaryContentAs(network.resolve(name));
    }
  }

  @Test
  void aCopyBesideAStreamIsRefusedButARowThatOneFileRepeatsIsKept() throws IOException {
    Files.write(network.resolve(FORUMS), List.of(POST, POST));
    assertThat(partition(1, "out").updates()).isEqualTo(2);

    Files.write(network.resolve("updateStream_all_forum.csv"), List.of(POST, comment(8, 1)));
    assertThatThrownBy(() -> partition(2, "out"))
        .hasMessageContainingAll(FORUMS, "updateStream_all_forum.csv", "has the same update");
  }

  @Test
  void aCopyKeepsEachFileByteForByte() {
    generate();
    StreamCopier.write(Dataset.open(network), folder.resolve("out"), Progress.NONE);

    for (String name : List.of(FORUMS, PERSONS, StreamNames.PROPERTIES)) {
      assertThat(folder.resolve("out").resolve(name)).hasSameBinaryContentAs(network.resolve(name));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1360000000010|0|2|1|7, found 5 fields",
    "1360000000010|0|2|1|7x|1360000000010, postId",
    "1360000000010|0|2|1|99999999999999999999|1360000000010, postId",
    "1360000000010|0|2|1|7|1360000000, creationDate",
    "1360000000010|0|9|1|7|1360000000010, 1 to 8",
    "1360000000010|0|4|1|é|1360000000010|1|, UTF-8",
    "1360000000010|0|7|8|1360000000010|1.2.3.4|Opera|ok|2|1|3|-1|-1|, replyTo"
  })
  void aBadRowIsRefusedWithItsLine(String row, String cause) throws IOException {
    Files.write(network.resolve(FORUMS), List.of(comment(9, 1), row), ISO_8859_1);

    assertThatThrownBy(() -> partition(2, "out"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(FORUMS + ", line 2", cause);
  }

  @Test
  void whatCannotBeDoneIsRefused() throws IOException {
    assertThatThrownBy(() -> partition(2, "out")).hasMessageContaining("no update streams");
    Files.write(network.resolve(FORUMS), List.of(comment(8, 9), comment(9, 8)));
    assertThatThrownBy(() -> partition(0, "out")).hasMessageContaining("from 1 to 1024");
    assertThatThrownBy(() -> partition(1025, "out")).hasMessageContaining("from 1 to 1024");
    assertThat(folder.resolve("out")).doesNotExist();
    assertThatThrownBy(() -> partition(2, "out")).hasMessageContainingAll("cycle", "[8, 9]");
  }

  @Test
  void aSortOfManyRunsIsStableAndLeavesNoFile() throws IOException {
    generate();
    List<StreamLine> lines = new ArrayList<>();
    LineSource.concatenated(List.of(network.resolve(FORUMS), network.resolve(PERSONS)))
        .forEach(line -> lines.add(line.withTimes(line.time() % 50, 0)));
    Collections.shuffle(lines, new Random(1));
    Path scratch = Files.createDirectory(folder.resolve("scratch"));
    List<StreamLine> sorted = new ArrayList<>();

    new SortedLines(action -> lines.stream().allMatch(action), scratch, 1000).forEach(sorted::add);

    lines.sort(Comparator.comparingLong(StreamLine::time));
    assertThat(sorted.stream().map(StreamPartitionerTest::describe).toList())
        .hasSizeGreaterThan(400)
        .isEqualTo(lines.stream().map(StreamPartitionerTest::describe).toList());
    assertThat(scratch).isEmptyDirectory();
  }

  private static List<Object> describe(StreamLine line) {
    return List.of(line.time(), line.dependencies(), new String(line.bytes(), UTF_8));
  }

  @Test
  void theTableKeepsEveryIdAsItGrows() {
    IdTable table = new IdTable();
    long[] ids = new Random(1).longs(100_000).toArray();
    ids[0] = 0;
    for (int i = 0; i < ids.length; i++) {
      table.put(ids[i], 1 + i % 4095);
    }
    long wrong = 0;
    for (int i = 0; i < ids.length; i++) {
      wrong += table.get(ids[i]) == 1 + i % 4095 && table.get(~ids[i]) == IdTable.ABSENT ? 0 : 1;
    }
    assertThat(wrong).isZero();
  }
}
