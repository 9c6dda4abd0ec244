package io.snbkit.sdk;

import io.snbkit.sdk.operation.Operation;
import io.snbkit.sdk.transaction.Transactions;
import java.util.Optional;

/**
 * Something that answers the operations: an engine in this process, a database, or a server.
 *
 * <p>Implementations must be thread-safe, and must never send an update twice.
 */
public interface Backend extends AutoCloseable {
  /**
   * Runs the operation once. An update returns when it is committed and visible to later reads.
   *
   * <p>A read that returns a list gives an empty one for an unknown id or name, and IC13 gives -1.
   *
   * @throws NotFoundException if IS1, IS4, IS5, IS6 or an update names an unknown id
   * @throws NotImplementedException if this backend does not offer the operation
   * @throws OutcomeUnknownException if an update may or may not have been written
   * @throws SnbException for any other failure, after which nothing has been written
   */
  <R> R execute(Operation<R> operation);

  /** Describes this backend. A remote one asks its server, so this also tests the connection. */
  default BackendInfo info() {
    return BackendInfo.complete(getClass().getName());
  }

  /**
   * Tells whether reads never wait for a lock, a disk or a network. A server then answers short
   * reads on the thread that received them. It does the same for each type of complex read that has
   * lately been quick.
   */
  default boolean readsWithoutBlocking() {
    return false;
  }

  /**
   * Returns a way to run an update in two steps. A server then gives all updates to one thread,
   * which stages those that have arrived before it waits for the first. A wrapper does not pass
   * this on by itself, since a staged update would bypass its {@link #execute}.
   */
  default Optional<UpdateStaging> updateStaging() {
    return Optional.empty();
  }

  /**
   * Returns the transactions that the ACID suite runs on, which are this backend itself if it
   * implements {@link Transactions}. A remote backend always returns them, and learns from its
   * server whether they are implemented.
   */
  default Optional<Transactions> transactions() {
    return this instanceof Transactions own ? Optional.of(own) : Optional.empty();
  }

  /**
   * Returns the probe that the durability check asks, which is this backend itself if it implements
   * {@link UpdateProbe}. A remote backend always returns one, and learns from its server whether it
   * is implemented.
   */
  default Optional<UpdateProbe> updateProbe() {
    return this instanceof UpdateProbe own ? Optional.of(own) : Optional.empty();
  }

  /** Releases connections and threads. Closing twice does no harm. */
  @Override
  default void close() {}
}
