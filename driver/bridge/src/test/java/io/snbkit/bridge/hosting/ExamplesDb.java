package io.snbkit.bridge.hosting;

import io.snbkit.bridge.BackendDb;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.testkit.Examples;
import io.snbkit.testkit.FakeBackends;
import java.util.Map;

/** Answers the example of each type with its example result, and refuses any other operation. */
public final class ExamplesDb extends BackendDb {
  @Override
  protected Backend open(Map<String, String> properties) {
    return FakeBackends.answering(
        operation -> {
          if (!operation.equals(Examples.operation(operation.type()))) {
            throw new InvalidArgumentException("not the example: " + operation);
          }
          return Examples.result(operation.type());
        });
  }
}
