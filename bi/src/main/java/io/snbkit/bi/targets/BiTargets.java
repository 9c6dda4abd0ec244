package io.snbkit.bi.targets;

import io.snbkit.queries.Pack;
import io.snbkit.sdk.NotImplementedException;
import io.snbkit.sdk.SnbException;
import io.snbkit.sdk.calls.WatchedBackend;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;

/** Opens the database that a {@code bi} command names. */
public final class BiTargets {
  /** A DuckDB in a scratch folder with the DuckDB pack, which is the default and the reference. */
  public static final String EMBEDDED = "embedded";

  private BiTargets() {}

  public static BiTarget open(String target, Map<String, String> settings, Duration timeout) {
    throw new NotImplementedException("BI targets cannot be opened yet");
  }

  /** Returns the BI pack for the engine that this URL names. */
  public static Optional<Pack> packFor(String url) {
    return Optional.empty();
  }

  /** Tells whether a call failed only because it reached the time limit. */
  public static boolean timedOut(SnbException failure) {
    return WatchedBackend.timedOut(failure);
  }
}
