package io.snbkit.acid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Verdict;
import io.snbkit.sdk.transaction.Isolation;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.LongTests;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The whole suite on the reference engine, through a server and each connector. */
class RemoteEngineTest extends ClosingTest {
  @ParameterizedTest
  @CsvSource({"http, false", "http, true", "grpc, false", "grpc, true"})
  void serializablePassesEveryTier(String via, boolean oneShot, @TempDir Path folder) {
    // The demo, which ArchiveIT runs, has the interactive tiers and the updates on both connectors.
    LongTests.skipIf(!oneShot, "the interactive suite");
    Dataset data = Dataset.open(new Scenario().write(folder, Layout.COMPOSITE, true));
    Backend engine = closing(Backends.open("embedded:" + folder));
    SnbServer server = closing(SnbServer.start(engine, ServerOptions.FREE_PORTS));
    Backend remote =
        closing(Backends.open(via.equals("http") ? server.httpUrl() : server.grpcUrl()));
    AcidSuite suite = AcidSuite.DEFAULT.transactions(500);

    AcidResult result =
        (oneShot ? suite.oneShot() : suite.updates(data)).run(remote, Progress.NONE);

    assertThat(result.tests())
        .hasSize(20 + 12 + 10 + (oneShot ? 0 : 7))
        .allMatch(test -> test.outcome() == Outcome.PREVENTED);
    assertThat(result.verdict()).isEqualTo(Verdict.PASS);
    assertThat(result.isolation()).contains(Isolation.SERIALIZABLE);
    assertThat(result.strongestModel()).contains(Model.SERIALIZABLE);
    assertThat(result.oneShot()).isEqualTo(oneShot);
    assertThat(result.tests(Tier.SCHEDULES))
        .extracting(TestResult::name, TestResult::preventedBy)
        .contains(tuple("IMP", "snapshot"), tuple("WS", "abort"));
  }
}
