package io.snbkit.audit.check;

import static org.assertj.core.api.Assertions.assertThat;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.operation.MessageContent;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.testkit.FakeBackends;
import io.snbkit.testkit.TestPaths;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class OwnLoadsTest {
  @Test
  void aRecordOfVersion1StillNamesItsGraph() {
    OwnLoads loads =
        new OwnLoads(TestPaths.inCheckout("tools/audit/src/test/resources/own-loads-version-1"));
    Function<String, Backend> holding =
        name ->
            new ForwardingBackend() {
              @Override
              protected Backend target() {
                return FakeBackends.answering(read -> new MessageContent.Row(name, Instant.EPOCH));
              }

              @Override
              public BackendInfo info() {
                return BackendInfo.complete("mock").withInstance("0123456789abcdef");
              }
            };
    CheckTarget target = new CheckTarget("mock:elsewhere", Map.of());

    assertThat(loads.includes(target, holding.apply("a"))).isTrue();
    assertThat(loads.includes(target, holding.apply("b"))).isFalse();
  }
}
