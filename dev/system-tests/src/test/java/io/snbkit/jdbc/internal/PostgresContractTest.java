package io.snbkit.jdbc.internal;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.Semantics;
import io.snbkit.testkit.BackendContract;
import java.nio.file.Path;

/** The graphs arrive through the updates. Few are loaded whole, since a load takes longer. */
class PostgresContractTest extends BackendContract {
  private static boolean staticPartIsLoaded;

  @Override
  protected Backend open(Path data, Semantics semantics) {
    if (staticPartIsLoaded) {
      SharedPostgres.reset();
    } else {
      SharedPostgres.load(data);
      staticPartIsLoaded = true;
    }
    return SharedPostgres.open(semantics);
  }
}
