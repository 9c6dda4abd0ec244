package io.snbkit.bolt.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.testkit.BackendContract;
import java.nio.file.Path;

/** The graphs arrive through the updates, so one load and a reset for each test are enough. */
class CypherContractTest extends BackendContract {
  private static boolean staticPartIsLoaded;

  @Override
  protected Backend open(Path data, Semantics semantics) {
    if (staticPartIsLoaded) {
      SharedNeo4j.reset();
    } else {
      SharedNeo4j.load(data, true);
      staticPartIsLoaded = true;
    }
    return SharedNeo4j.open(semantics);
  }
}
