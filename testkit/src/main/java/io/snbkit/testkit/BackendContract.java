package io.snbkit.testkit;

import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbClient;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/**
 * What every backend and transport must do. Each expected answer is worked out from the
 * specification's text, on a graph small enough to check by eye.
 */
public abstract class BackendContract
    implements MessageReadContract,
        PersonReadContract,
        TagReadContract,
        ShortReadContract,
        UpdateContract {
  private final Scenario scenario = new Scenario();
  private final Deque<AutoCloseable> toClose = new ArrayDeque<>();

  @TempDir private Path folder;

  /** Opens the backend under test on a data set. */
  protected abstract Backend open(Path data, Semantics semantics);

  /** Whether a test's graph arrives in the files, or through the eight updates. */
  protected boolean bulkLoads() {
    return false;
  }

  /** Closes the resource after the test, in reverse order of registration. */
  protected final <T extends AutoCloseable> T closing(T resource) {
    toClose.push(resource);
    return resource;
  }

  @Override
  public final Scenario given() {
    return scenario;
  }

  @Override
  public final SnbClient client(Semantics semantics) {
    Path data =
        scenario.write(folder.resolve("data" + toClose.size()), Layout.COMPOSITE, bulkLoads());
    SnbClient client = closing(SnbClient.of(open(data, semantics)));
    if (!bulkLoads()) {
      scenario.updates().forEach(client::execute);
    }
    return client;
  }

  @AfterEach
  final void closeEverything() throws Exception {
    for (AutoCloseable resource : toClose) {
      resource.close();
    }
  }
}
