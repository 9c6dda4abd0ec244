package io.snbkit.dataset.parameters;

import java.util.Arrays;

/** A list of numbers for each key from 0 up. The lists are filled, sorted once, and then read. */
final class IntLists {
  private static final int[] EMPTY = {};

  private final int[][] lists;
  private final int[] sizes;

  IntLists(int keys) {
    lists = new int[keys][];
    Arrays.fill(lists, EMPTY);
    sizes = new int[keys];
  }

  void add(int key, int value) {
    int size = sizes[key]++;
    if (size == lists[key].length) {
      lists[key] = Arrays.copyOf(lists[key], size + size / 4 + 4);
    }
    lists[key][size] = value;
  }

  /** Sorts each list, which also makes it independent of the order of the files' rows. */
  void sort() {
    for (int key = 0; key < lists.length; key++) {
      lists[key] = sizes[key] == 0 ? EMPTY : Arrays.copyOf(lists[key], sizes[key]);
      Arrays.sort(lists[key]);
    }
  }

  void sortWithoutRepeats() {
    for (int key = 0; key < lists.length; key++) {
      lists[key] = Arrays.stream(lists[key], 0, sizes[key]).sorted().distinct().toArray();
      sizes[key] = lists[key].length;
    }
  }

  int[] of(int key) {
    return lists[key];
  }

  int size(int key) {
    return sizes[key];
  }

  long total(int[] keys) {
    long total = 0;
    for (int key : keys) {
      total += sizes[key];
    }
    return total;
  }

  /**
   * Counts, for each bound, the values of these keys that are less. Taking all bounds at once is
   * many times faster on a large graph, since each list comes into the processor's cache only once.
   */
  long[] countBelow(int[] keys, int... bounds) {
    long[] counts = new long[bounds.length];
    for (int key : keys) {
      for (int i = 0; i < bounds.length; i++) {
        counts[i] += rank(lists[key], bounds[i]);
      }
    }
    return counts;
  }

  private static int rank(int[] list, int bound) {
    int low = 0;
    int high = list.length;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (list[middle] < bound) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Returns the least value of these keys, one of which must have any. */
  int least(int[] keys) {
    return Arrays.stream(keys)
        .filter(key -> sizes[key] > 0)
        .map(key -> lists[key][0])
        .min()
        .orElseThrow();
  }

  /** Returns the greatest value of these keys, one of which must have any. */
  int greatest(int[] keys) {
    return Arrays.stream(keys)
        .filter(key -> sizes[key] > 0)
        .map(key -> lists[key][sizes[key] - 1])
        .max()
        .orElseThrow();
  }

  /** Counts how often these keys have each value from 0 up to {@code values}. */
  int[] frequencies(int[] keys, int values) {
    int[] counts = new int[values];
    for (int key : keys) {
      for (int value : lists[key]) {
        counts[value]++;
      }
    }
    return counts;
  }

  /** Returns about {@code wanted} values, taken at even steps through all the lists, in order. */
  int[] sample(int wanted) {
    long total = Arrays.stream(sizes).asLongStream().sum();
    long step = Math.max(1, total / wanted);
    int[] sample = new int[(int) ((total + step - 1) / step)];
    int taken = 0;
    long next = 0;
    for (int[] list : lists) {
      for (; next < list.length; next += step) {
        sample[taken++] = list[(int) next];
      }
      next -= list.length;
    }
    Arrays.sort(sample);
    return sample;
  }
}
