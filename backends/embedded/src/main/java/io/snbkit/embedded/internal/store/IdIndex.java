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

  private final LongColumn ids;
  // The table uses open addressing, and is at most half full. A slot holds a vertex plus one, or 0.
  private volatile int[] slots = new int[16];

  IdIndex(LongColumn ids) {
    this.ids = ids;
  }

  int find(long id) {
    int[] table = slots;
    int mask = table.length - 1;
    for (int at = (int) HashCommon.mix(id) & mask; ; at = (at + 1) & mask) {
      int vertex = (int) SLOT.getAcquire(table, at) - 1;
      if (vertex == Vertices.NONE || ids.get(vertex) == id) {
        return vertex;
      }
    }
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
    int at = (int) HashCommon.mix(ids.get(vertex)) & mask;
    while (table[at] != 0) {
      at = (at + 1) & mask;
    }
    SLOT.setRelease(table, at, vertex + 1);
  }
}
