package io.snbkit.embedded.internal.write;

/** Makes commits durable before any reader sees them. */
public interface CommitLog extends AutoCloseable {
  /** This log keeps nothing, so commits last only as long as the process. */
  CommitLog NONE =
      new CommitLog() {
        @Override
        public void append(int stamp, Change change) {}

        @Override
        public void awaitDurable(int stamp) {}
      };

  /** Takes a change that has passed its checks. It runs under the commit lock, in stamp order. */
  void append(int stamp, Change change);

  /**
   * Returns once this change and all earlier ones are safe. It runs outside the lock, so that
   * concurrent commits can share a sync.
   */
  void awaitDurable(int stamp);

  /** Waits for a write that is under way, and refuses later ones. */
  @Override
  default void close() {}
}
