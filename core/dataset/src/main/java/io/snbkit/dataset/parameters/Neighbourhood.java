package io.snbkit.dataset.parameters;

import java.util.Arrays;

/** A start person, and the numbers of the others around them in ascending order. */
final class Neighbourhood {
  final int person;
  final long id;
  final int[] friends;

  /** The friends and their friends, without the start person. */
  final int[] twoHops;

  Neighbourhood(int person, long id, int[] friends, int[] twoHops) {
    this.person = person;
    this.id = id;
    this.friends = friends;
    this.twoHops = twoHops;
  }

  /** Returns the distance to another person, or 3 for any greater distance than 2. */
  int hopsTo(int other) {
    if (other == person) {
      return 0;
    }
    if (Arrays.binarySearch(friends, other) >= 0) {
      return 1;
    }
    return Arrays.binarySearch(twoHops, other) >= 0 ? 2 : 3;
  }
}
