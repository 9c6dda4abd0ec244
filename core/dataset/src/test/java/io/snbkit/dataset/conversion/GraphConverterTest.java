package io.snbkit.dataset.conversion;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.dataset.graph.GraphFormat;
import io.snbkit.dataset.graph.HeaderStyle;
import io.snbkit.dataset.identity.GraphFingerprint;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GraphConverterTest {
  @TempDir Path folder;
  private int made;

  private Path generate(int persons, Layout layout, DateStyle dates) {
    Path data = folder.resolve("data" + made++);
    new Generator(persons, 5, layout, dates).write(data, Progress.NONE);
    return data.resolve("social_network");
  }

  private Path convert(Path from, Layout layout, DateStyle dates) {
    Path to = folder.resolve("out" + made++);
    GraphFormat format = new GraphFormat(layout, dates, HeaderStyle.DATAGEN);
    GraphConverter.write(Dataset.open(from), to, format, Progress.NONE);
    return to;
  }

  private static Map<Path, String> tables(Path network) throws IOException {
    Map<Path, String> tables = new TreeMap<>();
    try (Stream<Path> all = Files.walk(network)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        if (!file.getFileName().toString().startsWith("updateStream")) {
          tables.put(network.relativize(file), Files.readString(file));
        }
      }
    }
    return tables;
  }

  private static String fingerprint(Path network) {
    return GraphFingerprint.ifQuick(Dataset.open(network), Optional.empty(), Progress.NONE)
        .orElseThrow()
        .id();
  }

  private static Path file(Path network, String table) {
    Path dynamic = network.resolve("dynamic/" + table + "_0_0.csv");
    return Files.exists(dynamic) ? dynamic : network.resolve("static/" + table + "_0_0.csv");
  }

  private static void editRows(Path file, Consumer<List<String>> edit) throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(file));
    edit.accept(lines.subList(1, lines.size()));
    Files.write(file, lines);
  }

  private static void setFirstRow(Path file, String column, String value) throws IOException {
    int index = List.of(Files.readAllLines(file).get(0).split("\\|")).indexOf(column);
    editRows(
        file,
        rows -> {
          String[] fields = rows.get(0).split("\\|", -1);
          fields[index] = value;
          rows.set(0, String.join("|", fields));
        });
  }

  @ParameterizedTest
  @EnumSource
  void eachLayoutIsReachedFromEachWithTheGeneratorsBytes(Layout from) throws IOException {
    DateStyle given = from.hasListColumns() ? DateStyle.TEXT : DateStyle.MILLIS;
    Path input = generate(10, from, given);
    assertThat(GraphFormat.of(Dataset.open(input)))
        .isEqualTo(new GraphFormat(from, given, HeaderStyle.DATAGEN));

    for (Layout to : Layout.values()) {
      DateStyle dates = to.hasForeignKeys() ? DateStyle.TEXT : DateStyle.MILLIS;
      assertThat(tables(convert(input, to, dates))).isEqualTo(tables(generate(10, to, dates)));
    }
  }

  @Test
  void someRelationsMayBeColumnsAndOthersFiles() throws IOException {
    Path input = generate(10, Layout.BASIC, DateStyle.MILLIS);
    Path merged = generate(10, Layout.COMPOSITE_MERGE_FOREIGN, DateStyle.MILLIS);
    Map<Path, String> basic = tables(input);
    for (String[] move :
        List.of(
            new String[] {"post", "Forum.id", "forum_containerOf_post"},
            new String[] {"comment", "replyOfPost", "comment_replyOf_post"},
            new String[] {"person", "email", "person_email_emailaddress"})) {
      List<String> rows = new ArrayList<>(Files.readAllLines(file(input, move[0])));
      List<String> wide = Files.readAllLines(file(merged, move[0]));
      int column = List.of(wide.get(0).split("\\|")).indexOf(move[1]);
      for (int i = 0; i < rows.size(); i++) {
        rows.set(i, rows.get(i) + "|" + wide.get(i).split("\\|", -1)[column]);
      }
      Files.write(file(input, move[0]), rows);
      Files.delete(file(input, move[2]));
    }

    assertThat(tables(convert(input, Layout.BASIC, DateStyle.MILLIS))).isEqualTo(basic);
    assertThat(tables(convert(input, Layout.COMPOSITE_MERGE_FOREIGN, DateStyle.MILLIS)))
        .isEqualTo(tables(merged));
  }

  @Test
  void edgesInAnyOrderAndInSeveralPartsFindTheirVertices() throws IOException {
    Path input = generate(90, Layout.BASIC, DateStyle.MILLIS);
    assertThat(Files.readAllLines(file(input, "comment")).size())
        .as("enough rows for several buckets")
        .isGreaterThan(1025);
    String fingerprint = fingerprint(input);
    Random random = new Random(1);
    for (Path name : tables(input).keySet()) {
      Path file = input.resolve(name);
      editRows(file, rows -> Collections.shuffle(rows, random));
      List<String> lines = new ArrayList<>(Files.readAllLines(file));
      List<String> first = lines.subList(1, 1 + random.nextInt(lines.size()));
      Files.write(file, Stream.concat(Stream.of(lines.get(0)), first.stream()).toList());
      first.clear();
      Files.write(Path.of(file.toString().replace("_0_0", "_1_0")), lines);
    }

    Path output = convert(input, Layout.COMPOSITE_MERGE_FOREIGN, DateStyle.TEXT);

    assertThat(fingerprint(output)).isEqualTo(fingerprint);
    assertThat(tables(output)).hasSize(18);
  }

  @ParameterizedTest
  @CsvSource({
    "post_hasCreator_person, drop, 'post_0_0.csv, line 2', nothing in post_hasCreator_person",
    "comment_replyOf_post, drop, comment_0_0.csv, comment_replyOf_post or comment_replyOf_comment",
    "place_isPartOf_place, drop, place_0_0.csv, nothing in place_isPartOf_place",
    "forum_containerOf_post, repeat, 'Of_post_0_0.csv, line 3', has a second row",
    "tag_hasType_tagclass, repeat last, tag_hasType_tagclass_0_0.csv, has a second row",
    "forum, repeat, 'forum_0_0.csv, line 3', has a second row",
    "post, drop, 'post_hasCreator_person_0_0.csv, line 2', does not exist",
    "person_email_emailaddress, stranger, 'address_0_0.csv, line 2', person 404 does not exist",
  })
  void anEdgeThatCannotBecomeAColumnIsRefusedWithItsLine(
      String table, String fault, String place, String problem) throws IOException {
    Path input = generate(10, Layout.BASIC, DateStyle.MILLIS);
    editRows(
        file(input, table),
        rows -> {
          switch (fault) {
            case "drop" -> rows.remove(0);
            case "repeat" -> rows.add(0, rows.get(0));
            case "repeat last" -> rows.add(rows.get(0));
            default -> rows.add(0, "404|nobody@example.org");
          }
        });

    assertThatThrownBy(() -> convert(input, Layout.COMPOSITE_MERGE_FOREIGN, DateStyle.MILLIS))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll(place, problem);
  }

  @ParameterizedTest
  @CsvSource({
    "post, creator, '', nothing in the column creator",
    "comment, replyOfComment, 7, a parent in both",
    "forum, creationDate, 999999999999999, the year 33658"
  })
  void aWrongColumnIsRefusedWithItsLine(String table, String column, String value, String problem)
      throws IOException {
    Path input = generate(10, Layout.MERGE_FOREIGN, DateStyle.MILLIS);
    setFirstRow(file(input, table), column, value);

    assertThatThrownBy(() -> convert(input, Layout.BASIC, DateStyle.TEXT))
        .hasMessageContainingAll(table + "_0_0.csv, line 2", problem);
  }

  @ParameterizedTest
  @CsvSource({"'a|b'", "'a\nb'"})
  void textThatWouldBreakItsRowIsRefused(String title) throws IOException {
    Path input = generate(10, Layout.BASIC, DateStyle.MILLIS);
    Path forums = file(input, "forum");
    Files.writeString(forums, "id,title,creationDate\n");
    Files.writeString(forums, "1,\"" + title + "\",1284620050602\n", APPEND);

    assertThatThrownBy(() -> convert(input, Layout.BASIC, DateStyle.MILLIS))
        .hasMessageContainingAll("forum_0_0.csv, line 2", "title", "cannot hold");
  }

  @Test
  void oddValuesKeepTheirMeaningThereAndBack() throws IOException {
    Path input = generate(10, Layout.COMPOSITE, DateStyle.MILLIS);
    setFirstRow(file(input, "person"), "birthday", "-86399999");
    setFirstRow(file(input, "person"), "email", "");
    setFirstRow(file(input, "person"), "language", "");
    setFirstRow(file(input, "person"), "lastName", "\"Zoë\" 𝄞, \t");
    setFirstRow(file(input, "comment"), "content", "long ".repeat(60_000));

    Path output = convert(input, Layout.MERGE_FOREIGN, DateStyle.TEXT);

    assertThat(file(output, "person")).content(UTF_8).contains("|1969-12-31T00:00:00.001+0000|");
    assertThat(fingerprint(output)).isEqualTo(fingerprint(input));
    assertThat(tables(convert(output, Layout.COMPOSITE, DateStyle.MILLIS)))
        .isEqualTo(tables(input));
  }

  @Test
  void anInterruptInALongTableIsNotBlamedOnItsRow() throws IOException {
    Path input = generate(10, Layout.BASIC, DateStyle.MILLIS);
    Files.writeString(file(input, "post_hasTag_tag"), "1|2\n".repeat(9000), APPEND);
    UnavailableException interrupt = new UnavailableException("the run was interrupted");
    Progress progress =
        (step, done, total) -> {
          if (done > 0 && total == Progress.UNKNOWN) {
            throw interrupt;
          }
        };

    assertThatThrownBy(
            () ->
                GraphConverter.write(
                    Dataset.open(input), folder.resolve("out"), GraphFormat.NEO4J, progress))
        .isSameAs(interrupt);
  }
}
