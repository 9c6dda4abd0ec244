package io.snbkit.bolt.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.AlreadyExistsException;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Cancellation;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.sdk.operation.FriendsByName;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.operation.ShortestPath;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Patience;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A user's own Cypher, over the routing scheme. */
class BoltProjectTest extends ClosingTest {
  private static final Instant NOON = Instant.parse("2012-03-04T12:00:00.567Z");

  @TempDir private Path folder;

  @BeforeEach
  void clear() {
    SharedNeo4j.clear();
  }

  private Backend project(String keys, String file, String cypher) throws IOException {
    String url = "neo4j://" + SharedNeo4j.LOGIN + SharedNeo4j.address();
    Files.writeString(folder.resolve("snbkit.properties"), "url=" + url + "\n" + keys);
    Files.writeString(Files.createDirectory(folder.resolve("queries")).resolve(file), cypher);
    return closing(Backends.open(folder.toString()));
  }

  @Test
  void theStatementsOfAnUpdateAreOneTransaction() throws IOException {
    Backend backend =
        project(
            "requireWrites=true",
            "IU8.cypher",
            """
            CREATE (:Attempt {by: $person1Id});
            MATCH (it:Attempt {by: $person2Id - 1}) RETURN it.by;
            MERGE (:Once) RETURN true;
            """);
    assertThatThrownBy(() -> backend.execute(new AddFriendship(1, 3, NOON)))
        .isInstanceOf(NotFoundException.class);
    backend.execute(new AddFriendship(4, 5, NOON));
    assertThatThrownBy(() -> backend.execute(new AddFriendship(6, 7, NOON)))
        .isInstanceOf(AlreadyExistsException.class);

    assertThat(SharedNeo4j.run("MATCH (it:Attempt) RETURN it.by")).containsExactly(4L);
  }

  @Test
  void aDateMayComeBackAsATimestamp() throws IOException {
    Backend backend =
        project("", "IS4.cypher", "RETURN 'a; $b', datetime('2012-03-04T13:00:00.567+01:00')");

    assertThat(backend.execute(new MessageContent(1)))
        .isEqualTo(new MessageContent.Row("a; $b", NOON));
  }

  @Test
  void aDateMayBeBoundAsATimestamp() throws IOException {
    project("dates=timestamps", "IU8.cypher", "CREATE (:Event {millis: $creationDate.epochMillis})")
        .execute(new AddFriendship(1, 2, NOON));

    assertThat(SharedNeo4j.run("MATCH (it:Event) RETURN it.millis"))
        .containsExactly(NOON.toEpochMilli());
  }

  @Test
  void aMapIsReadByItsKeys() throws IOException {
    Backend backend =
        project(
            "",
            "IC1.cypher",
            "RETURN 2, 'L', 1, 0 AS born, 3, 'male', 'Opera', '10.0.0.1', [] AS emails, [],"
                + " 'Paris', null, [{placeName: 'France', year: 2001, organizationName: 'Acme'}]");

    assertThat(backend.execute(new FriendsByName(1, "Eve", 20)).get(0).friendCompanies())
        .containsExactly(new FriendsByName.Organization("Acme", 2001, "France"));
  }

  @Test
  void anAbandonedReadEndsInTheDatabase() throws IOException {
    Backend backend =
        project(
            "",
            "IC13.cypher",
            "UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b CALL { MATCH (n) RETURN"
                + " count(n) AS c } RETURN max(c)");
    String running =
        "SHOW TRANSACTIONS YIELD currentQuery WHERE currentQuery STARTS WITH 'UNWIND' RETURN 1";
    Cancellation cancellation = new Cancellation();
    CompletableFuture<?> read =
        CompletableFuture.supplyAsync(
            () -> cancellation.run(() -> backend.execute(new ShortestPath(1, 2))));
    Patience.eventually(() -> assertThat(SharedNeo4j.run(running)).hasSize(1));

    cancellation.request();
    assertThatThrownBy(read::join).hasCauseInstanceOf(SnbException.class);
    Patience.eventually(() -> assertThat(SharedNeo4j.run(running)).isEmpty());
  }
}
