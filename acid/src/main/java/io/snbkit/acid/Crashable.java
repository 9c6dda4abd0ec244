package io.snbkit.acid;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UnavailableException;
import java.util.Optional;

/** A server that the durability check can start and kill, again and again, on the same data. */
public interface Crashable {
  /** Begins a start, and returns without waiting for it. */
  void start();

  /**
   * A new connection, which the caller closes. It is also asked for while the server is down.
   *
   * @throws UnavailableException if there is none yet
   */
  Backend connect();

  /** Fails the server at once, with no chance to save anything. */
  void kill();

  /** Why the last start can no longer succeed, which saves waiting for it. */
  default Optional<String> startFailure() {
    return Optional.empty();
  }
}
