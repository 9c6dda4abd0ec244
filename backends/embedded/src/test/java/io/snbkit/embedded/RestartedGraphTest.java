package io.snbkit.embedded;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.operation.Update;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.testkit.BackendContract;
import io.snbkit.testkit.Slow;
import java.nio.file.Path;

/** The whole contract, with a restart from the store between any update and the next read. */
@Slow
class RestartedGraphTest extends BackendContract {
  @Override
  protected Backend open(Path data, Semantics semantics) {
    Path store = data.resolve("store");
    new Store(store).load(Dataset.open(data), false, Progress.NONE);
    return new ForwardingBackend() {
      private Backend engine = EmbeddedBackend.openWithoutSync(store, semantics, Progress.NONE);
      private boolean updated;

      @Override
      protected Backend target() {
        return engine;
      }

      @Override
      public synchronized <R> R execute(Operation<R> operation) {
        if (updated && !(operation instanceof Update)) {
          engine.close();
          engine = EmbeddedBackend.openWithoutSync(store, semantics, Progress.NONE);
        }
        updated = operation instanceof Update;
        return engine.execute(operation);
      }
    };
  }
}
