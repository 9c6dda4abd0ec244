package io.snbkit.workload.custom;

import io.snbkit.dataset.Relation;
import io.snbkit.sdk.operation.OperationType;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.BitSet;
import java.util.Map;

/**
 * The likes, memberships and friendships that the graph has or that the run will add. Each sets one
 * bit of a table of at most 128 MiB. So a few free pairs seem taken, but no taken one seems free.
 */
final class TakenEdges {
  static final Map<OperationType, Relation> RELATIONS =
      Map.of(
          OperationType.IU2, Relation.PERSON_LIKES_POST,
          OperationType.IU3, Relation.PERSON_LIKES_COMMENT,
          OperationType.IU5, Relation.FORUM_HAS_MEMBER_PERSON,
          OperationType.IU8, Relation.PERSON_KNOWS_PERSON);

  private static final long FEWEST_BITS = 1 << 24;
  private static final long MOST_BITS = 1 << 30;
  private static final int BITS_PER_ELEMENT = 32;

  private final int size;
  private final BitSet bits;

  /** {@code elements} counts the graph's vertices and the run's operations. */
  TakenEdges(long elements) {
    size = (int) Math.max(FEWEST_BITS, Math.min(MOST_BITS, elements * BITS_PER_ELEMENT));
    bits = new BitSet(size);
  }

  /**
   * Takes an edge, and returns false if it may have been taken before. The order of its ends does
   * not matter, since a friendship has none.
   */
  boolean take(OperationType type, long one, long other) {
    long first = HashCommon.murmurHash3(Math.min(one, other) * 31 + type.name().hashCode());
    int bit = Math.floorMod(HashCommon.murmurHash3(first + Math.max(one, other)), size);
    boolean free = !bits.get(bit);
    bits.set(bit);
    return free;
  }
}
