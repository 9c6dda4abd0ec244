package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Semantics;
import io.snbkit.testkit.Scenario;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  @TempDir static Path data;

  @BeforeAll
  static void writeGraph() throws IOException {
    Files.writeString(data.resolve("empty.txt"), "");
    new Scenario()
        .person(2)
        .named("Zoë", "Ōno")
        .add()
        .knows(1, 2, 5)
        .post(10, 2, 0)
        .write(data, Layout.COMPOSITE, true);
  }

  @Test
  void aQueryPrintsATable() {
    assertThat(Run.of("query", "--target", "embedded:" + data, "is3", "PERSONID=1").expect(0).out())
        .isEqualToNormalizingNewlines(
            """
            personId  firstName  lastName  friendshipCreationDate
                   2  Zoë        Ōno       2012-01-01T00:00:00.005Z
            (1 row)
            """);
  }

  @Test
  void aQueryPrintsJsonAndFollowsTheSemantics() throws IOException {
    for (Semantics semantics : Semantics.values()) {
      String json =
          Run.of(
                  "query",
                  "--target",
                  "embedded:" + data,
                  "--semantics",
                  semantics,
                  "--format",
                  "json",
                  "IC2",
                  "personId=1",
                  "maxDate=2012-01-01")
              .expect(0)
              .out();
      assertThat(new ObjectMapper().readTree(json).findValuesAsText("messageCreationDate"))
          .isEqualTo(semantics == Semantics.AUDIT ? List.of("1325376000000") : List.of());
    }
  }

  @Test
  void aMisplacedUrlIsQuotedWithoutItsPassword() {
    assertThat(
            Run.of("reset", "jdbc:postgresql://db/a?password=word", "--target", "u")
                .expect(2)
                .err())
        .contains("jdbc:postgresql://db/a")
        .doesNotContain("word");
  }

  @Test
  void anUpdateTakesLists() {
    assertThat(
            Run.of(
                    "query",
                    "--target",
                    "embedded:" + data,
                    "IU4",
                    "forumId=5",
                    "forumTitle=a=b",
                    "creationDate=0",
                    "moderatorId=1",
                    "tagIds=60;61")
                .expect(0)
                .out())
        .startsWith("committed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          valdiate                                          | Did you mean: snbkit validate
          generate                                          | --out
          generate --out DATA                               | already exists
          generate --out DATA/new --persons 3               | give 10 to 100000
          generate --edge-cases --out DATA                  | already exists
          generate --edge-cases --out DATA/new --persons 30 | leave out --persons
          serve                                             | either --backend URL
          serve --store DATA/none                           | there is no store
          serve --data DATA --no-sync                       | goes with --store
          load --data DATA --target embedded:DATA           | holds files and is not a store
          load --data DATA --target http://127.0.0.1:1      | cannot load
          reset --target embedded:DATA                      | there is no store
          bench --data DATA --target u --out o --tcr 0      | give more than 0
          bench --data DATA --target u --out o --writers 0  | give 1 to 1024
          bench --data DATA --target u --out o --scale-factor 2 | give one of 0.1, 0.3, 1
          durability --data DATA                            | has 0 updates
          durability --data DATA --start x                  | both --start COMMAND and --target URL
          durability --data DATA --journal j --rounds 2     | --rounds is for a crash
          durability --data DATA --journal DATA/j --target embedded:DATA | j does not exist
          serve --data DATA --http-port 70000               | 1 to 65535
          serve --data DATA/nothing                         | is not a folder
          serve --data DATA/social_network/static/..x       | is not a folder
          query --target embedded:DATA IS1 personId=77      | no person has the id 77
          query --target embedded:DATA IS1 personId=x       | personId is "x"; give a whole number
          query --target embedded:DATA IS1 77               | NAME=VALUE
          query --target embedded:DATA IC1 personId=1       | IC1 needs firstName
          query --target embedded:DATA IC99                 | IC1 to IC14
          query --target localhost:10000 IS1 personId=1     | embedded: exec: grpc: grpcs: http: https: jdbc: jdbc:duckdb: jdbc:mariadb:
          query --target embedded: IS1 personId=1           | names no folder
          query --target ldbc:DATA/x.properties IS1 personId=1 | x.properties does not exist
          validate --data DATA --params DATA/v.csv          | v.csv does not exist
          validate --data DATA --params DATA                | is a folder
          validate --params v                               | either --target URL or --data DATA
          validate --params v --target u --via http         | --via goes with --data
          validate --params v --data DATA --only IC1,X      | 'X' is not an operation
          validate --params v --data DATA --json DATA/no/r  | its folder does not exist
          record --data DATA --out DATA/v.csv               | substitution_parameters is missing
          record --data DATA --out DATA/v.csv --count 0     | give 1 or more
          driver -P DATA/x.properties                       | x.properties is not a file
          driver -P DATA/empty.txt                          | ./mvnw -Pofficial-driver
          driver -P DATA/empty.txt --classpath DATA/x.jar   | x.jar is on the class path but does not exist
          """)
  void aMistakeGetsOneMessageAndExitCode2(String line, String message) {
    Run run =
        Run.of(
                Arrays.stream(line.split(" "))
                    .map(word -> word.replace("DATA", data.toString()))
                    .toArray())
            .expect(2);
    assertThat(run.err()).startsWith("snbkit: ").contains(message);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void progressIsABarOnATerminalAndRareLinesElsewhere() {
    for (boolean terminal : List.of(true, false)) {
      StringWriter err = new StringWriter();
      AtomicLong nanos = new AtomicLong();
      Progress progress = new ProgressDisplay(new PrintWriter(err), terminal, nanos::get);
      for (int done = 1; done <= 10; done++) {
        nanos.addAndGet(1_000_000_000);
        progress.update("Step", done, 10);
      }
      nanos.addAndGet(60_000_000_000L);
      progress.update("A quick step after a pause", 1, 2);
      progress.update("A quick step after a pause", 2, 2);
      assertThat(err.toString())
          .doesNotContain("quick")
          .matches(terminal ? "(?s).*Step \\[#{15}\\.{15}] 5/10.*\r\033\\[K" : "Step: 5 of 10\\R");
    }
  }
}
