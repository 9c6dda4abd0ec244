package io.snbkit.sdk;

import io.snbkit.sdk.operation.Update;

/**
 * Runs an update in two steps, so that one thread can make several updates share a sync. Together
 * the steps do what {@link Backend#execute} does, and either may throw as it does.
 */
@FunctionalInterface
public interface UpdateStaging {
  /**
   * Gives the update its place in the commit order, without waiting for a disk, a network or
   * another update's second step.
   *
   * @return the second step, which must be run once, and returns when the update is committed and
   *     visible to later reads
   */
  Runnable stage(Update update);
}
