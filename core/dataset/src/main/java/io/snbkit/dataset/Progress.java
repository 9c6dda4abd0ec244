package io.snbkit.dataset;

/** Hears how far a long step has come. It is called often, so it must be quick. */
@FunctionalInterface
public interface Progress {
  /** Reports nowhere. */
  Progress NONE = (step, done, total) -> {};

  /** Stands for a total that is not known yet. */
  long UNKNOWN = Long.MAX_VALUE;

  /** {@code done} of {@code total} units of {@code step} are finished. */
  void update(String step, long done, long total);
}
