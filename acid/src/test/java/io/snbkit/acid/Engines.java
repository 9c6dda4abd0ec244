package io.snbkit.acid;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Layout;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendInfo;
import io.snbkit.sdk.Semantics;
import io.snbkit.sdk.spi.ForwardingBackend;
import io.snbkit.testkit.Scenario;
import java.nio.file.Path;

/** The reference engine on a graph with nobody in it. */
final class Engines {
  private Engines() {}

  static Dataset data(Path folder) {
    return Dataset.open(new Scenario().write(folder, Layout.COMPOSITE, true));
  }

  static Backend open(Dataset data) {
    return EmbeddedBackend.load(data, Semantics.AUDIT, Progress.NONE);
  }

  /** Stands for a server that has recovered, which an engine in memory says that it cannot. */
  static Backend recovered(Dataset data) {
    Backend engine = open(data);
    return new ForwardingBackend() {
      @Override
      protected Backend target() {
        return engine;
      }

      @Override
      public BackendInfo info() {
        return BackendInfo.complete("A recovered server");
      }
    };
  }
}
