package io.snbkit.dataset.parameters;

import java.util.BitSet;

/** The posts and comments of a graph by their numbers, as the files give them. */
final class MessageColumns {
  final BitSet isPost = new BitSet();
  final int[] day;
  final int[] creator;
  final int[] country;
  final int[] parent;
  final int[] likes;
  final PostTags tags = new PostTags();

  MessageColumns(int size) {
    day = new int[size];
    creator = StaticPart.unset(size);
    country = StaticPart.unset(size);
    parent = StaticPart.unset(size);
    likes = new int[size];
  }
}
