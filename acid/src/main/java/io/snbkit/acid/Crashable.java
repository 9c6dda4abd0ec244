package io.snbkit.acid;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.UnavailableException;
import java.util.List;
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

  /**
   * What is still running after a kill and may hold data, although the server no longer answers.
   */
  default List<String> survivors() {
    return List.of();
  }

  /** The last that it has printed, to be quoted when it fails to start or to die. */
  default String lastOutput() {
    return "";
  }

  /** Why the last start can no longer succeed, which saves waiting for it. */
  default Optional<String> startFailure() {
    return Optional.empty();
  }
}
