package io.snbkit.testkit.concurrency;

import io.snbkit.sdk.Backend;
import io.snbkit.sdk.NotFoundException;
import io.snbkit.sdk.operation.Update;

/** Acknowledges some updates under load without applying them. */
final class DroppedUpdates extends LoadAware {
  DroppedUpdates(Backend target, int oneIn) {
    super(target, oneIn);
  }

  @Override
  void update(Update update) {
    try {
      if (!strikes()) {
        super.update(update);
      }
    } catch (NotFoundException e) {
      // A reply to a dropped post vanishes too, as under Cypher's MATCH. An error would end the
      // run, which would then fail without any check of its answers.
    }
  }
}
