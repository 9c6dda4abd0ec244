package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.AddFriendship;
import io.snbkit.testkit.ProbeContract;
import io.snbkit.testkit.Scenario;
import io.snbkit.testkit.Story;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class PostgresProbeTest extends ProbeContract {
  @Override
  protected Backend open(Path data) {
    SharedPostgres.load(data);
    return SharedPostgres.open(Semantics.AUDIT);
  }

  @Test
  void aFriendshipWithOneDirectionIsPartial() throws SQLException {
    SharedPostgres.run("DELETE FROM snb.knows WHERE person_id = 2");

    assertThat(probe(new AddFriendship(1, 2, Scenario.at(0))).state())
        .isEqualTo(Presence.State.PARTIAL);
  }

  @Test
  void aResetRemovesEveryUpdateAndNothingElse() {
    Story.UPDATES.forEach(backend()::execute);
    SharedPostgres.reset();

    assertThat(Story.UPDATES).map(this::probe).containsOnly(Presence.ABSENT);
    assertThat(Story.loaded().updates()).map(this::probe).containsOnly(Presence.WHOLE);
    Story.UPDATES.forEach(backend()::execute);
  }
}
