package io.snbkit.acid.internal.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.HistoryFormat;
import io.snbkit.acid.Model;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryFileTest {
  private static final String VERSION_1 = TextFiles.read(fixture("1.jsonl"));

  @TempDir private Path folder;

  private HistoryFile read(String text) throws IOException {
    return HistoryFile.read(Files.writeString(folder.resolve("history.jsonl"), text));
  }

  /** The fixtures are never written again. Every later version must read them as they are. */
  private static Path fixture(String versionAndForm) {
    return TestPaths.inCheckout("acid/src/test/resources/history-version-" + versionAndForm);
  }

  @Test
  void versionOneOpensWhole() throws IOException {
    HistoryFile old = read(VERSION_1);
    assertThat(old.run())
        .isEqualTo(
            new SavedRun(
                "Zoë's",
                Isolation.SNAPSHOT,
                false,
                Model.SERIALIZABLE,
                1,
                false,
                List.of(),
                List.of(),
                List.of()));

    Path copy = folder.resolve("copy");
    old.write(copy, HistoryFormat.SNBKIT);
    assertThat(Files.readAllLines(copy)).endsWith(VERSION_1.lines().skip(1).toArray(String[]::new));
  }

  @ParameterizedTest
  @CsvSource({"2.jsonl, SNBKIT", "2.edn, JEPSEN_EDN", "2.json, JEPSEN_JSON"})
  void eachFormOfVersionTwoTurnsIntoTheOthers(String form, HistoryFormat format) {
    Path copy = folder.resolve("copy");
    HistoryFormat.SNBKIT.convert(fixture(form), copy);
    assertThat(TextFiles.read(copy)).isEqualTo(TextFiles.read(fixture("2.jsonl")));

    format.convert(fixture("2.jsonl"), copy);
    assertThat(TextFiles.read(copy)).isEqualTo(TextFiles.read(fixture(form)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"2.jsonl", "2.edn", "2.json"})
  void aSavedHistoryThatIsCutAnywhereIsRefused(String form) {
    String whole = TextFiles.read(fixture(form)).strip();
    // Each line is also cut at its very end, which leaves nothing malformed.
    IntStream.range(0, whole.length())
        .filter(length -> length % 17 == 0 || whole.charAt(length) == '\n')
        .forEach(
            length ->
                assertThatThrownBy(() -> read(whole.substring(0, length)))
                    .isInstanceOf(InvalidArgumentException.class)
                    .hasMessageContaining("history.jsonl"));
  }

  @Test
  void withoutClientsNoTwoTransactionsShareAProcess() {
    Path copy = folder.resolve("copy");
    HistoryFormat.JEPSEN_EDN.convert(fixture("1.jsonl"), copy);
    assertThat(TextFiles.read(copy).lines().filter(line -> line.contains(":type :ok")))
        .map(line -> line.replaceAll(".*:process (\\d+).*", "$1"))
        .containsExactly("0", "1", "2");
  }

  @Test
  void aTransactionThatBeginsAsAnotherClientsEndsDoesNotFollowIt() throws IOException {
    Path copy = folder.resolve("copy");
    read(VERSION_1.replace("\"start\":5,", "\"start\":50,")).write(copy, HistoryFormat.JEPSEN_EDN);
    assertThat(TextFiles.read(copy).lines().filter(line -> line.contains(":time 50000,")))
        .map(line -> line.replaceAll(".*:type :(\\w+).*", "$1"))
        .containsExactly("invoke", "ok");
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
  void aRunThatCtrlCHasStoppedIsStillSaved() throws IOException {
    HistoryFile history = read(VERSION_1);
    Path copy = folder.resolve("copy");
    Thread.currentThread().interrupt();
    try {
      history.write(copy, HistoryFormat.JEPSEN_EDN);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(HistoryFile.read(copy).history().transactions()).hasSize(3);
  }

  @Test
  void preparingToSaveDestroysNothing() throws IOException {
    for (String form : List.of("1.jsonl", "2.jsonl", "2.edn", "2.json")) {
      Path history = Files.copy(fixture(form), folder.resolve(form));
      HistoryFile.requireWritable(history);
      assertThat(history).hasSameBinaryContentAs(fixture(form));
    }
    for (String content : List.of("mine", "{:type :ok, :process 0, :value [[:append 1 1]]}")) {
      Path other = Files.writeString(folder.resolve("other.edn"), content);
      assertThatThrownBy(() -> HistoryFormat.JEPSEN_EDN.convert(fixture("2.jsonl"), other))
          .isInstanceOf(InvalidArgumentException.class)
          .hasMessageContaining("other.edn already exists");
      assertThat(other).hasContent(content);
    }
  }
}
