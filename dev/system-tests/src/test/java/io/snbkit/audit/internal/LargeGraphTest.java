package io.snbkit.audit.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.sdk.Semantics;
import io.snbkit.server.ServerOptions;
import io.snbkit.server.SnbServer;
import io.snbkit.testkit.ClosingTest;
import io.snbkit.testkit.LargeGraph;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeGraphTest extends ClosingTest {
  private final LargeGraph graph = new LargeGraph();
  @TempDir private Path folder;

  private Path store(boolean withUpdates) {
    Path data = graph.scenario.write(folder.resolve("data"), Layout.COMPOSITE, withUpdates);
    new Store(folder.resolve("store")).load(Dataset.open(data), false, Progress.NONE);
    return folder.resolve("store");
  }

  private Backend open(Path store) {
    return closing(EmbeddedBackend.openWithoutSync(store, Semantics.AUDIT, Progress.NONE));
  }

  @Test
  void bulkLoadedAndOverEveryTransport() {
    Backend engine = open(store(true));
    SnbServer server = closing(SnbServer.start(engine, ServerOptions.FREE_PORTS));
    graph.check(closing(Backends.open("embedded:" + folder.resolve("data"))));

    long postId = LargeGraph.UNUSED_ID;
    for (String url :
        List.of(
            server.httpUrl(),
            server.httpUrl() + "?transport=http-lean",
            server.grpcUrl(),
            server.grpcUrl() + "?transport=grpc-stream")) {
      Backend remote = closing(Backends.open(url));
      graph.check(remote);
      graph.checkAddingLongPost(remote, postId++);
    }
  }

  @Test
  void builtByUpdatesAndRestarted() {
    Path store = store(false);
    try (Backend engine = EmbeddedBackend.openWithoutSync(store, Semantics.AUDIT, Progress.NONE)) {
      graph.scenario.updates().forEach(engine::execute);
      graph.check(engine);
    }

    graph.check(open(store));
  }
}
