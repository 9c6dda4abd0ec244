package io.snbkit.embedded.internal.write;

/** Where commits are kept before anyone sees them. */
public interface CommitLog extends AutoCloseable {
  /** Keeps nothing: commits last as long as the process. */
  CommitLog NONE =
      new CommitLog() {
        @Override
        public void append(int stamp, Change change) {}

        @Override
        public void awaitDurable(int stamp) {}
      };

  /** Takes a change that has passed its checks. Called under the commit lock, in stamp order. */
  void append(int stamp, Change change);

  /**
   * Returns once this change and all earlier ones are safe. Called outside the lock, so that
   * concurrent commits can share a sync.
   */
  void awaitDurable(int stamp);

  /** Waits for a write that is under way, and refuses later ones. */
  @Override
  default void close() {}
}
