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
   * Opens a new connection, which the caller closes. The check also calls this while the server is
   * down.
   *
   * @throws UnavailableException if there is none yet
   */
  Backend connect();

  /** Fails the server at once, with no chance to save anything. */
  void kill();

  /** Lists the processes that still run after a kill and may hold data, but no longer answer. */
  default List<String> survivors() {
    return List.of();
  }

  /** Returns the server's last output, which is quoted when it fails to start or to die. */
  default String lastOutput() {
    return "";
  }

  /** Returns the reason why the last start can no longer succeed, which saves waiting for it. */
  default Optional<String> startFailure() {
    return Optional.empty();
  }
}
