package io.snbkit.dataset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.concurrent.Futures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file of many pieces, which are parsed side by side, must read as a small one does. */
class LargeFileTest {
  private static final int ROWS = 30_000;
  private static final int ODD_ROW = 25_000;
  private static final long FIRST_ID = 1_000_000_000;

  @TempDir Path data;
  private Path file;
  private final List<String> lines = new ArrayList<>(List.of("id|title|creationDate"));
  private final List<Vertex.Forum> expected = new ArrayList<>();

  @BeforeEach
  void generate() {
    new Generator(12, 5, Layout.COMPOSITE, DateStyle.TEXT).write(data, Progress.NONE);
    file = data.resolve("social_network/dynamic/forum_0_0.csv");
    for (int row = 1; row <= ROWS; row++) {
      Vertex.Forum forum =
          new Vertex.Forum(
              FIRST_ID + row,
              " \"é𠮷".repeat(row % 7) + "x",
              Instant.ofEpochMilli(1_300_000_000_001L + row * 1000L));
      expected.add(forum);
      lines.add(
          forum.id()
              + "|"
              + forum.title()
              + "|"
              + forum.creationDate().toString().replace("Z", "+0000"));
    }
  }

  private List<Vertex.Forum> read(String lineEnd) throws IOException {
    Files.writeString(file, String.join(lineEnd, lines));
    List<Vertex.Forum> forums = new ArrayList<>();
    read(forums::add);
    return forums;
  }

  private void read(Consumer<Vertex.Forum> action) {
    Dataset.open(data)
        .read(
            new GraphSink() {
              @Override
              public void vertex(Vertex vertex) {
                if (vertex instanceof Vertex.Forum forum) {
                  action.accept(forum);
                }
              }

              @Override
              public void edge(Relation relation, long sourceId, long targetId, long value) {}

              @Override
              public void email(long personId, String address) {}

              @Override
              public void language(long personId, String language) {}
            },
            Progress.NONE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r", "\n\n"})
  void everyRowArrivesOnceAndInOrder(String lineEnd) throws IOException {
    assertThat(read(lineEnd)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"%s||", "||\n%s", " \n%s", " %s"})
  void alsoAroundAnUnusualRowLateInTheFile(String form) throws IOException {
    lines.set(ODD_ROW, form.formatted(lines.get(ODD_ROW)));

    assertThat(read("\n")).isEqualTo(expected);
  }

  @Test
  void alsoAroundARowThatIsLongerThanAPiece() throws IOException {
    Vertex.Forum large =
        new Vertex.Forum(5, "x".repeat(300_000), Instant.parse("2011-01-01T00:00:00Z"));
    lines.set(ODD_ROW, "5|%s|2011-01-01T00:00:00.000+0000".formatted(large.title()));
    expected.set(ODD_ROW - 1, large);

    assertThat(read("\n")).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "x|t|2011-01-01T00:00:00.000+0000",
        "99999999999999999999|t|2011-01-01T00:00:00.000+0000",
        "5|t|2011-02-30T00:00:00.000+0000",
        "5|t"
      })
  void aBadRowIsNamedByItsLine(String row) {
    lines.set(ODD_ROW, row);

    assertThatThrownBy(() -> read("\r\n"))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContainingAll("forum_0_0.csv", "line " + (ODD_ROW + 1));
  }

  @Test
  void soIsOneThatTheSinkRefuses() throws IOException {
    read("\n\n");

    assertThatThrownBy(
            () ->
                read(
                    forum -> {
                      if (forum.id() == FIRST_ID + ODD_ROW) {
                        throw new InvalidArgumentException("planted");
                      }
                    }))
        .hasMessageContainingAll("planted", "line " + (2 * ODD_ROW + 1));
  }

  @ParameterizedTest
  @ValueSource(strings = {"id|title|creationDate", "A title\nid|title|creationDate"})
  void ctrlCInTheSinkIsBlamedOnNoRow(String header) throws IOException {
    lines.set(0, header);
    Files.write(file, lines);
    try {
      assertThatThrownBy(
              () ->
                  read(
                      forum -> {
                        throw Futures.interrupted(new InterruptedException());
                      }))
          .hasMessage("the run was interrupted");
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void bytesThatAreNotUtf8AreRefused() throws IOException {
    read("\n");
    Files.writeString(
        file, "\n5|é|2011-01-01T00:00:00.000+0000", ISO_8859_1, StandardOpenOption.APPEND);

    assertThatThrownBy(() -> read(forum -> {})).hasMessageContainingAll("forum_0_0.csv", "UTF-8");
  }
}
