package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.Backends;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Gives a command a {@link LoadFault} as {@code wrong:NAME:URL}, and an {@link Oddity} as {@code
 * odd:NAME:URL}. Only the tests that need it list it as a service.
 */
public final class WrapperProvider implements BackendProvider {
  @Override
  public Set<String> schemes() {
    return Set.of("wrong", "odd");
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    String[] parts = url.split(":", 3);
    Supplier<Backend> loaded = () -> Backends.open(parts[2], settings);
    return parts[0].equals("wrong")
        ? LoadFault.valueOf(parts[1]).plant(loaded)
        : Oddity.valueOf(parts[1]).build(loaded);
  }
}
