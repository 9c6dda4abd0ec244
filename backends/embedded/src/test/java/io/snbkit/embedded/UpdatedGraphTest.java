package io.snbkit.embedded;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.testkit.BackendContract;
import java.nio.file.Path;

class UpdatedGraphTest extends BackendContract {
  @Override
  protected Backend open(Path data, Semantics semantics) {
    return EmbeddedBackend.load(Dataset.open(data), semantics, Progress.NONE);
  }
}
