package io.snbkit.dataset.conversion;

/**
 * Maps ids to numbers from 1 to 4,095, in at most 13 bytes for an entry. SF100's streams name over
 * fifty million messages, for which a general map of primitives would need up to three times that
 * while it grows.
 *
 * <p>An id is scrambled one to one. The top bits of the result choose a shard and need not be
 * stored, which leaves room for the number in the same slot.
 */
final class IdTable {
  static final int ABSENT = 0;

  private static final int VALUE_BITS = 12;
  private static final long VALUE_MASK = (1 << VALUE_BITS) - 1;
  private static final long ODD_MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;
  private static final int FIRST_SLOTS = 8;

  private final long[][] shards = new long[1 << VALUE_BITS][FIRST_SLOTS];
  private final int[] sizes = new int[shards.length];

  int get(long id) {
    long hash = scramble(id);
    long[] slots = shards[shardOf(hash)];
    return (int) (slots[find(slots, hash << VALUE_BITS)] & VALUE_MASK);
  }

  /** Returns the number that the id had before, or {@link #ABSENT}. */
  int put(long id, int value) {
    long hash = scramble(id);
    int shard = shardOf(hash);
    long[] slots = shards[shard];
    int slot = find(slots, hash << VALUE_BITS);
    int before = (int) (slots[slot] & VALUE_MASK);
    slots[slot] = (hash << VALUE_BITS) | value;
    if (before == ABSENT && ++sizes[shard] > slots.length * 0.8) {
      shards[shard] = grown(slots);
    }
    return before;
  }

  private static long[] grown(long[] slots) {
    long[] larger = new long[slots.length + slots.length / 4];
    for (long entry : slots) {
      if (entry != 0) {
        larger[find(larger, entry & ~VALUE_MASK)] = entry;
      }
    }
    return larger;
  }

  /** Returns the slot that holds the key, or else the free one in which it belongs. */
  private static int find(long[] slots, long key) {
    int slot = (int) (((key >>> Integer.SIZE) * slots.length) >>> Integer.SIZE);
    while (slots[slot] != 0 && (slots[slot] & ~VALUE_MASK) != key) {
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    return slot;
  }

  private static int shardOf(long hash) {
    return (int) (hash >>> (Long.SIZE - VALUE_BITS));
  }

  private static long scramble(long id) {
    long mixed = id * ODD_MULTIPLIER;
    return (mixed ^ (mixed >>> Integer.SIZE)) * ODD_MULTIPLIER;
  }
}
