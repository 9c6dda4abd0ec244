package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.InvalidArgumentException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryFileTest {
  /** Written by format version 1. Every later version must read it as it is. */
  private static final String VERSION_1 =
      """
      {"format":"snbkit-history","formatVersion":1,"backend":"Zoë's","isolation":"snapshot","oneShot":false,"claim":"serializable","seed":1,"transactions":3}
      {"id":1,"ending":"committed","last":false,"start":0,"end":50,"steps":[{"list":0,"read":[],"at":10},{"list":1,"append":1,"at":30}]}
      {"id":2,"ending":"committed","last":false,"start":5,"end":60,"steps":[{"list":1,"read":[],"at":20},{"list":0,"append":2,"at":40}]}
      {"id":3,"ending":"committed","last":true,"start":70,"end":99,"steps":[{"list":0,"read":[2],"at":80},{"list":1,"read":[1],"at":90}]}
      """;

  @TempDir private Path folder;

  private HistoryFile read(String text) throws IOException {
    return HistoryFile.read(Files.writeString(folder.resolve("history.jsonl"), text));
  }

  @Test
  void versionOneOpensWhole() throws IOException {
    Path copy = folder.resolve("copy");
    read(VERSION_1).write(copy);
    assertThat(Files.readAllLines(copy)).endsWith(VERSION_1.lines().skip(1).toArray(String[]::new));
  }

  @Test
  void anEditorsHabitsChangeNothing() throws IOException {
    for (String text :
        List.of(
            "\uFEFF" + VERSION_1,
            VERSION_1.replace("\n", "\r\n"),
            "\n" + VERSION_1.replace("\n", "\n \n"),
            VERSION_1.strip())) {
      assertThat(Histories.anomalies(read(text).history().transactions()))
          .containsExactly("G2-item");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          (?s).*                | ``                 | is empty
          ^                     | My history         | line 1: this is not the header
          "formatVersion":1     | "formatVersion":3  | line 1: the format version is 3
          .*"id":3.*            | ``                 | has 2 transactions, and its first line says 3
          ,"at":90.*            | ``                 | line 4: malformed JSON
          "id":2                | "id":1             | line 3: the id 1 is used twice
          "committed"           | "done"             | line 2: ending is missing or has a wrong value
          "append":1            | "append":1.5       | line 2: steps[1].append is missing or has a wrong
          ,"append":1           | ``                 | line 2: a step must have either append or read
          "start":70            | "start":59         | the transaction 3 starts before another has ended
          "steps":\\[           | "steps":[null,     | line 2: the object lacks an element of a list
          "start":5             | "start":61         | line 3: the transaction ends before it starts
          "start":5             | "begin":5          | line 3: start is missing
          "read":\\[2\\]          | "read":[null]      | line 4: steps[0].read[0] is missing
          """)
  void aDamagedFileIsRefusedWithItsLine(String pattern, String replacement, String message) {
    assertThatThrownBy(() -> read(VERSION_1.replaceFirst(pattern, replacement)))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("history.jsonl")
        .hasMessageContaining(message);
  }

  @Test
  void preparingToSaveDestroysNothing() throws IOException {
    Path history = Files.writeString(folder.resolve("history.jsonl"), VERSION_1);
    Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");

    HistoryFile.requireWritable(history);
    assertThatThrownBy(() -> HistoryFile.requireWritable(notes))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("notes.txt");

    assertThat(Files.readString(history)).isEqualTo(VERSION_1);
    assertThat(notes).hasContent("mine");
  }
}
