package io.snbkit.acid.internal.history;

import java.util.Optional;

/**
 * The least that a history must hold before the absence of an anomaly counts. Final reads are no
 * part of it.
 */
final class EvidenceFloor {
  static final int COMMITS = 100;
  private static final int OVERLAPS = 10;
  private static final int READS = 10;

  private EvidenceFloor() {}

  /**
   * Says what is lacking, if anything is.
   *
   * @param overlaps the dependencies between committed transactions that ran at the same time
   * @param reads the committed reads of a list to which a commit had returned before they began
   */
  static Optional<String> lack(long commits, long overlaps, long reads) {
    if (commits < COMMITS) {
      return tooFew(commits, "transactions committed", COMMITS);
    }
    if (overlaps < OVERLAPS) {
      return tooFew(overlaps, "transactions that depend on each other overlapped", OVERLAPS);
    }
    return reads < READS
        ? tooFew(reads, "reads followed a commit to their list", READS)
        : Optional.empty();
  }

  private static Optional<String> tooFew(long count, String what, int needed) {
    return Optional.of("only %s %s, and a verdict needs %s".formatted(count, what, needed));
  }
}
