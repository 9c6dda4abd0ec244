package io.snbkit.jdbc.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Presence;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.UpdateProbe;
import io.snbkit.sdk.operation.PersonFriends;
import io.snbkit.testkit.Story;
import io.snbkit.testkit.TestPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A database as the first format left it: {@link Story}'s graph, and its updates. */
class PostgresFormatTest {
  private static final String FIXTURE = "dev/system-tests/src/test/resources/graph-version-1.sql";

  @BeforeEach
  void restore() throws IOException, SQLException {
    SharedPostgres.run(
        "DROP SCHEMA IF EXISTS snb CASCADE", Files.readString(TestPaths.inCheckout(FIXTURE)));
  }

  @Test
  void itOpensWholeAndCanBeResetAndWrittenTo() {
    try (Backend backend = SharedPostgres.open(Semantics.AUDIT)) {
      UpdateProbe probe = backend.updateProbe().orElseThrow();
      assertThat(Story.UPDATES).map(probe::probe).containsOnly(Presence.WHOLE);
      assertThat(backend.execute(new PersonFriends(1)))
          .map(PersonFriends.Row::personId)
          .containsExactlyInAnyOrder(2L, 5L);

      SharedPostgres.reset();
      assertThat(Story.loaded().updates()).map(probe::probe).containsOnly(Presence.WHOLE);
      assertThat(Story.UPDATES).map(probe::probe).containsOnly(Presence.ABSENT);

      Story.UPDATES.forEach(backend::execute);
      assertThat(Story.UPDATES).map(probe::probe).containsOnly(Presence.WHOLE);
    }
  }

  @Test
  void aLoadCanReplaceIt(@TempDir Path folder) {
    SharedPostgres.load(Story.write(folder).folder());

    try (Backend backend = SharedPostgres.open(Semantics.AUDIT)) {
      assertThat(backend.execute(new PersonFriends(1))).hasSize(1);
    }
  }

  @Test
  void aLaterFormatIsRefused() throws SQLException {
    SharedPostgres.run("UPDATE snb.snbkit_format SET version = " + (GraphSchema.VERSION + 1));

    try (Backend backend = SharedPostgres.open(Semantics.AUDIT)) {
      assertThatThrownBy(() -> backend.execute(new PersonFriends(1)))
          .hasMessageContaining("use a later snbkit");
    }
  }
}
