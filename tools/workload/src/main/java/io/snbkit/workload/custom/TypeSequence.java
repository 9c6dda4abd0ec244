package io.snbkit.workload.custom;

import io.snbkit.sdk.operation.OperationType;
import it.unimi.dsi.fastutil.objects.ObjectArrays;
import java.util.Map;
import java.util.Random;

/**
 * The types of one phase's reads or of its updates, each with its position among all operations.
 *
 * <p>The types are dealt and not drawn: each position goes to the type that is furthest behind its
 * share. So the counts are right to about one operation, at the end of the phase and of every
 * block. Each block is then shuffled, so that no type always follows another.
 */
public final class TypeSequence {
  /** The position of a sequence that has no operation left. */
  public static final long END = Long.MAX_VALUE;

  private static final int BLOCK = 100;

  private final OperationType[] types;
  private final double[] shares;
  private final double[] owed;
  private final OperationType[] block = new OperationType[BLOCK];
  private final Random random;
  private final boolean updates;
  private final long first;
  private final long end;
  private long position;

  /** Covers the positions from {@code first} up to {@code end}, and stands at its first one. */
  TypeSequence(Map<OperationType, Double> mix, long seed, long first, long end, boolean updates) {
    types = mix.keySet().toArray(OperationType[]::new);
    shares = mix.values().stream().mapToDouble(Double::doubleValue).toArray();
    owed = new double[types.length];
    random = new Random(seed + first);
    this.updates = updates;
    this.first = first;
    this.end = end;
    position = mix.keySet().stream().anyMatch(this::isOwn) ? first - 1 : end;
    advance();
  }

  private boolean isOwn(OperationType type) {
    return (type.kind() == OperationType.Kind.UPDATE) == updates;
  }

  public long position() {
    return position < end ? position : END;
  }

  public OperationType type() {
    return block[(int) ((position - first) % BLOCK)];
  }

  public void advance() {
    while (++position < end) {
      if ((position - first) % BLOCK == 0) {
        deal((int) Math.min(BLOCK, end - position));
      }
      if (isOwn(type())) {
        return;
      }
    }
  }

  private void deal(int count) {
    for (int place = 0; place < count; place++) {
      int furthest = 0;
      for (int i = 0; i < types.length; i++) {
        owed[i] += shares[i];
        furthest = owed[i] > owed[furthest] ? i : furthest;
      }
      owed[furthest]--;
      block[place] = types[furthest];
    }
    ObjectArrays.shuffle(block, 0, count, random);
  }
}
