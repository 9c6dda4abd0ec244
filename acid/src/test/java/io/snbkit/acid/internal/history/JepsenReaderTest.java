package io.snbkit.acid.internal.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.acid.Fault;
import io.snbkit.files.TextFiles;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class JepsenReaderTest {
  private static final String EDN =
      """
      {:type :invoke, :f :txn, :process 7, :value [[:r 1 nil] [:append 2 5]], :time 90}
      {:type :invoke, :f :txn, :process 8, :value [[:r 2 nil] [:append 1 6]], :time 10}
      {:type :ok, :f :txn, :process 7, :value [[:r 1 nil] [:append 2 5]], :node "n1"}
      {:type :ok, :f :txn, :process 8, :value [[:r 2 [5]] [:append 1 6]]}
      """;
  private static final String JSON =
      EDN.replaceAll(":(\\w+) ([^,}]+)", "\"$1\": $2")
          .replaceAll(":(\\w+)", "\"$1\"")
          .replace("nil", "null")
          .replaceAll("(?<=[\"0-9\\]]) (?=[0-9n\\[])", ", ");

  @TempDir private Path folder;

  private History read(String text) throws IOException {
    return HistoryFile.read(Files.writeString(folder.resolve("history.edn"), text)).history();
  }

  /** Gives each transaction as its id, client, node, ending, times and steps. */
  private static List<String> shown(History history) {
    return history.transactions().stream()
        .map(
            one ->
                "T%s %s %s %s %s..%s"
                        .formatted(
                            one.id(),
                            one.client(),
                            one.node(),
                            one.ending(),
                            one.start(),
                            one.end())
                    + one.steps().stream()
                        .map(step -> shown(step, history.spelling()))
                        .collect(Collectors.joining()))
        .toList();
  }

  private static String shown(RecordedTransaction.Access step, Spelling spelling) {
    return " "
        + spelling.of(step.list())
        + (step.read() == null
            ? "+" + spelling.of(step.append())
            : "=" + Arrays.stream(step.read()).mapToObj(spelling::of).toList());
  }

  static Stream<String> layouts() {
    return Stream.of(
        EDN,
        "[" + EDN + "]",
        "(" + EDN.replace("\n", "") + ")",
        "\uFEFF" + EDN.replace("\n", "\r\n"),
        "; \"A comment\n[" + EDN.replace(", ", " ; ] more\r  ") + "#_{:type :ok} ] ; the end",
        EDN.replace("{", "#jepsen.history.Op{"),
        EDN.replace("[[", "([").replace("]]", "])").replace("[5])", "(5N)]").replace("1 nil", "1"),
        EDN.replace(
            ":time 10",
            """
            :error [:can't-join #object[a.B$c 0x4bd07fe5 "x\\"; ]"] ##NaN 1/2 :1 :é \\] \\" #'a/b
              #inst "soon" #uuid "?" #{1} #:a{:b 1} #error {:via [{:at [a.B <init> nil 1]}]}]\
            """),
        JSON,
        JSON.replaceAll(" ([0-9]+)", " $1.0"),
        JSON.replace("{", "{\"isolation\": \"serializable\", "),
        "[" + JSON.strip().replace("\n", ",") + "]",
        " [\n"
            + JSON.strip().replace("\n", ",\n").replace("{", "{\n  ").replace(", ", ",\n  ")
            + "\n]",
        JSON.replaceAll("\"(type|invoke|ok|r|append)\"", "\":$1\""));
  }

  @ParameterizedTest
  @MethodSource("layouts")
  void everyLayoutGivesTheSameHistoryInTheOrderOfItsOperations(String text) throws IOException {
    History history = read(text);
    assertThat(shown(history))
        .containsExactly("T2 7 n1 COMMITTED 0..2 1=[] 2+5", "T3 8 null COMMITTED 1..3 2=[5] 1+6");
    assertThat(history.jepsen()).isTrue();
    assertThat(history.nodes()).containsExactly("n1");
  }

  @Slow
  @Test
  void aCompressedArrayMayBeOneLineOfAnyLength() throws IOException {
    Path file = folder.resolve("history.json.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write(("[" + JSON.strip().replace("\n", ",")).getBytes(UTF_8));
      byte[] spaces = " ".repeat(1 << 20).getBytes(UTF_8);
      for (int written = 0; written <= TextFiles.MAX_LINE_BYTES; written += spaces.length) {
        out.write(spaces);
      }
      out.write(']');
    }
    assertThat(shown(HistoryFile.read(file).history())).isEqualTo(shown(read(EDN)));
  }

  @Test
  void eachEndingIsKeptWithWhatIsKnownOfIt() throws IOException {
    String text =
        """
        {:index 10 :type :invoke :process 0 :value [[:append 1 1] [:r 1 nil]]}
        {:index 11 :type :invoke :process 1 :value [[:append 1 2] [:r 2 nil]]}
        {:index 12 :type :invoke :process 2 :value [[:append 1 3]]}
        {:index 13 :type :info :process 1 :value :timeout}
        {:index 14 :type :fail :process 2}
        {:index 15 :type :ok :process 3 :value [[:r 1 [2]]]}
        {:index 16 :type :invoke :process 3 :f :wait}
        {:index 17 :type :ok :process 3 :f :wait}
        {:index 18 :type :invoke :value [[:r 1 nil]]}
        {:index 19 :type :ok :value [[:r 1 [2 1]]]}
        """;
    assertThat(shown(read(text)))
        .containsExactly(
            "T13 1 null UNKNOWN 1..3 1+2",
            "T14 2 null ABORTED 2..4 1+3",
            "T15 3 null COMMITTED -1..5 1=[2]",
            "T19 null null COMMITTED 8..9 1=[2, 1]",
            "T10 0 null UNKNOWN 0..10 1+1");
  }

  @Test
  void overlappingTransactionsOfOneProcessArePairedByTheirStepsAndAreNoSession()
      throws IOException {
    String text =
        """
        {:type :invoke :process 0 :value [[:append 1 1]]}
        {:type :invoke :process 0 :value [[:r 1 nil]]}
        {:type :invoke :process 0 :value [[:r 1]]}
        {:type :ok :process 0 :value [[:r 1 []]]}
        {:type :ok :process 0 :value [[:r 1 [1]]]}
        {:type :ok :process 0 :value [[:append 1 1]]}
        """;
    assertThat(shown(read(text)))
        .containsExactly(
            "T3 0 null COMMITTED 1..3 1=[]",
            "T4 null null COMMITTED 1..4 1=[1]",
            "T5 null null COMMITTED 0..5 1+1");
  }

  @Test
  void namesStayApartAndKeepTheirSpelling() throws IOException {
    History history =
        read(
            """
            {:type :ok :process 0 :value [[:append :x "1"] [:append "x" 1] [:append [:y' 2] :a]
              [:r :x ["1" -9223372036854775808 99999999999999999999]]]}\
            """);
    assertThat(shown(history))
        .containsExactly(
            "T0 0 null COMMITTED -1..0 :x+\"1\" \"x\"+1 [:y' 2]+:a :x=[\"1\", -9223372036854775808,"
                + " 99999999999999999999]");
    assertThat(history.transactions().get(0).steps().stream().map(step -> step.list()).distinct())
        .hasSize(3);
  }

  @Test
  void aClientWithANameIsNotPassedOver() throws IOException {
    assertThat(read(JSON.replace("\"process\": 7", "\"process\": \"c1\"")).transactions())
        .hasSize(2);
  }

  @Test
  void theNemesisMakesFaultsAndNoTransactions() throws IOException {
    History history =
        read(
            """
            {:type :info :process :nemesis :f :kill :value :all}
            {:type :info :process :nemesis :f :kill :value {"n1" "" "n2" :killed}}
            {:type :info :process :nemesis :f :start :value ["n1"]}
            {:type :info :process :nemesis :f :start :value [:isolated {"n1" #{"n3"} "n2" #{"n3"} "n3" #{"n1" "n2"}}]}
            {:type :invoke :process :nemesis :f :txn :value [[:append 1 1]]}
            {:type :info :process :nemesis :f :stop :value :network-healed}
            {:type :info :process :nemesis :f :pause :value ["n1"]}
            {:type :info :process :nemesis :f :resume :value {"n1" :resumed "n3" :resumed}}
            """);
    assertThat(history.transactions()).isEmpty();
    assertThat(history.faults())
        .containsExactly(
            new RecordedFault(Fault.KILL, "n1", 1, 2),
            new RecordedFault(Fault.KILL, "n2", 1, 8),
            new RecordedFault(Fault.ISOLATE, "n3", 3, 5),
            new RecordedFault(Fault.PAUSE, "n1", 6, 7));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          EDN  | :append 2 5\\]\\], :node | :w 2 5]], :node | line 3: the step [:w 2 5] neither appends
          EDN  | \\[5\\]         | 5                 | line 4: the step [:r 2 5] reads something that is not a list
          EDN  | (?s).*          | {:type :ok :process 0 :f :transfer :value {:amount 2}} | line 1: the value {:amount 2} is not a list
          EDN  | (?s).*          | {:type :invoke :process 0 :f :add :value 4} | line 1: the value 4 is not a list
          EDN  | (?s).*          | {:type :ok :process 0 :f :acquire} | line 1: the function :acquire is not a transaction
          EDN  | :value \\[\\[:r 2 \\[.*\\] | ``       | line 4: the value nil is not a list
          EDN  | 8, :value \\[\\[:r 2 (?s)(.*?):ok, :f :txn, :process 7, :value \\[ | 7, :value [[:r 2 $1:ok, :process 7, :value [[:r 9] | line 3: this process has 2 open invocations, from line 1 on
          EDN  | 5\\]\\], :node   | nil]], :node      | line 3: the step [:append 2 nil] lacks its key or its element
          EDN  | :ok             | :done             | line 3: this is not an operation
          EDN  | \\[5\\]         | [5x]              | line 4: 5x is not a number
          EDN  | \\[5\\]         | [5}               | line 4: malformed EDN
          EDN  | :node           | :f                | line 3: malformed EDN (Map contains duplicate key
          EDN  | (?s)"n1.*       | "n                | line 3: the file ends in the middle
          EDN  | (?s), :node.*   | ``                | line 3: the file ends in the middle
          EDN  | ^               | [                 | line 5: the file ends in the middle
          EDN  | (?s).*          | 0 :invoke :txn [] | line 1: this is not the header of a saved history, nor an operation
          EDN  | (?s).*          | ` `               | is empty
          JSON | \\[5\\]         | 5                 | line 4: the step ["r",2,5] reads something
          JSON | \\[5\\]         | [5}               | line 4: malformed JSON
          JSON | (?s), "node.*   | ,                 | line 3: the file ends in the middle
          JSON | (?s)\\n.*       | ,                 | line 1: malformed JSON
          JSON | (?s)^(.*?})\\n.* | [$1              | line 1: the file ends in the middle
          """)
  void aWrongFileIsRefusedWithItsLine(String form, String pattern, String with, String message) {
    assertThatThrownBy(() -> read((form.equals("EDN") ? EDN : JSON).replaceFirst(pattern, with)))
        .isInstanceOf(InvalidArgumentException.class)
        .hasMessageContaining("history.edn")
        .hasMessageContaining(message);
  }

  @Test
  void deepNestingIsRefused() {
    for (String text :
        List.of(
            EDN + "{:value " + "[".repeat(500_000),
            EDN + "{:value " + "#a ".repeat(500_000),
            JSON + "{\"value\":" + "[".repeat(500_000))) {
      assertThatThrownBy(() -> read(text)).hasMessageContaining("line 5: the values are nested");
    }
  }

  @Test
  void jepsensBinaryFilesPointToItsText() throws IOException {
    for (String name : List.of("test.fressian", "test.jepsen")) {
      Path file = Files.write(folder.resolve(name), new byte[] {(byte) 0xC0, (byte) 0xEA, 1});
      assertThatThrownBy(() -> HistoryFile.read(file)).hasMessageContaining("name the history.edn");
    }
  }
}
