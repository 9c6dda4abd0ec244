package io.snbkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.snbkit.dataset.DateStyle;
import io.snbkit.dataset.Generator;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.UnavailableException;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two servers share one engine. Each answers while a file of its name exists. */
class ClusterCrashCommandTest {
  @TempDir private static Path data;
  @TempDir private Path folder;

  private final List<SnbServer> servers = new ArrayList<>();
  private Backend engine;

  @BeforeAll
  static void generate() {
    new Generator(100, 1, Layout.COMPOSITE, DateStyle.MILLIS).write(data, Progress.NONE);
  }

  @BeforeEach
  void serve() throws IOException {
    engine = Backends.open("embedded:" + data);
    for (String name : List.of("n1", "n2")) {
      servers.add(SnbServer.start(node(folder.resolve(name)), ServerOptions.FREE_PORTS));
    }
    Files.writeString(
        folder.resolve("snbkit.properties"),
        """
        node.n1.url=%s
        node.n2.url=%s
        node.start=touch $SNBKIT_NODE
        node.kill=rm -f $SNBKIT_NODE
        node.failover=touch after-$SNBKIT_NODE
        """
            .formatted(url(0), url(1)));
  }

  private Backend node(Path sign) {
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        if (!Files.exists(sign)) {
          throw new UnavailableException("it is down");
        }
        return engine;
      }

      @Override
      public BackendInfo info() {
        return new BackendInfo("A node", target().info().operations());
      }

      @Override
      public void close() {}
    };
  }

  private String url(int index) {
    return servers.get(index).httpUrl();
  }

  @AfterEach
  void stop() {
    servers.forEach(SnbServer::close);
    engine.close();
  }

  private Run durability(Object... options) {
    List<Object> words = new ArrayList<>(List.of("durability", "--data", data, "--updates", 600));
    words.addAll(List.of("--writers", 2, "--json", folder.resolve("r.json")));
    words.addAll(List.of(options));
    return Run.of(words.toArray());
  }

  private JsonNode crash() throws IOException {
    JsonNode json = new ObjectMapper().readTree(folder.resolve("r.json").toFile());
    assertThat(json.get("withoutServiceSeconds"))
        .isEqualTo(json.at("/clusterCrashes/0/withoutServiceSeconds"));
    return json.get("clusterCrashes").get(0);
  }

  @Slow
  @Test
  void aProjectsNodesAreAllKilledByDefaultAndLeftAsTheyWereFound() throws IOException {
    assertThat(durability("--target", folder).expect(0).out())
        .contains("all 2 nodes were killed at once; not tested: a failover, syncing");
    assertThat(crash().get("kind").asText()).isEqualTo("all-nodes");
    assertThat(List.of("n1", "n2", "after-n1"))
        .noneMatch(name -> Files.exists(folder.resolve(name)));
  }

  @Slow
  @Test
  void theKillOfOneNodeRunsItsFailoverCommand() throws IOException {
    assertThat(durability("--target", folder, "--crash", "n2").expect(0).out())
        .contains(" s without service; n2 of 2 nodes was killed and another took over");
    assertThat(crash().get("killed").toString()).isEqualTo("[\"n2\"]");
    assertThat(folder.resolve("after-n2")).exists();
  }

  @Slow
  @Test
  void theHostsOfAServerListAreWatchedOneByOne() throws IOException {
    String list = url(0) + "," + url(1).replace("http://", "");
    String start = "cd '%s' && touch n1 n2".formatted(folder);
    durability("--target", list, "--start", start, "--kill", "rm -f '%s/n2'".formatted(folder))
        .expect(0);

    assertThat(crash().get("kind").asText()).isEqualTo("failover");
    assertThat(crash().get("killed").toString()).isEqualTo("[\"n2\"]");
  }

  @Test
  void optionsThatDoNotFitAreRefusedBeforeAnythingStarts() {
    assertThat(durability("--target", folder, "--crash", "n3").expect(2).err())
        .contains("has no node 'n3'; give --crash all, one or one of: n1, n2");
    assertThat(durability("--target", url(0), "--start", "true", "--crash", "one").expect(2).err())
        .contains("--crash needs a project that names its nodes");
    assertThat(durability("--target", url(0), "--replica", url(1)).expect(2).err())
        .contains("several nodes need --start");
    assertThat(durability("--target", folder, "--max-lag", 0).expect(2).err())
        .contains("--max-lag is 0");
    assertThat(durability("--target", folder, "--reload").expect(2).err()).contains("cannot load");
    assertThat(folder.resolve("n1")).doesNotExist();
  }
}
