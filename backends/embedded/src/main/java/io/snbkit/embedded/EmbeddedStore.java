package io.snbkit.embedded;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.internal.disk.Store;
import io.snbkit.embedded.internal.disk.StoreFolder;
import java.nio.file.Path;

/** The folder of a durable store, while no {@link EmbeddedBackend} has it open. */
public record EmbeddedStore(Path folder) {
  /** Tells whether a load into the folder has finished. */
  public boolean isLoaded() {
    return new StoreFolder(folder).state() == StoreFolder.State.LOADED;
  }

  /** Loads the data set, in place of any earlier load. */
  public void load(Dataset dataset, Progress progress) {
    new Store(folder).load(dataset, true, progress);
  }

  /** Removes every commit since the load. */
  public void reset() {
    new Store(folder).reset();
  }
}
