package io.snbkit.sdk;

import io.snbkit.sdk.operation.Update;

/**
 * Tells whether an update is in the database, with every property and edge. The durability check
 * needs it, since the 21 reads cannot show them all.
 */
@FunctionalInterface
public interface UpdateProbe {
  /**
   * Looks at committed data only, and writes nothing. The order of a list, and repeats in it, do
   * not count. An update that refers to something missing is absent, which is no error.
   *
   * @throws NotImplementedException if this type of update cannot be probed
   */
  Presence probe(Update update);
}
