package io.snbkit.dataset.parameters;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The tags of all posts in one array, since most posts have none. It is sorted once, then read. */
final class PostTags {
  /** Each element has a post's number in its upper half, and a tag's in its lower. */
  private long[] pairs = new long[16];

  private int size;

  void add(int post, int tag) {
    if (size == pairs.length) {
      pairs = Arrays.copyOf(pairs, size + size / 2);
    }
    pairs[size++] = (long) post << Integer.SIZE | tag;
  }

  /** Also drops the rows that the files repeat. */
  void sort() {
    Arrays.sort(pairs, 0, size);
    pairs =
        IntStream.range(0, size)
            .filter(at -> at == 0 || pairs[at] != pairs[at - 1])
            .mapToLong(at -> pairs[at])
            .toArray();
  }

  int[] of(int post) {
    int found = Arrays.binarySearch(pairs, (long) post << Integer.SIZE);
    int first = found < 0 ? -found - 1 : found;
    int end = first;
    while (end < pairs.length && pairs[end] >> Integer.SIZE == post) {
      end++;
    }
    int[] tags = new int[end - first];
    Arrays.setAll(tags, at -> (int) pairs[first + at]);
    return tags;
  }
}
