package io.snbkit.bolt.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.testkit.ProbeContract;
import io.snbkit.testkit.Story;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CypherProbeTest extends ProbeContract {
  @Override
  protected Backend open(Path data) {
    SharedNeo4j.load(data, true);
    return SharedNeo4j.open(Semantics.AUDIT);
  }

  @Test
  void aNodeWithoutItsRelationshipsIsPartial() {
    Story.UPDATES.forEach(backend()::execute);
    SharedNeo4j.run("MATCH (:Person|Forum|Message)-[r]-() DELETE r");

    assertThat(Story.UPDATES)
        .filteredOn(update -> probe(update).state() == Presence.State.PARTIAL)
        .map(update -> update.type().name())
        .containsExactly("IU1", "IU4", "IU6", "IU7", "IU7");
  }
}
