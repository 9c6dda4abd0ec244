package io.snbkit.embedded.internal.query;

import io.snbkit.embedded.internal.store.Snapshot;

/**
 * Tests whether persons are friends, or friends of friends, of a start person. The first tests each
 * look at one person's friends. Once they have cost about as much as the whole second ring would,
 * that ring is found, and answers the rest.
 */
final class TwoHops {
  private final Neighbourhood neighbourhood;
  private int testsBeforeRing;

  TwoHops(Snapshot graph, long personId) {
    neighbourhood = new Neighbourhood(graph, graph.person(personId));
    // The ring takes one list of friends for each friend. A test seldom reads a list to its end,
    // and marks nobody.
    testsBeforeRing = 4 * neighbourhood.nextRing().length;
  }

  /** The start person does not count. */
  boolean contains(int person) {
    if (testsBeforeRing > 0) {
      testsBeforeRing--;
      return neighbourhood.hasOther(person) || neighbourhood.isInNextRing(person);
    }
    if (testsBeforeRing == 0) {
      testsBeforeRing--;
      neighbourhood.nextRing();
    }
    return neighbourhood.hasOther(person);
  }
}
