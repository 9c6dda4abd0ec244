package io.snbkit.bolt.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.Story;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each test starts from a database as the first format left it: {@link Story}'s graph and updates.
 */
class CypherGraphTest extends ClosingTest {
  private static final String FIXTURE =
      "dev/system-tests/neo4j/src/test/resources/graph-version-1.cypher";
  private static final String SIZES =
      "MATCH (n) RETURN count(n) AS size UNION ALL MATCH ()-[r]->() RETURN count(r) AS size";

  @TempDir private Path folder;
  private Backend backend;

  @BeforeEach
  void restore() throws IOException {
    SharedNeo4j.clear();
    SharedNeo4j.run(Files.readString(TestPaths.inCheckout(FIXTURE)));
    backend = closing(SharedNeo4j.open(Semantics.AUDIT));
  }

  private void load(boolean replace) {
    SharedNeo4j.load(Story.write(folder.resolve("replace-" + replace)).folder(), replace);
  }

  @Test
  void theFirstFormatOpensWholeAndCanBeResetAndWrittenTo() {
    UpdateProbe probe = backend.updateProbe().orElseThrow();
    assertThat(Story.UPDATES).map(probe::probe).containsOnly(Presence.WHOLE);
    assertThat(backend.execute(new PersonFriends(1)))
        .map(PersonFriends.Row::personId)
        .containsExactlyInAnyOrder(2L, 5L);

    SharedNeo4j.reset();
    assertThat(Story.loaded().updates()).map(probe::probe).containsOnly(Presence.WHOLE);
    assertThat(Story.UPDATES).map(probe::probe).containsOnly(Presence.ABSENT);

    Story.UPDATES.forEach(backend::execute);
    assertThat(Story.UPDATES).map(probe::probe).containsOnly(Presence.WHOLE);
  }

  @Test
  void aLaterFormatIsRefused() {
    SharedNeo4j.run("MATCH (graph:SnbkitGraph) SET graph.version = 2");

    assertThatThrownBy(() -> backend.execute(new PersonFriends(1)))
        .hasMessageContaining("use a later snbkit");
  }

  @Test
  void aResetUndoesTheUpdatesOfOtherQueries() {
    SharedNeo4j.reset();
    List<Object> loaded = SharedNeo4j.run(SIZES);
    SharedNeo4j.run(
        """
        MATCH (person:Person {id: 1}), (other:Person {id: 2}), (post:Post {id: 10})<-[:CONTAINER_OF]-(forum)
        CREATE (other)-[:KNOWS]->(person)-[:LIKES]->(post)<-[:REPLY_OF]-(:Comment:Message {id: 77}),
          (forum)-[:HAS_MEMBER]->(person), (:Person {id: 78})-[:WORKS_AT]->(forum), (:Forum {id: 79})
        """);
    assertThat(SharedNeo4j.run(SIZES)).isNotEqualTo(loaded);

    SharedNeo4j.reset();
    assertThat(SharedNeo4j.run(SIZES)).isEqualTo(loaded);
  }

  @Test
  void anotherLoadersGraphAnswersButIsNeitherResetNorReplacedUnasked() {
    SharedNeo4j.run("MATCH (graph:SnbkitGraph) DELETE graph");
    SharedNeo4j.run("MATCH (n:SnbkitLoaded) REMOVE n:SnbkitLoaded");
    List<Object> before = SharedNeo4j.run(SIZES);

    assertThat(backend.execute(new PersonFriends(1))).hasSize(2);
    assertThatThrownBy(SharedNeo4j::reset).hasMessageContaining("did not load");
    assertThatThrownBy(() -> load(false)).hasMessageContaining("--replace");
    assertThat(SharedNeo4j.run(SIZES)).isEqualTo(before);
  }

  @Test
  void aSingleNodeWithALabelOfTheBenchmarkStopsALoad() {
    SharedNeo4j.clear();
    SharedNeo4j.run("CREATE (:Company {name: 'mine'})");

    assertThatThrownBy(() -> load(false)).hasMessageContaining("--replace");
  }

  @Test
  void aReplacementAndAResetKeepTheUsersOwnNodes() {
    SharedNeo4j.run("CREATE (:Invoice {id: 1})-[:LIKES]->(:Invoice {id: 2})");
    load(true);
    assertThat(backend.execute(new PersonFriends(1))).hasSize(1);
    SharedNeo4j.reset();

    assertThat(SharedNeo4j.run("MATCH (:Invoice)-[:LIKES]->(other) RETURN other.id"))
        .containsExactly(2L);
  }

  @Test
  void aLoadThatBrokeOffDoesNotAnswerAndCanBeReplaced() {
    SharedNeo4j.clear();
    SharedNeo4j.run("CREATE CONSTRAINT obstacle FOR (n:Continent) REQUIRE n.url IS UNIQUE");
    try {
      assertThatThrownBy(() -> load(false))
          .hasMessageContainingAll("load.cypher", "already exists");
    } finally {
      SharedNeo4j.run("DROP CONSTRAINT obstacle");
    }
    assertThatThrownBy(() -> backend.execute(new PersonFriends(1)))
        .hasMessageContaining("has not finished");

    load(true);
    assertThat(backend.execute(new PersonFriends(1))).hasSize(1);
  }
}
