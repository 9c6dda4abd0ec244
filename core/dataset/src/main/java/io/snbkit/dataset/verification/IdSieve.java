package io.snbkit.dataset.verification;

import java.util.Collection;
import java.util.function.LongPredicate;

/** Passes some ids and about one in a hundred of the others, much faster than a set could. */
final class IdSieve implements LongPredicate {
  private static final long ODD_MULTIPLIER = 0x9e3779b97f4a7c15L;

  private final long[] bits;

  private IdSieve(int ids) {
    bits = new long[Integer.highestOneBit(ids + 1) * 4];
  }

  static IdSieve of(Collection<Long> ids) {
    IdSieve sieve = new IdSieve(ids.size());
    for (long id : ids) {
      int hash = hash(id);
      sieve.bits[sieve.word(hash)] |= 1L << hash;
    }
    return sieve;
  }

  private static int hash(long id) {
    return (int) ((id * ODD_MULTIPLIER) >>> Integer.SIZE);
  }

  private int word(int hash) {
    return (hash >>> 6) & (bits.length - 1);
  }

  @Override
  public boolean test(long id) {
    int hash = hash(id);
    return (bits[word(hash)] & (1L << hash)) != 0;
  }
}
