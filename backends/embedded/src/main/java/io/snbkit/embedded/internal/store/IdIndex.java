package io.snbkit.embedded.internal.store;

import it.unimi.dsi.fastutil.HashCommon;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Finds a vertex by its id without a lock. It stores vertex numbers only, and compares keys in the
 * id column, which must be written first.
 */
final class IdIndex {
  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(int[].class);
  private static final int RUN_BITS = 4;

  // An id's place in its run changes both its slot and the highest bits of its mark.
  private static final long IN_BOTH_HALVES = 1 + (1L << 60);

  // A step leaves the run that is in the way. It is odd, so that a search reaches every slot.
  private static final int STEP = (1 << RUN_BITS) + 1;

  private final LongColumn ids;
  // The table uses open addressing, and is at most half full. A slot holds a vertex plus one, or 0.
  // Its spare upper bits hold some of the id's hash, so that a search seldom reads a wrong id.
  private volatile int[] slots = new int[16];

  IdIndex(LongColumn ids) {
    this.ids = ids;
  }

  int find(long id) {
    int[] table = slots;
    int mask = table.length - 1;
    long hash = hash(id);
    for (int at = (int) hash & mask; ; at = (at + STEP) & mask) {
      int slot = (int) SLOT.getAcquire(table, at);
      int vertex = (slot & mask) - 1;
      if (slot == 0 || ((slot & ~mask) == mark(hash, mask) && ids.get(vertex) == id)) {
        return vertex;
      }
    }
  }

  /**
   * Gives the ids of one run neighbouring slots. Files and queries go through messages in about the
   * order of their ids, and a large table would otherwise miss the processor's cache for each.
   */
  private static long hash(long id) {
    return HashCommon.mix(id >>> RUN_BITS) + (id & ((1 << RUN_BITS) - 1)) * IN_BOTH_HALVES;
  }

  private static int mark(long hash, int mask) {
    return (int) (hash >>> Integer.SIZE) & ~mask;
  }

  /** Adds a vertex. Vertices arrive in order, so all lower ones are already in the index. */
  void add(int vertex) {
    if (vertex >= slots.length / 2) {
      rebuild(vertex);
    }
    insert(slots, vertex);
  }

  /** Indexes this many vertices afresh, with room for at least one more. */
  void rebuild(int count) {
    int[] table = new int[Math.max(slots.length, Integer.highestOneBit(count) * 4)];
    for (int vertex = 0; vertex < count; vertex++) {
      insert(table, vertex);
    }
    slots = table;
  }

  private void insert(int[] table, int vertex) {
    int mask = table.length - 1;
    long hash = hash(ids.get(vertex));
    int at = (int) hash & mask;
    while (table[at] != 0) {
      at = (at + STEP) & mask;
    }
    SLOT.setRelease(table, at, mark(hash, mask) | (vertex + 1));
  }
}
