package io.snbkit.embedded.internal;

import io.snbkit.dataset.Dataset;
import io.snbkit.dataset.Progress;
import io.snbkit.embedded.EmbeddedBackend;
import io.snbkit.sdk.Backend;
import io.snbkit.sdk.BackendProvider;
import io.snbkit.sdk.InvalidArgumentException;
import io.snbkit.sdk.Semantics;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/** Opens {@code embedded:DIR}. */
public final class EmbeddedProvider implements BackendProvider {
  private static final String SCHEME = "embedded";

  @Override
  public Set<String> schemes() {
    return Set.of(SCHEME);
  }

  @Override
  public Backend open(String url, Map<String, String> settings) {
    String folder = url.substring(SCHEME.length() + 1);
    if (folder.isBlank()) {
      throw new InvalidArgumentException(
          "'%s' names no folder; write it as embedded:DIR".formatted(url));
    }
    return EmbeddedBackend.load(
        Dataset.open(Path.of(folder)), Semantics.from(settings), Progress.NONE);
  }
}
