package io.snbkit.dataset.edgecases;

import io.snbkit.dataset.random.SeededRandom;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Hands out the ids of persons, forums and messages. They have 4 to 14 digits, so their order is
 * neither that of their spelling, nor of the dates, nor of the rows, and a wrong tie-break shows.
 *
 * <p>Whether it shows must not depend on the seed. So an id is first drawn without the seed, as a
 * draft, and then moved along the seed's rising curve, which keeps the number of its digits. That
 * keeps the order of any two ids, both as numbers and as text, unless they are so close that one
 * must step aside for the other.
 */
final class FreshIds {
  private static final int SEGMENTS = 9;

  private final double[] curve = new double[SEGMENTS + 1];
  private final Map<Long, Long> drafts = new HashMap<>(Map.of(0L, 0L));
  private final Set<Long> taken = new HashSet<>();

  FreshIds(SeededRandom random) {
    for (int i = 1; i <= SEGMENTS; i++) {
      curve[i] = curve[i - 1] + random.between(100_000, 1_000_000);
    }
  }

  /** Keeps an id that a case has chosen from being handed out. */
  void reserve(long id) {
    taken.add(id);
  }

  /** Returns an id above {@code floor} that nothing of any kind has yet. */
  long above(long floor, SeededRandom shape) {
    long least = 1000;
    for (int more = shape.between(0, 9); more > 0; more--) {
      least *= 10;
    }
    long step = shape.time(least, 10 * least);
    Long draft = drafts.get(floor);
    long id = draft == null ? Math.addExact(floor, moved(step)) : moved(draft + step);
    while (id <= floor || !taken.add(id)) {
      id++;
    }
    if (draft != null) {
      drafts.put(id, draft + step);
    }
    return id;
  }

  private long moved(long draft) {
    long unit = 1;
    while (unit <= draft / 10) {
      unit *= 10;
    }
    int segment = (int) (draft / unit) - 1;
    double within = (double) (draft % unit) / unit;
    double height = curve[segment] + within * (curve[segment + 1] - curve[segment]);
    return unit + (long) (height / curve[SEGMENTS] * SEGMENTS * unit);
  }
}
