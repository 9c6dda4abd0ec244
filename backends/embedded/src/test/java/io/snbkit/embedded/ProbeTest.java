package io.snbkit.embedded;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Backends;
import io.snbkit.testkit.ProbeContract;
import java.nio.file.Path;

class ProbeTest extends ProbeContract {
  @Override
  protected Backend open(Path data) {
    return Backends.open("embedded:" + data);
  }
}
