package io.snbkit.testkit;

import io.snbkit.dataset.Layout;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.SnbClient;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/**
 * What every backend and transport must do. Each expected answer is worked out from the
 * specification's text, on a graph small enough to check by eye.
 */
public abstract class BackendContract extends ClosingTest
    implements MessageReadContract,
        PersonReadContract,
        TagReadContract,
        ShortReadContract,
        UpdateContract {
  private final Scenario scenario = new Scenario();
  private int graphs;

  @TempDir private Path folder;

  /** Opens the backend under test on a data set. */
  protected abstract Backend open(Path data, Semantics semantics);

  /** Whether a test's graph arrives in the files, or through the eight updates. */
  protected boolean bulkLoads() {
    return false;
  }

  @Override
  public final Scenario given() {
    return scenario;
  }

  @Override
  public final SnbClient client(Semantics semantics) {
    Path data = scenario.write(folder.resolve("data" + graphs++), Layout.COMPOSITE, bulkLoads());
    SnbClient client = closing(SnbClient.of(open(data, semantics)));
    if (!bulkLoads()) {
      scenario.updates().forEach(client::execute);
    }
    return client;
  }
}
