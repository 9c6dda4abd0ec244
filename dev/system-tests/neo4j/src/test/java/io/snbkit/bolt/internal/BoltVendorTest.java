package io.snbkit.bolt.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.snbkit.bi.targets.BiTarget;
import io.snbkit.bi.targets.BiTargets;
import io.snbkit.bi.targets.VendorFolderContract;
import io.snbkit.testkit.Patience;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class BoltVendorTest extends VendorFolderContract {
  @Override
  protected String resources() {
    return "/bi-project";
  }

  @Override
  protected String url() {
    return SharedNeo4j.url();
  }

  @AfterAll
  static void removeTheGraph() {
    SharedNeo4j.clear();
    List.of("bi_person", "bi_forum", "bi_message")
        .forEach(index -> SharedNeo4j.run("DROP INDEX " + index + " IF EXISTS"));
  }

  @Test
  void aTimeoutEndsTheStatementOnTheServer() {
    String endless = "UNWIND range(1, 999999) AS a UNWIND range(1, 999999) AS b RETURN sum(a % b)";
    String project = project(Map.of("queries/bi/precompute-4.cypher", endless));

    try (BiTarget target = BiTargets.open(project, Map.of(), Duration.ofSeconds(3))) {
      assertThatThrownBy(target::precompute).hasMessageContaining("BI4 took more than");
      Patience.eventually(
          () ->
              assertThat(SharedNeo4j.run("SHOW TRANSACTIONS YIELD currentQuery"))
                  .doesNotContain(endless));
    }
  }
}
