package io.snbkit.embedded.internal.store;

import java.util.Arrays;

/** Small sets of vertices as plain arrays, such as the tags of one message. */
public final class IntSets {
  private IntSets() {}

  public static boolean contains(int[] set, int vertex) {
    for (int member : set) {
      if (member == vertex) {
        return true;
      }
    }
    return false;
  }

  public static int[] with(int[] set, int vertex) {
    if (contains(set, vertex)) {
      return set;
    }
    int[] larger = Arrays.copyOf(set, set.length + 1);
    larger[set.length] = vertex;
    return larger;
  }

  static Column stored(RefColumn<int[]> sets) {
    return sets.stored(
        (out, set) -> {
          out.putInt(set.length);
          for (int member : set) {
            out.putInt(member);
          }
        },
        in -> {
          int[] set = new int[in.getInt()];
          for (int i = 0; i < set.length; i++) {
            set[i] = in.getInt();
          }
          return set;
        });
  }
}
