package io.snbkit.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.graph.GraphFaults;
import io.snbkit.dataset.layout.DatasetFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditedFilesTest {
  private static final String STREAM = "updateStream_0_0_forum.csv";
  private static final String KNOWS = "person_knows_person";

  @TempDir Path folder;

  private static String turned(String friendship) {
    return friendship.replaceFirst("(\\d+)\\|(\\d+)", "$2|$1");
  }

  private String fault() {
    return GraphFaults.first(DatasetFolder.find(folder), Progress.NONE)
        .map(Exception::getMessage)
        .orElse("none");
  }

  @Test
  void theValuesOfAnExportGiveTheSameGraph() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE_MERGE_FOREIGN);
    data.editRows("post", row -> row.replaceAll("(?<=\\|)(?=\\|)", "NULL"));
    data.editRows("comment", row -> row.replaceAll("(?<=\\|)(?=\\||$)", "\\\\N"));
    data.editRows("place", row -> row.replaceFirst("\\|$", "|NaN").replaceFirst("\\d$", "$0.0"));
    data.editRows("forum", row -> row.replaceFirst("T(..:..:..\\....)\\+0000", " $1+00"));
    data.editRows(
        "person",
        row ->
            row.replace(';', ',')
                .replaceFirst("\\|([^|]*)\\|([^|]*)$", "|{$1}|[$2]")
                .replaceAll("(?<=[\\[,])[^,|]+@[^,\\]]+", "\"$0\"")
                .replaceFirst("\\|(\\d{4})-(..)-(..)\\|", "|$1$2$3|"));
    data.editRows(KNOWS, row -> row.replace("+0000", "").replaceAll("[-T:.]", ""));
    data.edit(
        STREAM, lines -> lines.replaceAll(row -> row.replaceAll("(?<=\\|)(?=\\||$)", "NULL")));
    for (Path file : data.graphFiles()) {
      EditedData.edit(file, lines -> lines.add("(%s rows)".formatted(lines.size() - 1)));
    }
    data.assertUnchanged();

    data.editRows("person", row -> row.replaceFirst("\\|19\\d{6}\\|", "|558921600000000|"));
    data.assertRefused("person_0_0.csv, line 2: birthday", "microseconds");
    data.edit(KNOWS, lines -> lines.add(1, "1|2|1266161530447000"));
    data.assertRefused("knows_person_0_0.csv, line 2: ", "microseconds");
  }

  @Test
  void joinedPartsMayRepeatTheirHeaderButNotChangeIt() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE);
    for (Path file : data.graphFiles()) {
      EditedData.edit(file, lines -> lines.add(1 + lines.size() / 2, lines.get(0)));
    }
    data.edit("interactive_1_param.txt", lines -> lines.add(3, "\uFEFF" + lines.get(0)));
    data.edit(STREAM, lines -> Stream.of(5, 0).forEach(at -> lines.add(at, "time|after|kind")));
    data.assertUnchanged();

    data.edit("tag", lines -> lines.add(2, "url|name|id"));
    data.assertRefused("tag_0_0.csv, line 3: this is a second header");
  }

  @Test
  void partsThatDoNotBelongTogetherAreNamed() throws IOException {
    EditedData data = new EditedData(folder, Layout.BASIC);
    data.copy("person_email_emailaddress", "person_email_emailaddress.csv", lines -> {});
    data.assertRefused("emailaddress.csv and person_email_emailaddress_0_0.csv", "merged file");
    Files.writeString(data.file("tag").resolveSibling("tag_1_0.csv"), "id|name|url|hasType\n");
    data.assertRefused("tag_0_0.csv, line 1: ", "tag_1_0.csv", "different layouts");
  }

  @Test
  void friendshipsCountOnceOnlyIfAllAreMirrored() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE);
    data.edit(
        KNOWS, lines -> lines.addAll(lines.stream().skip(1).map(EditedFilesTest::turned).toList()));
    data.assertUnchanged();
    assertThat(fault()).isEqualTo("none");

    data.edit(KNOWS, lines -> lines.remove(1));
    assertThat(fault()).contains("person_0_0.csv, line ", "two knows rows", "both directions");
  }

  @ParameterizedTest
  @CsvSource({"COMPOSITE", "COMPOSITE_MERGE_FOREIGN"})
  void aFaultOfTheWholeGraphHasItsFileAndLine(Layout layout) throws IOException {
    EditedData data = new EditedData(folder, layout);
    assertThat(fault()).isEqualTo("none");
    if (layout.hasForeignKeys()) {
      data.edit("forum", lines -> lines.set(2, lines.get(2).replaceFirst("\\d+$", "")));
    } else {
      data.edit("forum_hasModerator_person", lines -> lines.remove(2));
    }
    assertThat(fault()).contains("forum_0_0.csv, line 3: ", "has no hasModerator relation");
    data.edit("person_likes_post", lines -> lines.add(3, lines.get(1)));
    assertThat(fault()).contains("post_0_0.csv, line 4: two likes rows", "line 2: the first one");
    data.edit("person_hasInterest_tag", lines -> lines.add(2, "77777|1"));
    assertThat(fault()).contains("tag_0_0.csv, line 3: no person has the id 77777", "missing");
    data.edit("person_hasInterest_tag", lines -> lines.set(2, "-1|1"));
    assertThat(fault()).contains("tag_0_0.csv, line 3: ", "stands for none");
    data.copy("tag", "tag_1_0.csv", lines -> lines.remove(1));
    assertThat(fault()).contains("tag_1_0.csv, line 2: a tag with", "tag_0_0.csv, line 3: ");
  }

  @Test
  void aMissingFileIsNamedInTheStyleOfItsFolder() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE);
    Path network = folder.resolve("social_network");
    Files.delete(data.file("post_hasTag_tag"));
    for (Path file : data.graphFiles()) {
      String name = file.getFileName().toString().replace("_0_0", "").toLowerCase(Locale.ROOT);
      Files.move(file, network.resolve(name));
    }
    data.assertRefused(network.resolve("post_hastag_tag.csv") + " is missing; restore");
    Files.move(network.resolve("post.csv"), network.resolve("post.tsv"));
    data.assertRefused(network.resolve("post.csv") + " is missing, and post.tsv is not read");
  }

  @Test
  void streamsThatWereJoinedOrCopiedAreNamed() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE);
    data.copy(STREAM, "updateStream_all_forum.csv", lines -> {});
    data.assertRefused("_all_forum.csv, line 1: " + STREAM + " has the same update");
    Files.delete(data.file("updateStream_all_forum.csv"));

    data.edit(STREAM, lines -> Collections.rotate(lines, 20));
    // The refusal comes before the first row, since a short run would never reach line 21.
    assertThatThrownBy(() -> Dataset.open(folder).updates())
        .hasMessageContainingAll("forum.csv, line 21: the time goes back", "joined");
    data.edit(STREAM, lines -> lines.replaceAll(row -> "7|" + row));
    data.assertRefused("forum.csv, line 1: a column stands before the time");
  }

  @Test
  void streamsMayBeMergedIntoOneFile() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE);
    Path persons = data.file("updateStream_0_0_person.csv");
    List<String> merged = new ArrayList<>(Files.readAllLines(persons));
    merged.addAll(Files.readAllLines(data.file(STREAM)));
    merged.sort(Comparator.comparing(row -> row.substring(0, row.indexOf('|'))));
    Files.write(persons.resolveSibling("updateStream.csv"), merged);
    data.assertUnchanged();
    Files.delete(persons);
    Files.delete(data.file(STREAM));
    data.assertUnchanged();
  }

  @Test
  void aFailedDownloadIsNamed() throws IOException {
    EditedData data = new EditedData(folder, Layout.COMPOSITE);
    Files.writeString(data.file(STREAM), "version https://git-lfs.github.com/spec/v1\nsize 9\n");
    data.assertRefused("forum.csv, line 1: this is a Git LFS pointer");
    Files.writeString(data.file("tag").resolveSibling("tag_1_0.csv.gz"), "\n<!DOCTYPE html>\n");
    data.assertRefused("tag_1_0.csv.gz, line 1: this is a web page");
  }

  @ParameterizedTest
  @CsvSource({
    "graphs/csv/raw/composite-merged-fk/dynamic/Person/part_0_0.csv, id, raw layout of Spark",
    "social_network/dynamic/Forum/part_0_0.snappy.parquet, PAR1, raw layout of Spark",
    "social_network/social_network_person_0_0.ttl, @prefix sn: <a> ., RDF in Turtle",
    "social_network/graph.nt, <http://a> <http://b> <http://c> ., N-Triples"
  })
  void anotherFormatIsNamedWhereverTheUserPoints(String name, String text, String format)
      throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
    for (Path given : List.of(folder, file.getParent(), file)) {
      assertThatThrownBy(() -> Dataset.open(given)).hasMessageContaining(format);
    }
  }
}
